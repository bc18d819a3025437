foreach name : ['scene-rom', 'tightest']
  benchmark(name, executable('bench-' + name, 'bench-' + name + '.c', dependencies: support_dep),
    timeout: 1200)
endforeach
