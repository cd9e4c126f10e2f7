foreach name : ['android', 'atlases', 'godot', 'unity']
  test_programs += {
    'suite': 'formats',
    'name': name,
    'sources': files(f'test-@name@.c', 'opening.c'),
    'depends': [cli],
  }
endforeach
