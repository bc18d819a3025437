# Every build compiles the targets, so that they cannot rot. Only ./dev fuzz links them.
fuzz_deps = [console_dep, export_dep, import_dep]

foreach name : ['console', 'document', 'picture', 'source']
  target = static_library('target-' + name, 'fuzz-' + name + '.c', dependencies: fuzz_deps)
  if cc.get_id() == 'clang'
    executable('fuzz-' + name, link_whole: target, dependencies: fuzz_deps,
      link_args: '-fsanitize=fuzzer', build_by_default: false)
  endif
endforeach
