benchmark('game', executable('bench-game', 'bench-game.c', dependencies: support_dep),
  args: files('../../data/examples/moth/moth.asm'))
