pack_fixture = static_library('pack-fixture', 'fixture.c', 'generate.c', dependencies: support_dep)

foreach name : ['command', 'corpus', 'mips', 'pages', 'shrink']
  test_programs += {
    'suite': 'pack',
    'name': name,
    'sources': files(f'test-@name@.c'),
    'dependencies': declare_dependency(link_with: pack_fixture),
    'depends': cli,
  }
endforeach
