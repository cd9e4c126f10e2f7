documents_dep = declare_dependency(
  link_with: static_library('test-documents', 'documents.c', '../formats/opening.c', dependencies: support_dep),
)

foreach name : ['document', 'faults', 'names', 'saving', 'variants']
  test_programs += {
    'suite': 'doc',
    'name': name,
    'sources': files(f'test-@name@.c'),
    'dependencies': [documents_dep, targets_dep],
    'depends': cli,
  }
endforeach
