route = executable('test-route', 'test-route.c', dependencies: support_dep)
test('route-dasm', route, args: ['-p', '/dasm'], suite: 'export', kwargs: tap)
test('route-console', route, args: ['-p', '/console'], suite: ['export', 'slow'], kwargs: tap)
test('route-stella', route, args: ['-p', '/stella'], suite: ['export', 'slow'], kwargs: tap)

kinds = executable('test-route-kinds', 'test-route-kinds.c', dependencies: support_dep)
test('route-kinds-dasm', kinds, args: ['-p', '/dasm'], suite: 'export', kwargs: tap)
test('route-kinds-console', kinds, args: ['-p', '/console'], suite: ['export', 'slow'], kwargs: tap)
test('route-kinds-stella', kinds, args: ['-p', '/stella'], suite: ['export', 'slow'], kwargs: tap)

foreach name : ['parts', 'rom', 'stella-guess']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    suite: 'export', kwargs: tap)
endforeach
