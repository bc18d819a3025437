import_sources = files('wyrm-import.c')
subdir('picture')
subdir('source')

import_needs = [fit_dep, gio, dependency('libpng', include_type: 'system'), giflib, pixbuf, math]
import_lib = static_library('import', import_sources, c_pch: gio_pch, dependencies: import_needs)
import_dep = declare_dependency(link_with: import_lib, dependencies: import_needs)
