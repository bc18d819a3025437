foreach name : ['drawing', 'fitter', 'random-edits', 'rule-edits', 'selecting', 'steady', 'timeline']
  test(name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    suite: 'workspace', kwargs: tap)
endforeach
