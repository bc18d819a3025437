app_preview_deps = [app_dep, export_dep, console_dep, gio]
app_preview_lib = static_library('app-preview',
  'wyrm-capture.c', 'wyrm-check.c', 'wyrm-check-scene.c',
  'wyrm-footage.c', 'wyrm-machine.c', 'wyrm-pacer.c',
  'wyrm-power.c', 'wyrm-preview.c', 'wyrm-preview-sprite.c', 'wyrm-screen.c', 'wyrm-stella.c', 'wyrm-trial-export.c',
  dependencies: app_preview_deps)
app_preview_dep = declare_dependency(link_with: app_preview_lib, dependencies: app_preview_deps)
