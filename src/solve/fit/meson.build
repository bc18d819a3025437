# The inner loops are written for the vectoriser, which -O2 hardly uses.
fit_lib = static_library('fit',
  'wyrm-explain.c', 'wyrm-pair-path.c', 'wyrm-row-costs.c', 'wyrm-solver.c', 'wyrm-task.c',
  'wyrm-width-path.c',
  override_options: ['optimization=3'],
  dependencies: solve_dep,
)
fit_dep = declare_dependency(link_with: fit_lib, dependencies: solve_dep)
