driver_requires = [
  app_dep,
  support_dep,
  dependency('gtk4-x11', include_type: 'system'),
  dependency('x11', include_type: 'system'),
]

driver_dep = declare_dependency(
  link_with: static_library(
    'test-driver',
    'atspi.c',
    'driver.c',
    'find.c',
    'fixtures.c',
    'screen.c',
    'servers.c',
    c_args: [
      '-DBUILT_SCHEMAS="@0@"'.format(fs.parent(schemas.full_path())),
      # Newer GTK deprecates all of its X11 calls, which is what these tests run on.
      '-DGDK_DISABLE_DEPRECATION_WARNINGS',
    ],
    dependencies: driver_requires,
  ),
  dependencies: driver_requires,
)

window_test = {'suite': 'app', 'dependencies': driver_dep, 'depends': editor, 'timeout': 400}

foreach name : ['access', 'canvas', 'export', 'files', 'journey', 'kit', 'preview', 'viewport', 'walk']
  test_programs += window_test + {'name': name, 'sources': files(f'test-@name@.c')}
endforeach

test_programs += window_test + {
  'name': 'journey-at-scale-2',
  'sources': files('test-journey.c'),
  'env': {'GDK_SCALE': '2'},
}

screenshots = executable('screenshots', 'screenshots.c', dependencies: driver_dep)

run_target(
  'manual-pictures',
  command: screenshots,
  env: test_env + {'NINEFOLD_SCREENSHOTS': meson.project_source_root() / 'docs' / 'pictures'},
)
