#include "doc/codecs/font.h"

#include <glib/gi18n.h>

#include "doc/base/path.h"

#define MAX_FONT_MIB 256
#define HEADER_SIZE 12

const char *const nf_font_suffixes[] = { ".ttf", ".otf", NULL };

const char *
nf_font_get_suffix (GBytes *font)
{
  static const char *const kinds[][2] = { { "\0\1\0\0", ".ttf" },
                                          { "true", ".ttf" },
                                          { "OTTO", ".otf" } };

  for (gsize i = 0; g_bytes_get_size (font) >= HEADER_SIZE && i < G_N_ELEMENTS (kinds); i++)
    if (memcmp (g_bytes_get_data (font, NULL), kinds[i][0], 4) == 0)
      return kinds[i][1];
  return NULL;
}

GBytes *
nf_font_read (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = nf_path_read (path, MAX_FONT_MIB, error);

  if (bytes == NULL || nf_font_get_suffix (bytes) != NULL)
    return g_steal_pointer (&bytes);
  nf_fail (error, NF_ERROR_UNSUPPORTED, _ ("this is not a TrueType or OpenType font"));
  nf_fail_in (error, path);
  return NULL;
}

gboolean
nf_is_font_name (const char *path)
{
  return nf_path_has_any_suffix (path, nf_font_suffixes);
}
