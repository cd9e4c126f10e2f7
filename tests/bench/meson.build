# `./dev bench` builds and runs these. A peer that is absent is skipped.
bench_dep = declare_dependency(
  link_with: static_library('bench', 'art.c', 'inputs.c', 'measure.c', dependencies: support_dep, build_by_default: false),
  dependencies: [support_dep, cc.find_library('m'), dependency('zlib')],
)

peers = []

qt = dependency('Qt6Widgets', required: false)
if qt.found() and add_languages('cpp', required: false, native: false)
  peers += declare_dependency(sources: 'peer-qt.cpp', compile_args: '-DHAVE_QT', dependencies: qt)
endif

# Its own pkg-config folder would also replace other libraries.
sdl3_prefix = meson.project_source_root() / 'build/engines/sdl3'
sdl3 = cc.find_library('SDL3', dirs: sdl3_prefix / 'lib', required: false)
if sdl3.found()
  peers += declare_dependency(compile_args: ['-DHAVE_SDL3', '-isystem', sdl3_prefix / 'include'], dependencies: sdl3)
endif

executable(
  'bench-cli',
  'bench-cli.c',
  'shell.c',
  c_args: '-DCLI_FOLDER="@0@"'.format(fs.parent(cli.full_path())),
  dependencies: bench_dep,
  link_depends: cli,
  build_by_default: false,
)

cairo = dependency('cairo', required: false, disabler: true)

executable(
  'bench-core',
  'bench-core.c',
  'drawing.c',
  'features.c',
  'nine-quads.c',
  'peer-cairo.c',
  'peer-sdl3.c',
  'peers.c',
  'quads.c',
  'stage.c',
  dependencies: [bench_dep, core_test_dep, cairo, peers],
  cpp_args: ['-std=c++17', '-fPIC', '-Wno-missing-field-initializers'],
  pie: true,
  build_by_default: false,
)

if get_option('editor')
  first_frame = executable('bench-first-frame', 'first-frame.c', dependencies: [bench_dep, app_dep], build_by_default: false)

  executable(
    'bench-editor',
    'bench-editor.c',
    'frames.c',
    'stalls.c',
    c_args: '-DFIRST_FRAME="@0@"'.format(first_frame.full_path()),
    dependencies: [bench_dep, driver_dep],
    link_depends: first_frame,
    build_by_default: false,
  )
endif
