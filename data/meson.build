datadir = get_option('datadir')
identity = {'APP_ID': app_id, 'VERSION': meson.project_version()}

import('pkgconfig').generate(
  name: meson.project_name(),
  description: 'Nine-slice layout and drawing for games, in one header',
  install_dir: datadir / 'pkgconfig',
)

install_data('../LICENSE', install_dir: datadir / 'licenses' / app_id)

foreach program : ['ninefold-cli'] + (get_option('editor') ? ['ninefold'] : [])
  install_man(
    configure_file(input: f'man/@program@.1.in', output: '@BASENAME@', configuration: identity),
  )
endforeach

# Each shell finds the script from its own file, two folders down.
install_data('completion/candidates.sh', install_dir: datadir / 'ninefold')
foreach shell, path : {
  'bash': 'bash-completion/completions/ninefold-cli',
  'fish': 'fish/vendor_completions.d/ninefold-cli.fish',
  'zsh': 'zsh/site-functions/_ninefold-cli',
}
  install_data(f'completion/ninefold-cli.@shell@', rename: path, install_dir: datadir)
endforeach

translated_data = []

if not get_option('editor')
  subdir_done()
endif

foreach file : [
  {'input': 'app.desktop.in.in', 'suffix': '.desktop', 'type': 'desktop', 'folder': 'applications'},
  {'input': 'app.metainfo.xml.in.in', 'suffix': '.metainfo.xml', 'folder': 'metainfo'},
  {'input': 'mime.xml.in', 'suffix': '.xml', 'folder': 'mime/packages'},
]
  name = app_id + file['suffix']
  translated_data += i18n.merge_file(
    input: configure_file(input: file['input'], output: name + '.in', configuration: identity),
    output: name,
    type: file.get('type', 'xml'),
    po_dir: '../po',
    install: true,
    install_dir: datadir / file['folder'],
  )
endforeach

foreach size, name : {'scalable': app_id, 'symbolic': app_id + '-symbolic'}
  install_data(
    'icons' / size + '.svg',
    rename: name + '.svg',
    install_dir: datadir / 'icons' / 'hicolor' / size / 'apps',
  )
endforeach

gnome.post_install(
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
