app_lib = static_library('app', 'wyrm-editor.c', dependencies: edit_dep)
app_dep = declare_dependency(link_with: app_lib, dependencies: edit_dep)

subdir('file')
subdir('preview')
subdir('workspace')
subdir('lab')
