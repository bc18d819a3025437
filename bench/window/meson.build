benchmark('window', python, depends: schemas, env: test_env, timeout: 300,
  args: [files('../../tests/gui/session.py'), python.full_path(), files('start-and-rest.py'), wyrm,
    files('../../data/examples/dragon.wyrm')])

benchmark('stalls', python, depends: schemas, env: test_env, timeout: 600,
  args: [files('../../tests/gui/session.py'),
    executable('bench-stalls', 'bench-stalls.c', dependencies: window_driver_dep)])
