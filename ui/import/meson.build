# Each subfolder adds its dependency to import_ui_parts. All are linked whole, because they and
# the shell call each other.
import_ui_parts = []
subdir('picture')
subdir('source')

import_ui_lib = static_library('import-ui', 'wyrm-errand.c', 'wyrm-importing.c',
  dependencies: [adwaita, model_dep])
import_ui_dep = declare_dependency(link_whole: import_ui_lib, dependencies: import_ui_parts)
