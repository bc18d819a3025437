foreach name : ['optimal', 'painting', 'rules']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    suite: 'solve', kwargs: tap)
endforeach
