driver_requires = [
  app_dep,
  support_dep,
  dependency('gtk4-x11', include_type: 'system'),
  dependency('x11', include_type: 'system'),
]

built_schemas = '-DBUILT_SCHEMAS="@0@"'.format(fs.parent(schemas.full_path()))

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
      built_schemas,
      # Newer GTK deprecates all of its X11 calls, which is what these tests run on.
      '-DGDK_DISABLE_DEPRECATION_WARNINGS',
    ],
    dependencies: driver_requires,
  ),
  compile_args: built_schemas,
  dependencies: driver_requires,
)

window_test = {'suite': 'app', 'dependencies': driver_dep, 'depends': editor, 'timeout': 600}

# GTK's file chooser leaks, and telling its leaks from ours takes a slow kind of stack trace. So
# only the random walk, which opens no file chooser, is checked for leaks.
ignore_leaks = {'LSAN_OPTIONS': 'detect_leaks=0'}
find_leaks = {
  'LSAN_OPTIONS': 'fast_unwind_on_malloc=0:malloc_context_size=14:suppressions="@0@"'.format(
    meson.current_source_dir() / 'leaks.supp',
  ),
}

app_tests = {
  'walk': 'window',
  'access': 'window',
  'canvas': 'canvas',
  'export': 'dialogs',
  'files': 'commands',
  'following': 'commands',
  'inspector': 'inspector',
  'frame': 'window',
  'journey': 'window',
  'kit': 'window',
  'preview': 'preview',
  'widgets': 'window',
  'sheet': 'canvas',
  'screen-view': 'screen',
  'view-options': 'state',
  'viewport': 'drawing',
}

foreach name, folder : app_tests
  test_programs += window_test + {
    'name': name,
    'dependencies': [driver_dep, doc_test_dep],
    'depends': [editor, cli],
    'sources': files(folder / f'test-@name@.c'),
    'env': name == 'walk' ? find_leaks : ignore_leaks,
  }
endforeach

test_programs += window_test + {
  'name': 'journey-at-scale-2',
  'sources': files('window/test-journey.c'),
  'env': ignore_leaks + {'GDK_SCALE': '2'},
}

test_programs += window_test + {
  'name': 'languages',
  'sources': files('window/test-languages.c'),
  'depends': [editor, cli, catalogues],
  'env': ignore_leaks,
}

screenshots = executable('screenshots', 'screenshots.c', dependencies: [driver_dep, doc_test_dep])

run_target(
  'manual-pictures',
  command: screenshots,
  env: test_env + {'NINEFOLD_SCREENSHOTS': meson.project_source_root() / 'docs' / 'pictures'},
)
