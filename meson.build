project('wyrm', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'org.wyrm.Wyrm'
datadir = get_option('prefix') / get_option('datadir')
localedir = get_option('prefix') / get_option('localedir')

add_project_arguments(
  '-Wno-unused-parameter', '-Wshadow', '-Wmissing-prototypes', '-Wformat=2',
  '-Wno-format-nonliteral', '-Wvla',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74', '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8', '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2', '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  '-DGETTEXT_PACKAGE="wyrm"',
  '-DWYRM_APP_ID="@0@"'.format(app_id),
  '-DWYRM_VERSION="@0@"'.format(meson.project_version()),
  '-DWYRM_LOCALEDIR="@0@"'.format(localedir),
  language: 'c',
)

# Headers are included by folder: "model/wyrm-document.h", "export/wyrm-tables.h".
includes = include_directories('.', 'src')

math = cc.find_library('m')
gio = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
jansson = dependency('jansson', include_type: 'system')
pixbuf = dependency('gdk-pixbuf-2.0', include_type: 'system')
giflib = cc.find_library('gif', has_headers: 'gif_lib.h')
adwaita = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
dasm = find_program('dasm')
python = find_program('/usr/bin/python3')

# Precompiled headers, for the targets with many files. tools/tidy.py leaves them out, and so finds
# any #include whose absence they hide.
gio_pch = meson.project_source_root() / 'src/gio-pch.h'
adwaita_pch = meson.project_source_root() / 'ui/adwaita-pch.h'

# In the order of their dependencies; tests/layers.py refuses an include against it.
subdir('src/console')
subdir('src/tv')
subdir('src/model')
subdir('src/solve')
subdir('src/solve/fit')
subdir('src/flicker')
subdir('src/edit')
subdir('src/import')
subdir('export')
subdir('src/app')
subdir('src/cli')
subdir('po')
subdir('data')
subdir('ui')

# The guide lies beside the editor's folder in the build, as it does once it is installed.
guide = custom_target(
  output: 'share',
  depfile: 'share.d',
  command: [python, files('data/build-guide.py'), find_program('cmark-gfm'),
    meson.project_source_root(), '@OUTPUT@', '@DEPFILE@'],
  install: true,
  install_dir: '',
)

if get_option('tests')
  subdir('tests')
  subdir('bench')
endif
