# ./dev translate keeps the template and the translations up to date.
translations = i18n.gettext('wyrm')[0]
