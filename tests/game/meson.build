test('game', executable('test-game-session', 'test-game-session.c', dependencies: support_dep),
  suite: 'game', kwargs: tap)
test('game-link', python, args: [files('test-link.py'), wyrm_cli], suite: 'game', kwargs: tap)
test('game-generated', python, args: [files('test-generated.py'), wyrm_cli],
  suite: ['game', 'slow'], kwargs: tap)
