#include "config.h"

#include "doc/detect/sprites.h"

#include <glib/gi18n.h>

#include "doc/error.h"

static gboolean
is_blank (const NfImage *image, NfRect rect)
{
  for (int y = rect.y; y < rect.y + rect.h; y++)
    for (int x = rect.x; x < rect.x + rect.w; x++)
      if (nf_image_at (image, x, y)->a != 0)
        return FALSE;
  return TRUE;
}

static GArray *
within_limit (GArray *rects, GError **error)
{
  if (rects->len <= NF_MAX_SLICES)
    return g_array_ref (rects);
  nf_fail (error, NF_ERROR_LIMIT, _("there are more sprites than the limit of %d"), NF_MAX_SLICES);
  return NULL;
}

static void
cut (const NfImage *image, NfRect r, gboolean rows, gboolean last, GArray *rects)
{
  const int n = rows ? r.h : r.w;

  for (int i = 0, from = 0; i <= n; i++)
    if (i == n || is_blank (image, rows ? (NfRect){ r.x, r.y + i, r.w, 1 }
                                        : (NfRect){ r.x + i, r.y, 1, r.h }))
      {
        const NfRect part = rows ? (NfRect){ r.x, r.y + from, r.w, i - from }
                                 : (NfRect){ r.x + from, r.y, i - from, r.h };

        if (i - from == n && last)
          g_array_append_val (rects, part);
        else if (i > from)
          cut (image, part, !rows, TRUE, rects);
        from = i + 1;
      }
}

GArray *
nf_detect_sprites (const NfImage *image, GError **error)
{
  g_autoptr (GArray) rects = g_array_new (FALSE, FALSE, sizeof (NfRect));

  cut (image, nf_image_bounds (image), TRUE, FALSE, rects);
  return within_limit (rects, error);
}

GArray *
nf_detect_cells (const NfImage *image, NfGrid grid, GError **error)
{
  g_autoptr (GArray) rects = g_array_new (FALSE, FALSE, sizeof (NfRect));
  NfRect cell = { grid.margin, grid.margin, grid.cell.w, grid.cell.h };

  for (; nf_image_contains (image, cell) && rects->len <= NF_MAX_SLICES;
       cell.y += cell.h + grid.spacing, cell.x = grid.margin)
    for (; nf_image_contains (image, cell); cell.x += cell.w + grid.spacing)
      if (!is_blank (image, cell))
        g_array_append_val (rects, cell);
  return within_limit (rects, error);
}

guint
nf_detect_sheet (const NfImage *image)
{
  g_autoptr (GArray) rects = nf_detect_sprites (image, NULL);

  return rects != NULL && rects->len > 1 ? rects->len : 0;
}
