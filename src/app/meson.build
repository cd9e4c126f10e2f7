app_sources = files(
  'application.c',
  'canvas/canvas-navigation.c',
  'canvas/canvas-split.c',
  'canvas/canvas-tool.c',
  'canvas/canvas.c',
  'canvas/guide-slider.c',
  'canvas/overlay.c',
  'canvas/sheet-marks.c',
  'canvas/source-pane.c',
  'commands/actions.c',
  'commands/exporting.c',
  'commands/following.c',
  'commands/kit-actions.c',
  'commands/opening.c',
  'commands/recovery.c',
  'commands/sample-kit.c',
  'commands/saving.c',
  'commands/shortcuts.c',
  'commands/slice-actions.c',
  'commands/view-actions.c',
  'controls/accessible.c',
  'controls/controls.c',
  'controls/drop-down.c',
  'controls/message-bar.c',
  'controls/prompts.c',
  'controls/slice-menu.c',
  'controls/spin.c',
  'controls/widget-titles.c',
  'controls/wording.c',
  'dialogs/export-dialog.c',
  'dialogs/export-preview.c',
  'dialogs/pack-dialog.c',
  'dialogs/pack-form.c',
  'dialogs/rename-dialog.c',
  'dialogs/sprites-dialog.c',
  'drawing/paint.c',
  'drawing/raster.c',
  'drawing/slice-cell.c',
  'drawing/slice-painter.c',
  'drawing/swatch.c',
  'drawing/thumbnail.c',
  'drawing/viewport.c',
  'inspector/fill-glyph.c',
  'inspector/findings-panel.c',
  'inspector/guide-section.c',
  'inspector/inspector.c',
  'inspector/number-grid.c',
  'inspector/piece-diagram.c',
  'inspector/piece-menu.c',
  'inspector/pins-panel.c',
  'inspector/scale-field.c',
  'inspector/widget-chooser.c',
  'inspector/widget-form.c',
  'preview/preview-options.c',
  'preview/preview-pane.c',
  'preview/single-view.c',
  'preview/sizes-view.c',
  'state/panel.c',
  'state/settings.c',
  'state/slice-model.c',
  'state/view-options.c',
  'state/workspace.c',
  'window/editor.c',
  'window/jobs.c',
  'window/slice-list.c',
  'window/start-page.c',
  'window/suggestion-bar.c',
  'window/window.c',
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
  input: 'state/settings.gschema.xml.in',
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
