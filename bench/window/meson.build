benchmark('window', python, depends: schemas, env: test_env, timeout: 300,
  args: [files('../../tests/gui/session.py'), python.full_path(), files('start-and-rest.py'), wyrm,
    files('../../data/examples/dragon.wyrm')])
