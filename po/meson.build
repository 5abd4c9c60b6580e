import('i18n').gettext('muster')
