foreach name : ['file', 'kinds', 'model', 'write']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    suite: 'model', kwargs: tap)
endforeach
