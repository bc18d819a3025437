model_lib = static_library('model',
  'wyrm-clip.c', 'wyrm-document.c', 'wyrm-draw.c', 'wyrm-error.c', 'wyrm-file-read.c',
  'wyrm-file-write.c', 'wyrm-frame.c', 'wyrm-io.c', 'wyrm-json.c', 'wyrm-layout.c',
  'wyrm-motion.c', 'wyrm-playback.c', 'wyrm-scene.c', 'wyrm-sprite.c', 'wyrm-validate.c',
  dependencies: [tv_dep, jansson])
model_dep = declare_dependency(link_with: model_lib, dependencies: [tv_dep, jansson])
