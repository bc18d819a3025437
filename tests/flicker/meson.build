test('methods', executable('test-methods', 'test-methods.c', dependencies: flicker_dep),
  suite: 'flicker', kwargs: tap)
