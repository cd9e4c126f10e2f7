doc_sources += files(
  'bevy.c',
  'c-header.c',
  'c-libraries.c',
  'code.c',
  'css.c',
  'defold.c',
  'format.c',
  'json.c',
  'love.c',
  'minimicro.c',
  'pieces.c',
  'png.c',
  'qt.c',
)

doc_sources += gnome.compile_resources(
  'resources',
  'formats.gresource.xml',
  c_name: 'nf_formats',
  dependencies: ninefold_h,
  source_dir: meson.project_build_root() / 'src' / 'core',
)
