benchmark('editor', python, depends: schemas, env: test_env, timeout: 300,
  args: [files('../../tests/gui/session.py'),
    executable('bench-editor', 'bench-editor.c', dependencies: [ui_dep, support_dep])])
