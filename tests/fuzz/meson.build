fuzz_targets = static_library('fuzz-targets', 'core.c', 'readers.c', dependencies: support_dep)

test_programs += {
  'suite': 'fuzz',
  'name': 'kept',
  'sources': files('test-kept.c'),
  'dependencies': declare_dependency(link_with: fuzz_targets),
}

# Links only with Clang, as `./dev fuzz` sets it up.
executable(
  'fuzzer',
  'fuzzer.c',
  link_args: '-fsanitize=fuzzer',
  link_with: fuzz_targets,
  dependencies: support_dep,
  build_by_default: false,
)
