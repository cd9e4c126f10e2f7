#include "doc/detect/sprites/sprites.h"

#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/detect/sprites/components.h"
#include "doc/detect/sprites/overlaps.h"
#include "doc/detect/sprites/touching.h"

/* NULL stands for far too many. */
static gboolean
check_count (const GArray *rects, GError **error)
{
  return (rects != NULL && rects->len <= NF_MAX_SLICES) ||
         nf_fail (error, NF_ERROR_LIMIT, _ ("there are more sprites than the limit of %d slices"),
                  NF_MAX_SLICES);
}

static gboolean
is_blank (const NfImage *image, NfRect rect)
{
  for (int y = rect.y; y < rect.y + rect.h; y++)
    for (int x = rect.x; x < rect.x + rect.w; x++)
      if (nf_image_at (image, x, y)->a != 0)
        return FALSE;
  return TRUE;
}

static gint
compare_lefts (gconstpointer a, gconstpointer b)
{
  return ((const NfRect *) a)->x - ((const NfRect *) b)->x;
}

static void
read_row (int y, guint8 *flags, gconstpointer data)
{
  const NfImage *image = data;

  nf_flag_ink (nf_image_at (image, 0, y), image->width, 1, flags);
}

static NfRect
middle_of (NfRect r)
{
  return (NfRect){ r.x + r.w / 4, r.y + r.h / 4, r.w - r.w / 4 * 2, r.h - r.h / 4 * 2 };
}

/* The size that covers the most of the sheet, among those that several sprites have. */
static NfRect
find_usual_size (GArray *sprites)
{
  const NfRect *rects = (const NfRect *) sprites->data;
  NfRect usual = { 0 };
  gint64 most = 0;

  g_array_sort (sprites, nf_rect_compare_sizes);
  for (guint first = 0, i = 1; i < sprites->len; i++)
    if (nf_rect_compare_sizes (&rects[first], &rects[i]) != 0)
      first = i;
    else if (nf_rect_area (rects[i]) * (i - first) > most)
      {
        usual = rects[i];
        most = nf_rect_area (usual) * (i - first);
      }
  return usual;
}

/* Whether ink reaches each side of `r` and crosses none, round an empty middle. */
static gboolean
is_frame (const NfImage *image, NfRect r)
{
  const NfRect sides[] = { { r.x, r.y + r.h - 1, r.w, 1 },
                           { r.x + r.w - 1, r.y, 1, r.h },
                           { r.x, r.y, r.w, 1 },
                           { r.x, r.y, 1, r.h } };
  const NfSize outward[] = { { 0, 1 }, { 1, 0 }, { 0, -1 }, { -1, 0 } };

  if (!nf_image_contains (image, r))
    return FALSE;
  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      const NfRect beyond = { sides[i].x + outward[i].w, sides[i].y + outward[i].h, sides[i].w,
                              sides[i].h };

      if (is_blank (image, sides[i]) ||
          (nf_image_contains (image, beyond) && !is_blank (image, beyond)))
        return FALSE;
    }
  return is_blank (image, middle_of (r));
}

/* A frame made only of loose pieces has no box of its own. The other sprites show its size. */
static void
join_broken_frames (const NfImage *image, GArray *sprites)
{
  const NfRect usual = find_usual_size (sprites);
  NfRect *rects = (NfRect *) sprites->data;

  g_array_sort (sprites, nf_rect_compare_tops);
  for (guint i = 0; i < sprites->len; i++)
    {
      const NfRect frame = { rects[i].x, rects[i].y, usual.w, usual.h };

      if (rects[i].w == 0 || rects[i].w >= frame.w || rects[i].h >= frame.h ||
          !is_frame (image, frame))
        continue;
      /* A piece that has been joined is marked by having no width. */
      for (guint k = i; k < sprites->len && rects[k].y < frame.y + frame.h; k++)
        if (nf_rect_area (nf_rect_intersect (rects[k], frame)) > 0)
          rects[k].w = 0;
      rects[i] = frame;
    }
  for (guint i = sprites->len; i-- > 0;)
    if (rects[i].w == 0)
      g_array_remove_index_fast (sprites, i);
}

/* Sprites that one level line would cross make a row, however they are aligned. */
static void
sort_for_reading (GArray *sprites)
{
  NfRect *rects = (NfRect *) sprites->data;

  g_array_sort (sprites, nf_rect_compare_tops);
  for (guint from = 0, to = 0; from < sprites->len; from = to)
    {
      for (int bottom = G_MAXINT; to < sprites->len && rects[to].y < bottom; to++)
        bottom = MIN (bottom, rects[to].y + rects[to].h);
      qsort (rects + from, to - from, sizeof (NfRect), compare_lefts);
    }
}

GArray *
nf_detect_sprites (const NfImage *image, GError **error)
{
  g_autoptr (GArray) boxes =
    nf_find_clusters ((NfSize){ image->width, image->height }, read_row, image);
  g_autoptr (GArray) sprites = g_array_new (FALSE, FALSE, sizeof (NfRect));

  if (!check_count (boxes, error))
    return NULL;
  for (guint i = 0; i < boxes->len; i++)
    nf_split_touching (image, g_array_index (boxes, NfRect, i), sprites);
  nf_settle_overlaps (sprites);
  join_broken_frames (image, sprites);
  sort_for_reading (sprites);
  return check_count (sprites, error) ? g_steal_pointer (&sprites) : NULL;
}

GArray *
nf_detect_cells (const NfImage *image, NfGrid grid, GError **error)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (NfRect));
  const gint64 step_x = (gint64) grid.cell.w + grid.spacing;
  const gint64 step_y = (gint64) grid.cell.h + grid.spacing;

  if (grid.cell.w < 1 || grid.cell.h < 1 || grid.margin < 0 || grid.spacing < 0)
    {
      nf_fail (error, NF_ERROR_INVALID,
               _ ("a grid needs cells of at least one pixel, and no negative margin or spacing"));
      return NULL;
    }
  for (gint64 y = grid.margin; y + grid.cell.h <= image->height && cells->len <= NF_MAX_SLICES;
       y += step_y)
    for (gint64 x = grid.margin; x + grid.cell.w <= image->width; x += step_x)
      {
        const NfRect cell = { (int) x, (int) y, grid.cell.w, grid.cell.h };

        if (!is_blank (image, cell))
          g_array_append_val (cells, cell);
      }
  return check_count (cells, error) ? g_steal_pointer (&cells) : NULL;
}

/* Whether the parts stand round an empty middle and reach every corner, as dashes or brackets do.
 */
static gboolean
is_broken_frame (const NfImage *image, const GArray *sprites, NfRect all)
{
  const NfRect middle = middle_of (all);
  gboolean top_left = FALSE, top_right = FALSE, bottom_left = FALSE, bottom_right = FALSE;

  for (guint i = 0; i < sprites->len; i++)
    {
      const NfRect r = g_array_index (sprites, NfRect, i);
      const gboolean left = r.x<middle.x, right = r.x + r.w> middle.x + middle.w;
      const gboolean top = r.y<middle.y, bottom = r.y + r.h> middle.y + middle.h;

      top_left |= top && left;
      top_right |= top && right;
      bottom_left |= bottom && left;
      bottom_right |= bottom && right;
    }
  return top_left && top_right && bottom_left && bottom_right && is_blank (image, middle);
}

/* Whether the parts other than `panel` are small, and either specks or balanced about it. */
static gboolean
is_ornamented (const GArray *sprites, NfRect panel, NfRect all)
{
  const double slack = MAX (all.w, all.h) / 32.0;
  double area = 0;
  double lean_x = 0;
  double lean_y = 0;

  for (guint i = 0; i < sprites->len; i++)
    {
      const NfRect r = g_array_index (sprites, NfRect, i);
      const double weight = nf_rect_equal (r, panel) ? 0 : nf_rect_area (r);

      area += weight;
      lean_x += weight * (2 * (r.x - panel.x) + r.w - panel.w);
      lean_y += weight * (2 * (r.y - panel.y) + r.h - panel.h);
    }
  return 32 * area < nf_rect_area (panel) ||
         (3 * area < nf_rect_area (panel) && MIN (ABS (lean_x), ABS (lean_y)) <= slack * area);
}

guint
nf_detect_sheet (const NfImage *image)
{
  g_autoptr (GArray) sprites = nf_detect_sprites (image, NULL);
  NfRect largest = { 0 };
  NfRect all = { 0 };

  if (sprites == NULL || sprites->len < 2)
    return 0;
  for (guint i = 0; i < sprites->len; i++)
    {
      const NfRect sprite = g_array_index (sprites, NfRect, i);

      all = nf_rect_union (all, sprite);
      if (nf_rect_area (sprite) > nf_rect_area (largest))
        largest = sprite;
    }
  return is_ornamented (sprites, largest, all) || is_broken_frame (image, sprites, all)
           ? 0
           : sprites->len;
}
