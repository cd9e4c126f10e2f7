ninefold_h = configure_file(input: 'api.h', output: 'ninefold.h', copy: true)
core_dep = declare_dependency(include_directories: include_directories('.'))
