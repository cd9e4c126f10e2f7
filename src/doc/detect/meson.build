doc_sources += files(
  'axis.c',
  'borders.c',
  'contacts.c',
  'gems.c',
  'lines.c',
  'parts.c',
  'reading.c',
  'runs.c',
  'shape.c',
  'sprites.c',
  'touching.c',
  'twins.c',
)
