desk_lib = static_library('desk', 'wyrm-desk.c', dependencies: [workspace_dep, support_dep])

foreach name : ['drawing', 'random-edits', 'timeline']
  test(name,
    executable('test-' + name, 'test-' + name + '.c', link_with: desk_lib,
      dependencies: [workspace_dep, support_dep]),
    suite: 'workspace', kwargs: tap)
endforeach
