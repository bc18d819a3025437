test('document-file', executable('test-file', 'test-file.c', 'wyrm-desk.c',
    dependencies: [app_file_dep, support_dep]),
  suite: 'app', kwargs: tap)
test('file-recovery', executable('test-file-recovery', 'test-file-recovery.c', 'wyrm-desk.c',
    dependencies: [app_file_dep, support_dep]),
  suite: 'app', kwargs: tap)
