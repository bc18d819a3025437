# test-NAME.py for each; harness.py says how to write one. Only 'smoke' runs under the sanitizers.
foreach name : [
  'access',
  'editor',
  'export',
  'files',
  'lab',
  'main-job',
  'motion',
  'preview',
  'smoke',
  'tutorial',
  'welcome',
]
  test('gui-' + name, python, args: files('test-' + name + '.py'), depends: [wyrm, wyrm_cli, schemas],
    suite: name == 'smoke' ? 'gui' : ['gui', 'slow'], kwargs: tap)
endforeach

# GtkBuilder finds each class by the name of its get_type function.
test_templates = executable('test-templates', 'test-templates.c',
  dependencies: ui_dep, export_dynamic: true)
test('gui-templates', python, args: [files('session.py'), test_templates], depends: schemas,
  suite: 'gui', kwargs: tap)
