art_dep = declare_dependency(
  link_with: static_library('test-art', 'art.c', 'corpus.c', dependencies: support_dep),
)

foreach name : ['borders', 'check', 'sprites']
  test_programs += {
    'suite': 'detect',
    'name': name,
    'sources': files(f'test-@name@.c'),
    'dependencies': art_dep,
  }
endforeach
