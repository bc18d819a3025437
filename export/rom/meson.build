export_sources += files('wyrm-backdrop-screen.c', 'wyrm-program.c', 'wyrm-stella-guess.c')
export_sources += custom_target(
  input: assembler,
  output: ['wyrm-assembled.h', 'wyrm-assembled.c'],
  command: [python, '@INPUT@', dasm.full_path(), '@OUTPUT@'],
  depend_files: assembly,
)
