doc_sources += files('check.c')
