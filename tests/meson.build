# Every test runs in the plain build. The sanitizer build leaves out the suite 'slow'.
test_env = environment({
  'G_TEST_SRCDIR': meson.project_source_root(),
  'G_TEST_BUILDDIR': meson.project_build_root(),
  'G_SLICE': 'always-malloc',
  'GSETTINGS_BACKEND': 'memory',
  'GIO_USE_VFS': 'local',
  'LC_ALL': 'C.UTF-8',
  'PYTHONDONTWRITEBYTECODE': '1',
  'WYRM_TEST_TRANSLATED': (localedir == meson.project_build_root() / 'po').to_string(),
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})
tap = {'env': test_env, 'protocol': 'tap', 'timeout': 300}

subdir('oracle')
subdir('support')

subdir('console')
subdir('model')
subdir('export')
subdir('solve')
subdir('flicker')
subdir('layout')
subdir('motion')
subdir('scene')
subdir('import')
subdir('app')
subdir('cli')
subdir('game')
subdir('gui')
subdir('fuzz')

foreach name : ['layers', 'links']
  test(name, python, args: files(name + '.py'), env: test_env)
endforeach

test('quick', python, args: files('quick.py'), env: test_env, suite: 'slow', timeout: 120)
