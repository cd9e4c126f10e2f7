installed_dirs = {}
foreach name : ['bindir', 'datadir', 'mandir']
  installed_dirs += {'NINEFOLD_' + name.to_upper(): get_option('prefix') / get_option(name)}
endforeach

foreach name : ['game', 'help'] + (get_option('editor') ? ['desktop'] : [])
  test_programs += {
    'suite': 'install',
    'name': name,
    'sources': files(f'test-@name@.c', 'installed.c'),
    'depends': [cli, get_variable('editor', []), translated_data],
    'env': installed_dirs,
  }
endforeach

# `./dev verify core mingw` compares this with builds for other platforms.
executable('digest', 'digest.c', dependencies: dependency('ninefold'), build_by_default: false)

test_programs += {
  'suite': 'install',
  'name': 'manual',
  'sources': files('test-manual.c'),
  'dependencies': doc_test_dep,
  'depends': cli,
}

# The manual's test builds the example as its page says. This holds it to our warnings and lint.
sdl2 = dependency('SDL2_ttf', required: false, include_type: 'system')
if sdl2.found()
  executable(
    'example-game',
    meson.project_source_root() / 'docs' / 'example' / 'game.c',
    custom_target(
      input: meson.project_source_root() / 'data' / 'sample' / 'sample.nine.json',
      output: ['sample.h', 'ninefold.h'],
      command: [cli, 'export', '@INPUT@', '--to', 'c', '--embed', '--quiet', '-o', '@OUTDIR@'],
    ),
    dependencies: sdl2,
  )
endif
