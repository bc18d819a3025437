benchmark('list-tables', python, args: [files('list-tables.py'), wyrm_cli], timeout: 300)
