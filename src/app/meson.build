app_sources = files(
  'accessible.c',
  'actions.c',
  'application.c',
  'canvas-navigation.c',
  'canvas-tool.c',
  'canvas.c',
  'controls.c',
  'dialogs.c',
  'drop-down.c',
  'editor.c',
  'export-dialog.c',
  'export-preview.c',
  'exporting.c',
  'findings-panel.c',
  'guide-slider.c',
  'inspector.c',
  'jobs.c',
  'look-panel.c',
  'marks.c',
  'message-bar.c',
  'number-grid.c',
  'offer-bar.c',
  'opening.c',
  'options-panel.c',
  'pack-dialog.c',
  'pack-form.c',
  'paint.c',
  'pins-panel.c',
  'preview-pane.c',
  'raster.c',
  'recovery.c',
  'sample.c',
  'saving.c',
  'settings.c',
  'showing.c',
  'sizes-view.c',
  'slice-actions.c',
  'slice-cell.c',
  'slice-list.c',
  'slice-model.c',
  'source-pane.c',
  'spin.c',
  'sprites-dialog.c',
  'stage.c',
  'start-page.c',
  'swatch.c',
  'thumbnail.c',
  'view-actions.c',
  'viewport.c',
  'window.c',
  'wording.c',
  'workspace.c',
)

app_resources = gnome.compile_resources(
  'resources',
  configure_file(
    input: 'app.gresource.xml.in',
    output: '@BASENAME@',
    configuration: {'APP_ID': app_id, 'RESOURCE_PATH': resource_path},
  ),
  c_name: 'nf_app',
  source_dir: ['.', '../../data'],
)

schema = configure_file(
  input: 'settings.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: {'APP_ID': app_id, 'RESOURCE_PATH': resource_path},
  install_dir: schema_dir,
)

# For running from the build folder, with GSETTINGS_SCHEMA_DIR set to this one.
schemas = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', meson.current_build_dir()],
)
gnome.post_install(glib_compile_schemas: true)

app_requires = [doc_dep, dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')]

app_dep = declare_dependency(
  link_with: static_library(
    'ninefold-app',
    app_sources,
    app_resources,
    dependencies: app_requires,
    implicit_include_directories: false,
  ),
  dependencies: app_requires,
)

editor = executable('ninefold', 'main.c', dependencies: app_dep, link_depends: schemas, install: true)
