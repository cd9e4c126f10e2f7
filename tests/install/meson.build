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

# `./dev verify mingw` compares this with a build for Windows.
executable('digest', 'digest.c', dependencies: dependency('ninefold'), build_by_default: false)
