project(
  'ninefold',
  'c',
  version: '0.2.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

fs = import('fs')

# A game gets the core alone, so it needs none of the libraries that the programs use.
if meson.is_subproject()
  subdir('src/core')
  subdir_done()
endif

app_id = 'io.github.ninefold.Ninefold'

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

add_project_arguments(
  cc.get_supported_arguments(
    '-Wfloat-conversion',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wold-style-definition',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # GLib's callbacks take arguments that most handlers do not need.
    '-Wno-unused-parameter',
    # A field left out of an initializer is zero, and zero is the default.
    '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

# Pinning both ends makes a call that is newer than Debian 12 a warning everywhere.
foreach library, version : {'GLIB': '2_74', 'GDK': '4_8', 'ADW': '1_2'}
  foreach bound : ['MIN_REQUIRED', 'MAX_ALLOWED']
    add_project_arguments(f'-D@library@_VERSION_@bound@=@library@_VERSION_@version@', language: 'c')
  endforeach
endforeach

program_resources = {}
if host_machine.system() == 'windows'
  subdir('data/windows')
endif
subdir('src')
subdir('po')
subdir('data')
if get_option('tests')
  subdir('tests')
endif
