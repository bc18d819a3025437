test('document-file', executable('test-file', 'test-file.c', dependencies: support_dep),
  suite: 'app', kwargs: tap)
test('file-recovery', executable('test-file-recovery', 'test-file-recovery.c', dependencies: support_dep),
  suite: 'app', kwargs: tap)
