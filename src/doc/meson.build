doc_sources = files(
  'abilities.c',
  'error.c',
  'export.c',
  'fields.c',
  'folders.c',
  'gather.c',
  'geometry.c',
  'image.c',
  'import.c',
  'json.c',
  'keywords.c',
  'lanes.c',
  'library.c',
  'locale.c',
  'merge.c',
  'names.c',
  'open.c',
  'output.c',
  'parallel.c',
  'path.c',
  'plan.c',
  'png.c',
  'project.c',
  'report.c',
  'save.c',
  'schema-keys.c',
  'schema-read.c',
  'schema-write.c',
  'scratch.c',
  'slice.c',
  'source.c',
  'split.c',
  'system.c',
  'template.c',
  'text.c',
  'transaction.c',
)

subdir('check')
subdir('detect')
subdir('editing')
subdir('formats')
subdir('pack')

doc_requires = [
  core_dep,
  cc.find_library('m', required: false),
  dependency('gio-2.0', version: '>= 2.74', include_type: 'system'),
  dependency('libcjson', include_type: 'system'),
  dependency('libpng', include_type: 'system'),
  dependency('zlib', include_type: 'system'),
]

doc_dep = declare_dependency(
  link_with: static_library(
    'ninefold-doc',
    doc_sources,
    implicit_include_directories: false,
    include_directories: src_include,
    dependencies: doc_requires,
  ),
  include_directories: src_include,
  dependencies: doc_requires,
)
