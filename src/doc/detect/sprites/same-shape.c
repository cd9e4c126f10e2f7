#include "doc/detect/sprites/same-shape.h"

#include "doc/detect/sprites/notches.h"

/* Bounds the work, since each shape is tried at each corner. */
#define MAX_SHAPES 96

/* How many pixels a cut may be from the true edge. */
#define MAX_SLIP 3

typedef struct
{
  NfRect model;
  GArray *copies; /* of NfRect, the model among them */
} Shape;

typedef struct
{
  const NfImage *image;
  NfRect box;
} Sheet;

static int
alpha_at (const Sheet *sheet, int x, int y)
{
  return nf_image_at (sheet->image, sheet->box.x + x, sheet->box.y + y)->a;
}

static gboolean
are_alike (int a, int b, int slack)
{
  return ABS (a - b) <= slack + MAX (a, b) / 8;
}

/* A square corner says nothing of where a sprite ends: half a pill would match a whole one.
 * And a very faint shape would match empty space. */
static gboolean
is_distinct (const Sheet *sheet, NfRect r)
{
  for (int corner = 0; corner < 4; corner++)
    if (alpha_at (sheet, r.x + corner % 2 * (r.w - 1), r.y + corner / 2 * (r.h - 1)) == 255)
      return FALSE;
  for (int x = 0; x < r.w; x++)
    if (alpha_at (sheet, r.x + x, r.y + r.h / 2) > 2 * NF_OBVIOUS)
      return MIN (r.w, r.h) >= NF_MIN_SPRITE;
  return FALSE;
}

static gboolean
is_inside (const Sheet *sheet, NfRect r)
{
  return r.x >= 0 && r.y >= 0 && r.x + r.w <= sheet->box.w && r.y + r.h <= sheet->box.h;
}

gint64
nf_count_unmirrored (const NfImage *image, NfRect rect, NfDirection along, int slack, gint64 limit)
{
  const Sheet sheet = { image, rect };
  gint64 count = 0;

  for (int y = 0; y < rect.h; y++)
    for (int x = 0; x < rect.w; x++)
      {
        const int mirrored = along == NF_ACROSS ? alpha_at (&sheet, rect.w - 1 - x, y)
                                                : alpha_at (&sheet, x, rect.h - 1 - y);

        if (!are_alike (alpha_at (&sheet, x, y), mirrored, slack) && ++count == limit)
          return count;
      }
  return count;
}

static gboolean
is_symmetric (const Sheet *sheet, NfRect r, NfDirection along)
{
  const NfRect rect = { sheet->box.x + r.x, sheet->box.y + r.y, r.w, r.h };

  return nf_count_unmirrored (sheet->image, rect, along, NF_CURVE_SLACK, 1) == 0;
}

/* A part that a few more lines would make symmetric has lost them to its neighbour. */
static NfRect
complete (const Sheet *sheet, NfRect part, NfDirection along)
{
  const int length = nf_rect_length (part, along);

  for (int slip = 0; slip <= MAX_SLIP; slip++)
    for (int end = 0; end < 2; end++)
      {
        const NfRect whole =
          nf_band_rect ((NfBand){ -end * slip, length + (1 - end) * slip }, part, along);

        if (is_inside (sheet, whole) && is_symmetric (sheet, whole, along))
          return whole;
      }
  return part;
}

static gboolean
is_copy (const Sheet *sheet, NfRect model, NfRect other)
{
  if (other.w != model.w || other.h != model.h || !is_inside (sheet, other))
    return FALSE;
  /* The outer rows differ soonest, so the rows are taken from both ends in turn. */
  for (int i = 0; i < model.h; i++)
    {
      const int y = i % 2 == 0 ? i / 2 : model.h - 1 - i / 2;

      for (int x = 0; x < model.w; x++)
        if (!are_alike (alpha_at (sheet, model.x + x, model.y + y),
                        alpha_at (sheet, other.x + x, other.y + y), NF_CURVE_SLACK))
          return FALSE;
    }
  return TRUE;
}

static void
try_place (const Sheet *sheet, Shape *shape, GHashTable *found, int x, int y)
{
  const NfRect place = { x, y, shape->model.w, shape->model.h };
  gpointer key = GINT_TO_POINTER (y * sheet->box.w + x);

  if (!g_hash_table_contains (found, key) && is_copy (sheet, shape->model, place))
    {
      g_hash_table_add (found, key);
      g_array_append_val (shape->copies, place);
    }
}

static Shape
find_copies (const Sheet *sheet, NfRect model, const GArray *parts)
{
  g_autoptr (GHashTable) found = g_hash_table_new (NULL, NULL);
  Shape shape = { model, g_array_new (FALSE, FALSE, sizeof (NfRect)) };

  try_place (sheet, &shape, found, model.x, model.y);
  for (guint i = 0; i < parts->len; i++)
    {
      const NfRect part = g_array_index (parts, NfRect, i);

      for (int corner = 0; corner < 4; corner++)
        try_place (sheet, &shape, found, part.x + corner % 2 * (part.w - model.w),
                   part.y + corner / 2 * (part.h - model.h));
    }
  for (guint i = 0; i < shape.copies->len; i++)
    {
      const NfRect copy = g_array_index (shape.copies, NfRect, i);

      for (int way = -1; way <= 1; way += 2)
        {
          try_place (sheet, &shape, found, copy.x + way * copy.w, copy.y);
          try_place (sheet, &shape, found, copy.x, copy.y + way * copy.h);
        }
    }
  return shape;
}

static void
clear_shape (gpointer data)
{
  g_array_unref (((Shape *) data)->copies);
}

static gboolean
is_known (const Sheet *sheet, const GArray *shapes, NfRect part)
{
  for (guint i = 0; i < shapes->len; i++)
    if (is_copy (sheet, g_array_index (shapes, Shape, i).model, part))
      return TRUE;
  return FALSE;
}

/* Each copy past the first is evidence, so one sprite counts for more than two that are joined, and
 * a whole one for more than a piece of it. */
static gint64
weigh (const Shape *shape)
{
  return nf_rect_area (shape->model) * (shape->copies->len - 1);
}

static gint
compare_shapes (gconstpointer a, gconstpointer b)
{
  return (weigh (a) < weigh (b)) - (weigh (a) > weigh (b));
}

/* Marks `rect` in `taken`, which has a byte for each pixel, unless a part of it is marked. */
static gboolean
claim (const Sheet *sheet, guint8 *taken, NfRect rect)
{
  for (int y = rect.y; y < rect.y + rect.h; y++)
    if (memchr (taken + (size_t) y * sheet->box.w + rect.x, TRUE, rect.w) != NULL)
      return FALSE;
  for (int y = rect.y; y < rect.y + rect.h; y++)
    memset (taken + (size_t) y * sheet->box.w + rect.x, TRUE, rect.w);
  return TRUE;
}

GArray *
nf_find_same_shapes (const NfImage *image, NfRect box, const GArray *parts)
{
  const Sheet sheet = { image, box };
  g_autoptr (GArray) shapes = g_array_new (FALSE, FALSE, sizeof (Shape));
  g_autofree guint8 *taken = g_new0 (guint8, nf_rect_area (box));
  GArray *matches = g_array_new (FALSE, FALSE, sizeof (NfRect));

  g_array_set_clear_func (shapes, clear_shape);
  for (guint i = 0; i < parts->len && shapes->len < MAX_SHAPES; i++)
    {
      const NfRect part =
        complete (&sheet, complete (&sheet, g_array_index (parts, NfRect, i), NF_ACROSS), NF_DOWN);

      if (is_distinct (&sheet, part) && !is_known (&sheet, shapes, part))
        {
          const Shape shape = find_copies (&sheet, part, parts);

          g_array_append_val (shapes, shape);
        }
    }
  g_array_sort (shapes, compare_shapes);
  for (guint i = 0; i < shapes->len; i++)
    {
      const GArray *copies = g_array_index (shapes, Shape, i).copies;

      for (guint k = 0; k < copies->len && copies->len > 1; k++)
        if (claim (&sheet, taken, g_array_index (copies, NfRect, k)))
          g_array_append_vals (matches, &g_array_index (copies, NfRect, k), 1);
    }
  return matches;
}
