support_dep = declare_dependency(
  link_with: static_library('test-support', 'support.c', include_directories: '..', dependencies: doc_dep),
  include_directories: include_directories('..'),
  dependencies: doc_dep,
)
