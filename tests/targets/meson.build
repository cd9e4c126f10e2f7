targets_dep = declare_dependency(
  link_with: static_library('test-targets', 'samples.c', dependencies: support_dep),
  dependencies: core_test_dep,
)

foreach name : ['abilities', 'c-header', 'every', 'round-trip', 'texts', 'update']
  test_programs += {
    'suite': 'targets',
    'name': name,
    'sources': files(f'test-@name@.c'),
    'dependencies': targets_dep,
    'depends': cli,
  }
endforeach
