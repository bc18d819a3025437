benchmark('relink', executable('bench-relink', 'bench-relink.c', dependencies: support_dep))
benchmark('playfield-edit',
  executable('bench-playfield-edit', 'bench-playfield-edit.c', dependencies: support_dep))
