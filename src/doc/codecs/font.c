#include "doc/codecs/font.h"

#include <glib/gi18n.h>

#include "doc/base/path.h"
#include "doc/base/rect.h"

#define MAX_FONT_MIB 256
#define HEADER_SIZE 12
#define TABLE_ENTRY_SIZE 16
#define MIN_PIXEL_SIZE 5
#define MAX_PIXEL_SIZE 32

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

/* A big-endian number, or 0 past the end. */
static gsize
read_u16 (GBytes *font, gsize offset)
{
  const guint8 *bytes = g_bytes_get_region (font, 1, offset, 2);

  return bytes != NULL ? (gsize) bytes[0] << 8 | bytes[1] : 0;
}

/* Where the table starts, or 0. */
static gsize
find_table (GBytes *font, const char *tag)
{
  for (gsize i = 0; i < read_u16 (font, 4); i++)
    {
      const gsize entry = HEADER_SIZE + i * TABLE_ENTRY_SIZE;
      const char *name = g_bytes_get_region (font, 1, entry, TABLE_ENTRY_SIZE);

      if (name != NULL && memcmp (name, tag, 4) == 0)
        return read_u16 (font, entry + 8) << 16 | read_u16 (font, entry + 10);
    }
  return 0;
}

/* A pixel divides the em, the bounds of all glyphs, and how far each one advances. The first few
 * glyphs are placeholders, which font editors make to measures of their own. */
int
nf_font_guess_size (GBytes *font, int fallback)
{
  const gsize head = find_table (font, "head"), metrics = find_table (font, "hmtx");
  const gsize n_metrics = read_u16 (font, find_table (font, "hhea") + 34);
  const int em = (int) read_u16 (font, head + 18);
  int pixel = em;

  if (head == 0 || metrics == 0 || em == 0)
    return fallback;
  for (gsize side = 0; side < 4; side++)
    pixel = nf_common_divisor (pixel, ABS ((gint16) read_u16 (font, head + 36 + 2 * side)));
  for (gsize glyph = 3; glyph < n_metrics; glyph++)
    pixel = nf_common_divisor (pixel, (int) read_u16 (font, metrics + 4 * glyph));
  return em / pixel >= MIN_PIXEL_SIZE && em / pixel <= MAX_PIXEL_SIZE ? em / pixel : fallback;
}
