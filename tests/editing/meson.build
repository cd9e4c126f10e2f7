foreach name : ['document', 'edits', 'services']
  test_programs += {
    'suite': 'editing',
    'name': name,
    'sources': files(f'test-@name@.c', 'fixture.c'),
  }
endforeach
