core_reference = static_library('core-reference', 'reference.c', dependencies: support_dep)
core_reference_dep = declare_dependency(link_with: core_reference)

foreach name : ['draw', 'header', 'measure', 'quads']
  test_programs += {
    'suite': 'core',
    'name': name,
    'sources': files(f'test-@name@.c'),
    'dependencies': core_reference_dep,
  }
endforeach

# The same tests, with a copy of the core that has no vector code.
test_programs += {
  'suite': 'core',
  'name': 'draw-portable',
  'sources': files('test-draw.c', '../../src/core/ninefold.c'),
  'dependencies': [core_reference_dep, declare_dependency(compile_args: '-DNINEFOLD_NO_SIMD')],
}
