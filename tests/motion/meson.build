foreach name : ['animation', 'motion']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    depends: wyrm_cli, suite: 'motion', kwargs: tap)
endforeach

fireball = executable('test-fireball', 'test-fireball.c', dependencies: support_dep)
test('fireball', fireball, args: ['-p', '/play'], suite: 'motion', kwargs: tap)
test('fireball-sweeps', fireball, args: ['-p', '/sweep'], suite: ['motion', 'slow'], kwargs: tap)
