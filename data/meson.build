# The compiled copy in the build folder is for running Wyrm without installing it.
schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')

icons = datadir / 'icons' / 'hicolor'
install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0' / 'schemas')
install_data('icons' / app_id + '.svg', install_dir: icons / 'scalable' / 'apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: icons / 'symbolic' / 'apps')
install_data(app_id + '.xml', install_dir: datadir / 'mime' / 'packages')
install_data('wyrm.1', install_dir: get_option('mandir') / 'man1')
foreach program : ['wyrm', 'wyrm-cli']
  install_data('completion.bash', rename: program,
    install_dir: datadir / 'bash-completion' / 'completions')
endforeach
install_subdir('examples', install_dir: datadir / 'wyrm')

i18n.merge_file(input: app_id + '.desktop.in', output: '@BASENAME@', type: 'desktop',
  po_dir: '../po', install: true, install_dir: datadir / 'applications')
i18n.merge_file(input: app_id + '.metainfo.xml.in', output: '@BASENAME@',
  po_dir: '../po', install: true, install_dir: datadir / 'metainfo')

custom_target(
  output: 'wyrm-cli.1',
  command: [python, files('build-manual.py'), wyrm_cli],
  env: {'LC_ALL': 'C.UTF-8'},
  capture: true,
  install: true,
  install_dir: get_option('mandir') / 'man1',
)

gnome.post_install(glib_compile_schemas: true)
