doc_sources += files('borders.c', 'sprites.c')
