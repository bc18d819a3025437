foreach name : ['optimal', 'painting']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: [fit_dep, support_dep]),
    suite: name == 'optimal' ? ['solve', 'slow'] : 'solve', kwargs: tap)
endforeach
