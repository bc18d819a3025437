routine_resources = gnome.compile_resources('wyrm-routine-resources', 'routines/routines.gresource.xml',
  source_dir: 'routines', c_name: 'wyrm_routine')
layout_sources = [
  files('wyrm-arrange.c', 'wyrm-basic.c', 'wyrm-conform.c', 'wyrm-excerpt.c', 'wyrm-lists.c',
    'wyrm-routine.c', 'wyrm-table-set.c'),
  routine_resources,
]
