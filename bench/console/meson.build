benchmark('console', python,
  args: [
    files('against-stella.py'), wyrm_cli, dasm.full_path(),
    files('../../data/examples/dragon.wyrm', 'two-players.asm', 'playfield.asm'),
  ],
  timeout: 300,
)
benchmark('check', executable('bench-check', 'bench-check.c',
  dependencies: support_dep))
