catalogues = i18n.gettext(
  meson.project_name(),
  preset: 'glib',
  # Line numbers would change the catalogues with every edit of the source.
  args: ['--add-location=file', '--add-comments=Translators:'],
)[0]
