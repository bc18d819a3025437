test('preview',
  executable('test-preview',
    'test-main.c', 'test-capture.c', 'test-check.c', 'test-driver.c', 'test-screen.c',
    dependencies: [app_preview_dep, oracle_dep, support_dep]),
  suite: 'app', kwargs: tap)
