# The inner loops are written for the vectoriser. -O2 hardly uses it, and -O3 unrolls them first.
fit_lib = static_library('fit',
  'wyrm-explain.c', 'wyrm-pair-path.c', 'wyrm-row-costs.c', 'wyrm-solver.c', 'wyrm-row-target.c',
  'wyrm-width-path.c',
  c_args: ['-ftree-vectorize', '-funroll-loops'],
  dependencies: solve_dep,
)
fit_dep = declare_dependency(link_with: fit_lib, dependencies: solve_dep)
