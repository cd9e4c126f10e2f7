doc_sources += files()
