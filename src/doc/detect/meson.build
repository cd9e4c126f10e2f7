doc_sources += files(
  'axis.c',
  'borders.c',
  'contacts.c',
  'lines.c',
  'parts.c',
  'runs.c',
  'sprites.c',
  'touching.c',
)
