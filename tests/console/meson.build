console_tests = {
  'console': {'sources': [], 'suite': ['console']},
  'trace': {'sources': [], 'suite': ['console']},
  'stella': {'sources': ['wyrm-programs.c'], 'suite': ['console', 'slow']},
}

foreach name, spec : console_tests
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name), 'wyrm-kernel.c', spec['sources'],
      dependencies: oracle_dep,
    ),
    suite: spec['suite'], kwargs: tap,
  )
endforeach
