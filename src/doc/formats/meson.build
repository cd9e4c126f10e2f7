doc_sources += files(
  'c-header.c',
  'format.c',
  'json.c',
  'png.c',
)

doc_sources += gnome.compile_resources(
  'resources',
  'formats.gresource.xml',
  c_name: 'nf_formats',
  dependencies: ninefold_h,
  source_dir: meson.project_build_root() / 'src' / 'core',
)
