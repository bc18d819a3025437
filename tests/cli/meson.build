foreach name : ['basic-export', 'cli', 'existing-kernel', 'locale', 'released', 'writing']
  test(name, python, args: [files('test-' + name + '.py'), wyrm_cli], depends: translations,
    suite: 'cli', kwargs: tap)
endforeach
# A sanitizer's own address space is far beyond these limits.
test('limits', python, args: [files('test-limits.py'), wyrm_cli], suite: ['cli', 'slow'],
  kwargs: tap)
