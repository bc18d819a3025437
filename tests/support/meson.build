support_lib = static_library('support',
  'wyrm-file-fixture.c',
  'wyrm-game-fixture.c',
  'wyrm-random-programs.c',
  'wyrm-random-scenes.c',
  'wyrm-random.c',
  'wyrm-scene-rom-fixture.c',
  'wyrm-scene-rom-play.c',
  'wyrm-small-rom.c',
  'wyrm-sprite-rom-fixture.c',
  'wyrm-workspace-fixture.c',
  c_pch: gio_pch,
  dependencies: [app_dep, oracle_dep])
support_dep = declare_dependency(link_with: support_lib, dependencies: [app_dep, oracle_dep])
