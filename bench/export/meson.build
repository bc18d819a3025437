benchmark('relink', executable('bench-relink', 'bench-relink.c', dependencies: rig_dep))
