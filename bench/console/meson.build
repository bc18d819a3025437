benchmark('console', python,
  args: [
    files('against-stella.py'), wyrm_cli, dasm.full_path(),
    files('two-players.asm', '../../data/examples/dragon.wyrm'),
  ],
  timeout: 300,
)
benchmark('check', executable('bench-check', 'bench-check.c',
  dependencies: support_dep))
