palette_table = custom_target(
  input: meson.project_source_root() / 'data/palettes.tsv',
  output: 'wyrm-palette-table.inc',
  command: ['awk', 'NR > 1 { print "{ 0x" $2 ", 0x" $3 ", 0x" $4 " }," }', '@INPUT@'],
  capture: true,
)

tv_lib = static_library('tv',
  'wyrm-color.c', 'wyrm-palette.c', 'wyrm-phosphor.c', 'wyrm-tv.c', palette_table,
  include_directories: includes, dependencies: [gio, math])
tv_dep = declare_dependency(link_with: tv_lib, include_directories: includes,
  dependencies: [gio, math])
