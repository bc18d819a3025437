common_ui_lib = static_library('wyrm-common-ui',
  'wyrm-dialogs.c',
  include_directories: includes,
  dependencies: adwaita,
)
common_ui_dep = declare_dependency(
  link_with: common_ui_lib,
  include_directories: includes,
  dependencies: adwaita,
)
