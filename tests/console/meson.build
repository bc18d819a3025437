foreach name : ['console', 'trace', 'stella']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    suite: name == 'stella' ? ['console', 'slow'] : 'console', kwargs: tap)
endforeach
