core_test_libraries = [static_library('test-core', 'reference.c', dependencies: support_dep)]
foreach option : ['no_avx2', 'no_simd']
  core_test_libraries += static_library(
    f'core-@option@',
    'builds.c',
    c_args: ['-DNINEFOLD_' + option.to_upper(), f'-DDRAW=draw_@option@'],
    dependencies: support_dep,
  )
endforeach
core_test_dep = declare_dependency(link_with: core_test_libraries)

foreach name : ['draw', 'header', 'measure', 'outset', 'quads', 'widget']
  test_programs += {
    'suite': 'core',
    'name': name,
    'sources': files(f'test-@name@.c'),
    'dependencies': core_test_dep,
    'timeout': 300,
  }
endforeach

# test-header builds this itself. Here it is held to our warnings and lint.
executable('stack', 'stack.c', dependencies: [dependency('ninefold'), dependency('threads')], build_by_default: false)
