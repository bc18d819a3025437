test('console-stella',
  executable('test-stella', 'test-stella.c', 'wyrm-programs.c', dependencies: oracle_dep),
  suite: ['console', 'slow'], kwargs: tap,
)
