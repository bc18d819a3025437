rig_deps = [export_dep, oracle_dep, support_dep]
rig_dep = declare_dependency(
  link_with: static_library('rig', 'wyrm-rig.c', dependencies: rig_deps), dependencies: rig_deps)

route = executable('test-route', 'test-route.c', dependencies: rig_dep)
test('route-dasm', route, args: ['-p', '/dasm'], suite: 'export', kwargs: tap)
test('route-console', route, args: ['-p', '/console'], suite: ['export', 'slow'], kwargs: tap)
test('route-stella', route, args: ['-p', '/stella'], suite: ['export', 'slow'], kwargs: tap)

foreach name : ['parts', 'rom']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: rig_dep),
    suite: 'export', kwargs: tap)
endforeach
