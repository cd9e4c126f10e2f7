doc_test_dep = declare_dependency(
  link_with: static_library(
    'test-doc',
    'detect/art.c',
    'detect/corpus.c',
    'detect/examples.c',
    'detect/judge.c',
    'documents.c',
    'editing/fixture.c',
    'formats/godot-kit.c', 'formats/opening.c',
    'formats/samples.c',
    'formats/theme-kit.c',
    'pack/fixture.c',
    'pack/generate.c',
    'project-io/game.c',
    'widgets/kit.c',
    dependencies: support_dep,
  ),
  dependencies: core_test_dep,
)

# `./dev fit` runs it.
executable('fit-borders', 'detect/fit.c', 'detect/logit.c', dependencies: [support_dep, doc_test_dep])

# Each folder is a suite, and tests the folder of that name in src/doc.
doc_tests = {
  'base': ['markdown', 'names', 'system'],
  'codecs': ['kinds', 'pixbuf', 'png', 'psd'],
  'files': ['faults'],
  'model': ['image-cache', 'properties'],
  'detect': ['borders', 'face', 'moves', 'sprites'],
  'widgets': ['grouping', 'widget-edits', 'widget-keys'],
  'check': ['check'],
  'pack': ['command', 'corpus', 'mips', 'pages', 'shrink'],
  'formats': ['abilities', 'android', 'aseprite', 'atlas-edits', 'atlases', 'c-header', 'document', 'every-target', 'godot', 'godot-origins', 'godot-theme', 'outsets-and-scales', 'round-trip', 'schema', 'skin', 'style-sheets', 'texts', 'tiles', 'unity', 'update'],
  'project-io': ['folders', 'follow', 'limits', 'saving', 'variants'],
  'export': ['art', 'policy', 'record'],
  'editing': ['cut', 'detecting', 'document', 'edits', 'engine', 'services', 'tidy'],
  'screen': ['screen'],
}

foreach folder, names : doc_tests
  foreach name : names
    test_programs += {
      'suite': folder,
      'name': name,
      'sources': files(folder / f'test-@name@.c'),
      'dependencies': doc_test_dep,
      'depends': cli,
      'env': name == 'pixbuf' ? {'LSAN_OPTIONS': 'suppressions="@0@"'.format(meson.current_source_dir() / 'leaks.supp')} : {},
    }
  endforeach
endforeach
