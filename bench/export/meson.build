benchmark('relink', executable('bench-relink', 'bench-relink.c', dependencies: support_dep))
