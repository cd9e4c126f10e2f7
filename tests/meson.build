test_env = {
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  # GIO leaks each of the system's modules that it has to load, and the tests need none.
  'GIO_MODULE_DIR': '/nonexistent',
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'LC_ALL': 'C.UTF-8',
  'NINEFOLD_SOURCE': meson.project_source_root(),
  'NINEFOLD_BUILD': meson.project_build_root(),
  'NINEFOLD_LOCALEDIR': meson.project_build_root() / 'po',
}

# Each folder adds its programs: {'suite': ..., 'name': ..., 'sources': ...}, and optionally
# 'dependencies', 'depends' (targets that it runs), 'env' and 'timeout'.
test_programs = []

subdir('support')
subdir('core')
subdir('doc')
subdir('cli')
subdir('install')
subdir('fuzz')
subdir('engines')

# Real engines run only when their suite is asked for by name.
add_test_setup('light', exclude_suites: 'engines', is_default: true)
if get_option('editor')
  subdir('app')
endif
subdir('bench')

foreach program : test_programs
  test(
    program['name'],
    executable(
      'test-@0@-@1@'.format(program['suite'], program['name']),
      program['sources'],
      dependencies: [support_dep, program.get('dependencies', [])],
    ),
    suite: program['suite'],
    depends: program.get('depends', []),
    env: test_env + program.get('env', {}),
    protocol: 'tap',
    timeout: program.get('timeout', 120),
  )
endforeach
