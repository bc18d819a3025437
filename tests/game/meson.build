test('game-session', executable('test-game-session', 'test-game-session.c', dependencies: support_dep),
  suite: 'game', kwargs: tap)
game_env = test_env
game_env.set('PYTHONPATH', meson.project_source_root() / 'tests/cli')
game_tap = tap + {'env': game_env}
test('game-link', python, args: [files('test-link.py'), wyrm_cli], suite: 'game', kwargs: game_tap)
test('game-generated', python, args: [files('test-generated.py'), wyrm_cli],
  suite: ['game', 'slow'], kwargs: game_tap)
