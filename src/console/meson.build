console_lib = static_library('wyrm-console', 'wyrm-names.c', include_directories: includes)
console_dep = declare_dependency(link_with: console_lib, include_directories: includes)
