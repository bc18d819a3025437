arcade_deps = [export_dep, oracle_dep, support_dep]
arcade_dep = declare_dependency(dependencies: arcade_deps,
  link_with: static_library('arcade', 'wyrm-arcade.c', 'wyrm-arcade-play.c', 'wyrm-scenes.c',
    dependencies: arcade_deps))

scene_rom = executable('test-scene-rom', 'test-scene-rom.c', dependencies: arcade_dep)
test('scene-dasm', scene_rom, args: ['-r', '/dasm'], suite: 'scene', kwargs: tap)
test('scene-console', scene_rom, args: ['-r', '/console'], suite: ['scene', 'slow'], kwargs: tap)
test('scene-stella', scene_rom, args: ['-r', '/stella'], suite: ['scene', 'slow'], kwargs: tap)

foreach name : ['game', 'scene-preview']
  test(name, executable('test-' + name, 'test-' + name + '.c',
    dependencies: [arcade_dep, app_preview_dep]), suite: 'scene', kwargs: tap)
endforeach
