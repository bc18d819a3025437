foreach name : ['basic', 'include', 'layered-dragon', 'packing']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    suite: 'layout', kwargs: tap)
endforeach
foreach name : ['first-game', 'routines', 'screen-routines']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    depends: wyrm_cli, suite: ['layout', 'slow'], kwargs: tap)
endforeach
