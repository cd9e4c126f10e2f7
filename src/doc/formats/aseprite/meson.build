doc_sources += files('aseprite.c', 'blend.c', 'cels.c', 'chunks.c', 'file.c', 'flatten.c', 'sheet.c', 'slices.c')
