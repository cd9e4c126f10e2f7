datadir = get_option('datadir')
identity = {'APP_ID': app_id, 'VERSION': meson.project_version()}

desktop_file = i18n.merge_file(
  input: configure_file(input: 'app.desktop.in.in', output: '@BASENAME@', configuration: identity),
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: configure_file(
    input: 'app.metainfo.xml.in.in',
    output: app_id + '.metainfo.xml.in',
    configuration: identity,
  ),
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

install_data('mime.xml', rename: app_id + '.xml', install_dir: datadir / 'mime' / 'packages')
install_data('../LICENSE', install_dir: datadir / 'licenses' / app_id)

foreach size, name : {'scalable': app_id, 'symbolic': app_id + '-symbolic'}
  install_data(
    'icons' / size + '.svg',
    rename: name + '.svg',
    install_dir: datadir / 'icons' / 'hicolor' / size / 'apps',
  )
endforeach
