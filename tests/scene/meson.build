scene_rom = executable('test-scene-rom', 'test-scene-rom.c', dependencies: support_dep)
test('scene-dasm', scene_rom, args: ['-r', '/dasm'], suite: 'scene', kwargs: tap)
test('scene-console', scene_rom, args: ['-r', '/console'], suite: ['scene', 'slow'], kwargs: tap)
test('scene-stella', scene_rom, args: ['-r', '/stella'], suite: ['scene', 'slow'], kwargs: tap)

foreach name : ['game', 'scene-gif', 'scene-preview']
  test(name, executable('test-' + name, 'test-' + name + '.c',
    dependencies: support_dep), suite: 'scene', kwargs: tap)
endforeach

large = executable('test-large', 'test-large.c', dependencies: support_dep)
test('large-game', large, args: ['-r', '/game'], suite: 'scene', kwargs: tap)
foreach name : ['console', 'judges']
  test('large-' + name, large, args: ['-r', '/' + name], suite: ['scene', 'slow'], kwargs: tap)
endforeach
