#include "config.h"

#include "doc/base/locale.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "doc/base/system.h"

static void
bind_libraries (const char *folder)
{
  static const char *const domains[] = { "glib20", "gtk40", "libadwaita" };

  /* GLib binds its own domain when it first translates something, so that has to be over. */
  g_free (g_format_size (0));
  for (gsize i = 0; i < G_N_ELEMENTS (domains); i++)
    bindtextdomain (domains[i], folder);
}

void
nf_locale_init (void)
{
  /* For a program that runs from its build folder. */
  const char *built = g_getenv ("NINEFOLD_LOCALEDIR");
  g_autofree char *bundled = nf_system_bundled_locale_folder ();
  const char *installed = bundled != NULL ? bundled : LOCALEDIR;

  setlocale (LC_ALL, "");
  /* cJSON breaks in locales whose decimal mark is longer than a byte. */
  setlocale (LC_NUMERIC, "C");
  bindtextdomain (GETTEXT_PACKAGE, built != NULL ? built : installed);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  if (bundled != NULL)
    bind_libraries (bundled);
}
