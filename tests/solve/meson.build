foreach name : ['optimal', 'painting']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    suite: 'solve', kwargs: tap)
endforeach

rules = executable('test-rules', 'test-rules.c', dependencies: support_dep)
test('rules', rules, args: ['-p', '/rules'], suite: 'solve', kwargs: tap)
test('rules-paths', rules, args: ['-p', '/paths'], suite: ['solve', 'slow'], kwargs: tap)
