benchmark('scene-rom', executable('bench-scene-rom', 'bench-scene-rom.c', dependencies: arcade_dep),
  timeout: 1200)
