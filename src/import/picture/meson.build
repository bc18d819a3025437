libpng = dependency('libpng', include_type: 'system')
picture_import_needs = [import_dep, fit_dep, libpng, giflib, math]
picture_import_lib = static_library('picture-import',
  'wyrm-aseprite.c',
  'wyrm-film.c',
  'wyrm-frame-guess.c',
  'wyrm-gif-read.c',
  'wyrm-picture-fit.c',
  'wyrm-picture-import.c',
  'wyrm-png-read.c',
  'wyrm-shots.c',
  'wyrm-tones.c',
  dependencies: picture_import_needs)
picture_import_dep = declare_dependency(link_with: picture_import_lib,
  dependencies: picture_import_needs)
