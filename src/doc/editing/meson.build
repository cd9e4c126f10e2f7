doc_sources += files(
  'document.c',
  'drag.c',
  'edit-list.c',
  'edit.c',
  'guide.c',
  'history.c',
  'ledger.c',
  'selection.c',
  'survey.c',
  'watcher.c',
  'worker.c',
)
