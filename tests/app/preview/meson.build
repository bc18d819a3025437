test('preview',
  executable('test-preview',
    'test-main.c', 'test-backdrop.c',
    'test-capture.c', 'test-check.c', 'test-driver.c', 'test-screen.c',
    dependencies: support_dep),
  suite: 'app', kwargs: tap)
