benchmark('solver', executable('bench-solver', 'bench-solver.c', dependencies: fit_dep),
  timeout: 300)
