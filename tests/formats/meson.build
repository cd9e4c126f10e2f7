foreach name : ['android', 'aseprite', 'atlases', 'godot', 'png', 'unity']
  test_programs += {
    'suite': 'formats',
    'name': name,
    'sources': files(f'test-@name@.c', 'opening.c'),
    'depends': [cli],
  }
endforeach
