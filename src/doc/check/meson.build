doc_sources += files('check.c', 'fills.c', 'guides.c', 'study.c')
