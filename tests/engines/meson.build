# These run real engines, which `./dev test engines` installs.
stage_dep = declare_dependency(
  link_with: static_library('engine-stage', 'compare.c', 'godot.c', 'stage.c', dependencies: support_dep),
  dependencies: doc_test_dep,
)

foreach name : ['android', 'godot', 'godot-theme', 'love', 'love-widgets', 'qt', 'sdl3', 'web', 'web-theme']
  test_programs += {
    'suite': 'engines',
    'name': name,
    'sources': files(f'test-@name@.c'),
    'dependencies': stage_dep,
    'depends': cli,
    'timeout': 600,
  }
endforeach
