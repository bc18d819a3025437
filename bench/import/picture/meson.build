benchmark('picture-import', executable('bench-picture-import', 'bench-picture-import.c',
  dependencies: support_dep), env: test_env, timeout: 300)
