doc_sources += files(
  'arrange.c',
  'art.c',
  'files.c',
  'pack.c',
  'reduce.c',
  'shrink.c',
  'skyline.c',
)
