doc_sources += files(
  'android.c',
  'atlas.c',
  'bevy.c',
  'c-header.c',
  'c-libraries.c',
  'code.c',
  'css.c',
  'defold.c',
  'format.c',
  'godot-resources.c',
  'godot.c',
  'json.c',
  'libgdx.c',
  'love.c',
  'minimicro.c',
  'pieces.c',
  'png.c',
  'qt.c',
  'rgame.c',
  'texturepacker.c',
  'tree.c',
  'tres.c',
  'unity.c',
  'xml-atlas.c',
  'yaml.c',
)

subdir('aseprite')

doc_sources += gnome.compile_resources(
  'resources',
  'formats.gresource.xml',
  c_name: 'nf_formats',
  dependencies: ninefold_h,
  source_dir: meson.project_build_root() / 'src' / 'core',
)
