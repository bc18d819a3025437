# The inner loops are written for the vectoriser. -O2 hardly uses it, and -O3 unrolls them first.
fit_lib = static_library('fit',
  'wyrm-conform.c', 'wyrm-explain.c', 'wyrm-fit-pixels.c', 'wyrm-fit-players.c',
  'wyrm-fit-sprite.c', 'wyrm-overlap.c', 'wyrm-owners.c', 'wyrm-pair-path.c', 'wyrm-positions.c',
  'wyrm-row-costs.c', 'wyrm-row-target.c', 'wyrm-score.c', 'wyrm-search.c', 'wyrm-solver.c',
  'wyrm-width-path.c',
  c_args: ['-ftree-vectorize', '-funroll-loops'],
  dependencies: solve_dep,
)
fit_dep = declare_dependency(link_with: fit_lib, dependencies: solve_dep)
