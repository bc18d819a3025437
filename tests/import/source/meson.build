foreach name : ['dasm', 'exports']
  test('source-' + name, executable('test-source-' + name, 'test-' + name + '.c',
    dependencies: [source_import_dep, export_dep, oracle_dep, support_dep]),
    suite: 'source', kwargs: tap)
endforeach
test('sources', python, args: [files('test-sources.py'), wyrm_cli], suite: 'source', kwargs: tap)
