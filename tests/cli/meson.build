test('cli', python, args: [files('test-cli.py'), wyrm_cli], suite: 'cli', kwargs: tap)
# A sanitizer's own address space is far beyond these limits.
test('limits', python, args: [files('test-limits.py'), wyrm_cli], suite: ['cli', 'slow'],
  kwargs: tap)
