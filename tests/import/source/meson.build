foreach name : ['dasm', 'exports']
  test('source-' + name, executable('test-source-' + name, 'test-' + name + '.c',
    dependencies: support_dep),
    suite: 'source', kwargs: tap)
endforeach
foreach name : ['sources', 'cases']
  test(name, python, args: [files('test-' + name + '.py'), wyrm_cli], suite: 'source', kwargs: tap)
endforeach

test('gui-import-tables', python, args: files('../../gui/test-import-tables.py'),
  depends: [wyrm, wyrm_cli, schemas], suite: ['gui', 'slow'], kwargs: tap)
