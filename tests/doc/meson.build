documents_dep = declare_dependency(
  link_with: static_library('test-documents', 'documents.c', '../formats/opening.c', dependencies: support_dep),
)

foreach name : ['document', 'faults', 'limits', 'manual', 'names', 'saving', 'schema', 'system', 'variants']
  test_programs += {
    'suite': 'doc',
    'name': name,
    'sources': files(f'test-@name@.c'),
    'dependencies': [documents_dep, targets_dep],
    'depends': cli,
  }
endforeach

# The manual's test builds the example as its page says. This holds it to our warnings and lint.
sdl2 = dependency('sdl2', required: false, include_type: 'system')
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
