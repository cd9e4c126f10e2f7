# Each program's icon, manifest and version information.

icon_sizes = []
foreach size : ['16', '24', '32', '48', '256']
  icon_sizes += custom_target(
    input: '../icons/scalable.svg',
    output: size + '.png',
    command: [find_program('rsvg-convert'), '--width', size, '--output', '@OUTPUT@', '@INPUT@'],
  )
endforeach

icon = custom_target(
  input: icon_sizes,
  output: 'ninefold.ico',
  command: [find_program('icotool'), '--create', '--output', '@OUTPUT@', '@INPUT@'],
)

foreach program, description : {'ninefold': 'Ninefold', 'ninefold-cli': 'Ninefold command line'}
  script = configure_file(
    input: 'program.rc.in',
    output: program + '.rc',
    configuration: {
      'DESCRIPTION': description,
      'NUMBERS': meson.project_version().replace('.', ','),
      'PROGRAM': program,
      'VERSION': meson.project_version(),
    },
  )
  program_resources += {
    program: import('windows').compile_resources(
      script,
      depends: icon,
      depend_files: 'program.manifest',
      include_directories: include_directories('.'),
    ),
  }
endforeach
