app_sources = files('wyrm-editor.c', 'wyrm-fitter.c', 'wyrm-job.c')
foreach folder : ['file', 'workspace', 'lab', 'preview', 'check', 'game', 'capture', 'export']
  subdir(folder)
endforeach

app_needs = [console_dep, edit_dep, export_dep, flicker_dep, import_dep]
app_lib = static_library('app', app_sources, c_pch: gio_pch, dependencies: app_needs)
app_dep = declare_dependency(link_with: app_lib, dependencies: app_needs)
