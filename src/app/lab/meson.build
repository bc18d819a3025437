app_lab_lib = static_library('app-lab', 'wyrm-trial.c', 'wyrm-verdict.c',
  dependencies: [workspace_dep, flicker_dep])
app_lab_dep = declare_dependency(link_with: app_lab_lib, dependencies: [workspace_dep, flicker_dep])
