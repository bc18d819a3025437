benchmark('flicker', executable('bench-flicker', 'bench-flicker.c', dependencies: flicker_dep))
