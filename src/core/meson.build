core_headers = ['private.h', 'software/software.h', 'software/linear.h', 'software/avx2.h']
core_parts = [
  'slice.c',
  'solve.c',
  'mapping.c',
  'quads.c',
  'mesh.c',
  'widget.c',
  'software/kernels.c',
  'software/avx2.c',
  'software/avx2-put.c',
  'software/sampler.c',
  'software/draw.c',
]

core_texts = []
foreach part : core_headers + core_parts
  text = fs.read(part)
  foreach header : ['api.h'] + core_headers
    text = text.replace('#include "@0@"\n\n'.format(fs.name(header)), '')
  endforeach
  core_texts += text
endforeach

ninefold_h = configure_file(
  input: 'ninefold.h.in',
  output: 'ninefold.h',
  configuration: {'API': fs.read('api.h'), 'IMPLEMENTATION': '\n'.join(core_texts)},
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
