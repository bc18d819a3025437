ui_sources += files('wyrm-import-report.c')
