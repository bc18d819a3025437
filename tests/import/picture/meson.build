picture_round_trip = executable('test-round-trip', 'test-round-trip.c',
  dependencies: support_dep)
test('picture-round-trip', picture_round_trip, args: ['-p', '/picture'], suite: 'import', kwargs: tap)
test('picture-stella', picture_round_trip, args: ['-p', '/stella'], suite: ['import', 'slow'],
  kwargs: tap)

foreach name : ['formats', 'choices']
  test('picture-' + name, python, args: files('test-' + name + '.py'), depends: wyrm_cli,
    suite: 'import', env: test_env, timeout: 300)
endforeach

test('gui-import-pictures', python, args: files('../../gui/test-import-pictures.py'),
  depends: [wyrm, wyrm_cli, schemas], suite: ['gui', 'slow'], kwargs: tap)
