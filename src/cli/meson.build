cli = executable(
  'ninefold-cli',
  'arguments.c',
  'check.c',
  'command.c',
  'export.c',
  'import.c',
  'main.c',
  'render.c',
  dependencies: doc_dep,
  implicit_include_directories: false,
  install: true,
)
