#include "config.h"

#include "doc/base/locale.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "doc/base/system.h"

void
nf_locale_init (void)
{
  /* For a program that runs from its build folder. */
  const char *built = g_getenv ("NINEFOLD_LOCALEDIR");
  g_autofree char *installed = nf_system_locale_folder ();

  setlocale (LC_ALL, "");
  /* cJSON breaks in locales whose decimal mark is longer than a byte. */
  setlocale (LC_NUMERIC, "C");
  bindtextdomain (GETTEXT_PACKAGE, built != NULL ? built : installed);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
