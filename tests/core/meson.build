core_test_dep = declare_dependency(
  link_with: static_library('test-core', 'portable.c', 'reference.c', dependencies: support_dep),
)

foreach name : ['draw', 'header', 'measure', 'outset', 'quads', 'widget']
  test_programs += {
    'suite': 'core',
    'name': name,
    'sources': files(f'test-@name@.c'),
    'dependencies': core_test_dep,
  }
endforeach
