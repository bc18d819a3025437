test('cli', python, args: [files('test-cli.py'), wyrm_cli], suite: 'cli', kwargs: tap)
