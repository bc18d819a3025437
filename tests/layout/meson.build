game_dep = declare_dependency(
  link_with: static_library('game', 'wyrm-game.c', dependencies: rig_dep), dependencies: rig_dep)

foreach name : ['basic', 'include', 'packing']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: game_dep),
    suite: 'layout', kwargs: tap)
endforeach
foreach name : ['first-game', 'routines']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: game_dep),
    depends: wyrm_cli, suite: ['layout', 'slow'], kwargs: tap)
endforeach
