benchmark('packing', executable('bench-packing', 'bench-packing.c', dependencies: rig_dep),
  env: test_env)
