foreach name : ['build-cache', 'commands', 'usage']
  test_programs += {
    'suite': 'cli',
    'name': name,
    'sources': files(f'test-@name@.c'),
    'dependencies': doc_test_dep,
    'depends': cli,
  }
endforeach
