# ninefold.h is these files, joined in order at the places that ninefold.h.in names.
core_sections = {
  'LAYOUT': [
    'private.h',
    'mapping.h',
    'segments.h',
    'grid.h',
    'slice.c',
    'solve.c',
    'quads.c',
    'mesh.c',
    'widget.c',
  ],
  'VECTORS': [
    'software/vector.h',
    'software/software.h',
    'software/x86.h',
    'software/neon.h',
    'software/wasm.h',
    'software/plain.h',
  ],
  'KERNELS': ['software/channels.h', 'software/sample.h', 'software/blend.h', 'software/kernels.c'],
  'AVX2': ['software/avx2.h'],
  'DRAWING': ['software/processor.c', 'software/map.h', 'software/draw.c'],
}

core_parts = []
core_texts = {'API': fs.read('api.h')}
foreach section, parts : core_sections
  lines = []
  foreach part : parts
    core_parts += part.endswith('.c') ? [part] : []
    foreach line : fs.read(part).split('\n')
      # These lines only tie the files together.
      joins_files = line.startswith('#include "') or line == '#pragma once'
      if not joins_files and (line != '' or lines.get(-1, '') != '')
        lines += line
      endif
    endforeach
  endforeach
  core_texts += {section: '\n'.join(lines)}
endforeach

core_version = 0
foreach number : meson.project_version().split('.')
  core_version = 100 * core_version + number.to_int()
endforeach
assert(
  core_texts['API'].contains(f'#define NINEFOLD_VERSION @core_version@\n'),
  f'NINEFOLD_VERSION in api.h must be @core_version@',
)

ninefold_h = configure_file(
  input: 'ninefold.h.in',
  output: 'ninefold.h',
  configuration: core_texts,
  install: not meson.is_subproject(),
  install_dir: get_option('includedir'),
)

# include_directories() would also put the private headers here in a game's search path.
meson.override_dependency(
  'ninefold',
  declare_dependency(compile_args: '-I' + meson.current_build_dir()),
)

# The program runs the very file that games get.
core_dep = declare_dependency(
  link_with: static_library('ninefold-core', 'ninefold.c', build_by_default: false),
  include_directories: include_directories('.'),
)

# Each part also compiles alone, which is how clang-tidy and editors read it.
static_library('ninefold-parts', core_parts, build_by_default: false)
