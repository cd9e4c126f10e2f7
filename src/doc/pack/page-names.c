#include "doc/pack/page-names.h"

#include "doc/base/error.h"
#include "doc/base/names.h"
#include "doc/base/path.h"
#include "doc/codecs/png/png-codec.h"

#define PAGE_MARK "-page"

char *
nf_pack_name_level (const char *stem, guint level)
{
  return level > 0 ? g_strdup_printf ("%s-mip%u", stem, level) : g_strdup (stem);
}

char *
nf_pack_name_page (const char *stem, guint index)
{
  return g_strdup_printf ("%s" PAGE_MARK "%u", stem, index + 1);
}

gboolean
nf_pack_is_page (const char *path)
{
  const char *mark = g_strrstr (path, PAGE_MARK);
  const char *number = mark != NULL ? mark + strlen (PAGE_MARK) : "";
  const gboolean has_name =
    g_ascii_isdigit (*number) && g_str_equal (number + strspn (number, G_CSET_DIGITS), ".png");
  g_autoptr (GBytes) bytes = has_name ? nf_path_read (path, NF_MAX_BINARY_MIB, NULL) : NULL;

  return bytes != NULL && nf_png_is_ours (bytes);
}

static gboolean
has_page_of (const GPtrArray *paths, const char *stem)
{
  g_autofree char *start = g_strconcat (stem, PAGE_MARK, NULL);
  const gsize length = strlen (start);

  for (guint i = 0; i < paths->len; i++)
    {
      g_autofree char *name = g_filename_display_basename (paths->pdata[i]);

      if (g_ascii_strncasecmp (name, start, length) == 0 && g_ascii_isdigit (name[length]))
        return TRUE;
    }
  return FALSE;
}

char *
nf_pack_choose_page_stem (const NfProject *level)
{
  g_autofree char *sanitized = nf_sanitize_file (level->stem);
  GString *stem = g_string_new (sanitized);

  while (has_page_of (level->inputs, stem->str))
    g_string_append (stem, "-packed");
  return g_string_free (stem, FALSE);
}
