# A command NAME is the WyrmCliCommand wyrm_command_NAME, in wyrm-cli-NAME.c.
cli_commands = [
  'export',
  'import',
  'link',
  'write-back',
  'render',
  'check',
  'play',
  'flicker',
  'bench',
]

cli_sources = ['wyrm-cli.c', 'wyrm-cli-import-picture.c', 'wyrm-cli-import-source.c',
  'wyrm-cli-options.c', 'wyrm-cli-output.c']
cli_list = ''
foreach command : cli_commands
  cli_sources += 'wyrm-cli-@0@.c'.format(command)
  cli_list += 'COMMAND(@0@)'.format(command.underscorify())
endforeach

wyrm_cli = executable('wyrm-cli', cli_sources,
  c_args: '-DWYRM_COMMANDS=' + cli_list,
  c_pch: gio_pch,
  dependencies: app_dep,
  install: true,
)
