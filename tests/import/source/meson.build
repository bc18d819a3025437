foreach name : ['dasm', 'exports']
  test('source-' + name, executable('test-source-' + name, 'test-' + name + '.c',
    dependencies: support_dep),
    suite: 'source', kwargs: tap)
endforeach
test('sources', python, args: [files('test-sources.py'), wyrm_cli], suite: 'source', kwargs: tap)

test('gui-import-tables', python, args: files('../../gui/test-import-tables.py'),
  depends: [wyrm, wyrm_cli, schemas], suite: ['gui', 'slow'], kwargs: tap)
