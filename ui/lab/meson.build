lab_resources = gnome.compile_resources('wyrm-lab-resources', 'wyrm-lab.gresource.xml',
  c_name: 'wyrm_lab')
lab_ui_lib = static_library('lab-ui',
  'wyrm-board.c',
  'wyrm-board-draw.c',
  'wyrm-figures.c',
  'wyrm-gallery.c',
  'wyrm-flicker-lab.c',
  'wyrm-scene-prompts.c',
  lab_resources,
  dependencies: [adwaita, model_dep])
lab_ui_dep = declare_dependency(link_whole: lab_ui_lib, dependencies: app_lab_dep)
