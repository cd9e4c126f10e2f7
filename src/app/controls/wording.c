#include "app/controls/wording.h"

#include <glib/gi18n.h>

char *
nf_join_lines (const GPtrArray *lines, guint limit)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < MIN (lines->len, limit); i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", (const char *) lines->pdata[i]);
  if (lines->len > limit)
    {
      g_string_append_c (text, '\n');
      g_string_append_printf (text, ngettext ("…and %u more", "…and %u more", lines->len - limit),
                              lines->len - limit);
    }
  return g_string_free (text, FALSE);
}

char *
nf_abbreviate_path (const char *path)
{
  const char *home = g_get_home_dir ();
  const gsize length = strlen (home);
  const gboolean at_home =
    g_str_has_prefix (path, home) && (path[length] == '\0' || G_IS_DIR_SEPARATOR (path[length]));
  g_autofree char *short_path = at_home ? g_strconcat ("~", path + length, NULL) : g_strdup (path);

  return g_filename_display_name (short_path);
}

char *
nf_expand_path (const char *typed, const char *base)
{
  if (typed[0] == '~' && (typed[1] == '\0' || G_IS_DIR_SEPARATOR (typed[1])))
    return g_build_filename (g_get_home_dir (), typed + 1, NULL);
  return g_canonicalize_filename (typed, base);
}
