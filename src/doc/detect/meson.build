doc_sources += files('axis.c', 'borders.c', 'lines.c', 'runs.c', 'sprites.c')
