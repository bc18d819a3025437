preview_resources = gnome.compile_resources('wyrm-preview-resources', 'wyrm-preview.gresource.xml',
  c_name: 'wyrm_preview')
preview_ui_needs = [app_preview_dep, common_ui_dep, math]
preview_ui_lib = static_library('preview-ui',
  'wyrm-capture-panel.c',
  'wyrm-check-window.c',
  'wyrm-inspector.c',
  'wyrm-monitor.c',
  'wyrm-monitor-controls.c',
  'wyrm-preview-pane.c',
  'wyrm-ruler.c',
  'wyrm-ticker.c',
  'wyrm-tv-view.c',
  preview_resources,
  dependencies: preview_ui_needs)
# Whole, because nothing refers to the resources by name.
preview_ui_dep = declare_dependency(link_whole: preview_ui_lib, dependencies: preview_ui_needs)
