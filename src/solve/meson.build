solve_lib = static_library('solve', 'wyrm-orient.c', dependencies: model_dep)
solve_dep = declare_dependency(link_with: solve_lib, dependencies: model_dep)
