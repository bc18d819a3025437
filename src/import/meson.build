import_lib = static_library('import', 'wyrm-import.c', dependencies: [model_dep, gio])
import_dep = declare_dependency(link_with: import_lib, dependencies: [model_dep, gio])

subdir('picture')
subdir('source')
