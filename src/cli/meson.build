cli = executable(
  'ninefold-cli',
  'arguments.c',
  'check.c',
  'command.c',
  'export.c',
  'import.c',
  'main.c',
  'pack.c',
  'render.c',
  dependencies: doc_dep,
  implicit_include_directories: false,
  install: true,
)
