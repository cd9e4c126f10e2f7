resource_path = '/' + app_id.replace('.', '/')
schema_dir = get_option('prefix') / get_option('datadir') / 'glib-2.0' / 'schemas'

config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('PACKAGE_VERSION', meson.project_version())
config.set_quoted('RESOURCE_PATH', resource_path)
config.set_quoted('SCHEMADIR', schema_dir)
configure_file(output: 'config.h', configuration: config)

src_include = include_directories('.')

subdir('core')
subdir('doc')
subdir('cli')
if get_option('editor')
  subdir('app')
endif
