benchmark('packing', executable('bench-packing', 'bench-packing.c', dependencies: support_dep),
  env: test_env)
