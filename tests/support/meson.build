support_lib = static_library('support', 'wyrm-random.c', dependencies: model_dep)
support_dep = declare_dependency(link_with: support_lib, dependencies: model_dep)
