# test-NAME.py for each; harness.py says how to write one. Only 'smoke' runs under the sanitizers.
foreach name : [
  'access',
  'backdrop',
  'editor',
  'export',
  'files',
  'game',
  'installed',
  'kinds',
  'lab',
  'long-fit',
  'main-job',
  'motion',
  'preview',
  'safe-exports',
  'smoke',
  'tools',
  'tutorial',
  'welcome',
  'window',
]
  test('gui-' + name, python, args: files('test-' + name + '.py'), depends: [wyrm, wyrm_cli, schemas, guide],
    suite: name == 'smoke' ? 'gui' : ['gui', 'slow'], kwargs: tap)
endforeach

# GtkBuilder finds each class by the name of its get_type function.
test_templates = executable('test-templates', 'test-templates.c',
  dependencies: ui_dep, export_dynamic: true)
test('gui-templates', python, args: [files('session.py'), test_templates], depends: schemas,
  suite: 'gui', kwargs: tap)

window_driver_dep = declare_dependency(
  link_with: static_library('window-driver', 'wyrm-window-driver.c', c_pch: adwaita_pch,
    dependencies: [adwaita, model_dep]),
  dependencies: [ui_dep, support_dep])

monkey = executable('test-monkey', 'test-monkey.c', 'wyrm-monkey.c', dependencies: window_driver_dep)
test('gui-monkey', python, args: [files('session.py'), monkey], depends: [wyrm_cli, schemas],
  suite: ['gui', 'slow'], kwargs: tap)
