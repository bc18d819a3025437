flicker_lib = static_library('flicker',
  'wyrm-advice.c',
  'wyrm-analysis.c',
  'wyrm-composition.c',
  'wyrm-fair.c',
  'wyrm-field-figures.c',
  'wyrm-flickersort.c',
  'wyrm-repossess.c',
  'wyrm-scene-motion.c',
  'wyrm-scheduler.c',
  dependencies: model_dep)
flicker_dep = declare_dependency(link_with: flicker_lib, dependencies: model_dep)
