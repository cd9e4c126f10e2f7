#include "doc/detect/sprites/components.h"

#include "doc/base/error.h"

/* Bounds the memory that a sheet of specks can take. */
#define MAX_PARTS (1 << 21)

/* The side of the squares by which boxes are looked up. */
#define CELL 64

/* A part this large that had to be cut free is a sprite, even in the box of another. */
#define MIN_CUT_SIDE 12

/* Parts are numbered from 1 as they appear. They form a union-find, whose roots hold the boxes. */
typedef struct
{
  NfRect box;
  guint parent;
  gboolean is_cut; /* from a neighbour that it touches */
} Part;

/* Each array has a blank pixel before the first and after the last. */
typedef struct
{
  guint8 *flags;
  guint *labels;
} Row;

void
nf_flag_ink (const NfColor *pixels, int count, int threshold, guint8 *flags)
{
  for (int i = 0; i < count; i++)
    flags[i] = pixels[i].a >= threshold ? NF_PIXEL_INK : pixels[i].a > 0 ? NF_PIXEL_FAINT : 0;
}

static Part *
part_at (GArray *parts, guint label)
{
  return &g_array_index (parts, Part, label);
}

static guint
find_root (GArray *parts, guint label)
{
  while (part_at (parts, label)->parent != label)
    {
      Part *part = part_at (parts, label);

      /* Path halving keeps later searches short. */
      part->parent = part_at (parts, part->parent)->parent;
      label = part->parent;
    }
  return label;
}

/* Joins the root `a` with `b`, and returns their root. */
static guint
join (GArray *parts, guint a, guint b)
{
  const guint other = find_root (parts, b);
  const guint root = MIN (a, other);

  part_at (parts, root)->box = nf_rect_union (part_at (parts, a)->box, part_at (parts, other)->box);
  part_at (parts, root)->is_cut |= part_at (parts, MAX (a, other))->is_cut;
  part_at (parts, MAX (a, other))->parent = root;
  return root;
}

/* Joins the part `label` with `other`. Either may be 0, for none. */
static guint
touch (GArray *parts, guint label, guint other)
{
  if (other == 0 || other == label)
    return label;
  return label == 0 ? find_root (parts, other) : join (parts, label, other);
}

/* The part that a diagonal leads to from `x` to `beside` above. It counts only past clear
 * pixels, or it would get round the end of a cut, or across the fringes of two curves. */
static guint
find_diagonal (const Row *above, const Row *row, int x, int beside)
{
  return above->labels[x] == 0 && row->flags[beside] == 0 ? above->labels[beside] : 0;
}

/* Labels a run of ink, joining it to what it touches above. */
static void
label_run (GArray *parts, const Row *above, Row *row, NfRect run)
{
  const int last = run.x + run.w - 1;
  gboolean is_cut = ((row->flags[run.x] | row->flags[last + 1]) & NF_PIXEL_CUT_LEFT) != 0;
  guint label = touch (parts, 0, find_diagonal (above, row, run.x, run.x - 1));

  for (int x = run.x; x <= last; x++)
    if ((row->flags[x] & NF_PIXEL_CUT_ABOVE) != 0)
      {
        part_at (parts, find_root (parts, above->labels[x]))->is_cut = TRUE;
        is_cut = TRUE;
      }
    else
      label = touch (parts, label, above->labels[x]);
  label = touch (parts, label, find_diagonal (above, row, last, last + 1));

  if (label == 0)
    {
      label = parts->len;
      g_array_append_vals (parts, &(Part){ .parent = label }, 1);
    }
  part_at (parts, label)->box = nf_rect_union (part_at (parts, label)->box, run);
  part_at (parts, label)->is_cut |= is_cut;
  for (int x = run.x; x <= last; x++)
    row->labels[x] = label;
}

static void
label_row (GArray *parts, const Row *above, Row *row, int width, int y)
{
  memset (row->labels, 0, sizeof (guint) * width);
  for (int from = 0, to = 1; from < width; from = to++)
    if ((row->flags[from] & NF_PIXEL_INK) != 0)
      {
        while ((row->flags[to] & (NF_PIXEL_INK | NF_PIXEL_CUT_LEFT)) == NF_PIXEL_INK)
          to++;
        label_run (parts, above, row, (NfRect){ from, y, to - from, 1 });
      }
}

/* An array of Part, or NULL past the limit. */
static GArray *
label_rows (NfSize size, NfRowFunc read_row, gconstpointer data)
{
  const int stride = size.w + 2;
  g_autoptr (GArray) parts = g_array_new (FALSE, TRUE, sizeof (Part));
  g_autofree guint8 *flags = g_new0 (guint8, stride);
  g_autofree guint *labels = g_new0 (guint, 2 * stride);
  Row rows[] = { { flags + 1, labels + 1 }, { flags + 1, labels + stride + 1 } };

  g_array_set_size (parts, 1);
  for (int y = 0; y < size.h; y++)
    {
      read_row (y, flags + 1, data);
      label_row (parts, &rows[(y + 1) % 2], &rows[y % 2], size.w, y);
      if (parts->len > MAX_PARTS)
        return NULL;
    }
  return g_steal_pointer (&parts);
}

/* Drops the parts that were joined to others, and the unused part 0. */
static void
keep_roots (GArray *parts)
{
  guint kept = 0;

  for (guint label = 1; label < parts->len; label++)
    if (part_at (parts, label)->parent == label)
      *part_at (parts, kept++) = *part_at (parts, label);
  g_array_set_size (parts, kept);
}

static GArray *
list_boxes (GArray *parts)
{
  GArray *boxes = g_array_new (FALSE, FALSE, sizeof (NfRect));

  for (guint i = 0; i < parts->len; i++)
    g_array_append_val (boxes, part_at (parts, i)->box);
  return boxes;
}

/* Sweeps down the boxes, and joins each to those that are still open in its columns. */
static gboolean
join_overlaps (GArray *parts, int width)
{
  g_autofree guint *latest = g_new0 (guint, width);
  gboolean joined = FALSE;

  for (guint label = 1; label < parts->len; label++)
    {
      const Part part = *part_at (parts, label);

      for (int x = part.box.x; part.parent == label && x < part.box.x + part.box.w; x++)
        {
          const guint root = find_root (parts, label);
          const guint other = find_root (parts, latest[x]);
          const NfRect box = part_at (parts, other)->box;

          if (other != root && box.y + box.h > part.box.y)
            {
              join (parts, root, other);
              joined = TRUE;
            }
          latest[x] = label;
        }
    }
  return joined;
}

GArray *
nf_find_clusters (NfSize size, NfRowFunc read_row, gconstpointer data)
{
  g_autoptr (GArray) parts = label_rows (size, read_row, data);

  if (parts == NULL)
    return NULL;
  while (join_overlaps (parts, size.w))
    continue;
  keep_roots (parts);
  return list_boxes (parts);
}

static gint
compare_areas (gconstpointer a, gconstpointer b)
{
  return (gint) (nf_rect_area (((const Part *) b)->box) - nf_rect_area (((const Part *) a)->box));
}

static gboolean
belongs_to (const Part *part, NfRect host)
{
  const gint64 shared = nf_rect_area (nf_rect_intersect (host, part->box));

  if (!part->is_cut)
    return shared > 0;
  return MIN (part->box.w, part->box.h) < MIN_CUT_SIDE && 2 * shared > nf_rect_area (part->box);
}

/* The squares that `box` reaches. */
static NfRect
find_cells (NfRect box)
{
  const NfRect first = { box.x / CELL, box.y / CELL, 1, 1 };

  return nf_rect_union (first, (NfRect){ (box.x + box.w) / CELL, (box.y + box.h) / CELL, 1, 1 });
}

static NfRect *
find_host (const GPtrArray *cells, int columns, const Part *part)
{
  const NfRect range = find_cells (part->box);

  for (int y = range.y; y < range.y + range.h; y++)
    for (int x = range.x; x < range.x + range.w; x++)
      for (const GSList *link = cells->pdata[y * columns + x]; link != NULL; link = link->next)
        if (belongs_to (part, *(NfRect *) link->data))
          return link->data;
  return NULL;
}

static void
add_host (GPtrArray *cells, int columns, NfRect *host)
{
  const NfRect range = find_cells (*host);

  for (int y = range.y; y < range.y + range.h; y++)
    for (int x = range.x; x < range.x + range.w; x++)
      cells->pdata[y * columns + x] = g_slist_prepend (cells->pdata[y * columns + x], host);
}

/* Goes from the largest part to the smallest, and keeps those that no earlier one takes in. */
static void
absorb_loose_parts (GArray *parts, NfSize size)
{
  const int columns = size.w / CELL + 1;
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func ((GDestroyNotify) g_slist_free);
  guint kept = 0;

  g_ptr_array_set_size (cells, columns * (size.h / CELL + 1));
  g_array_sort (parts, compare_areas);
  for (guint i = 0; i < parts->len && kept <= NF_MAX_SLICES; i++)
    {
      const Part part = *part_at (parts, i);
      NfRect *host = find_host (cells, columns, &part);

      if (host != NULL)
        *host = nf_rect_union (*host, part.box);
      else
        {
          *part_at (parts, kept) = part;
          add_host (cells, columns, &part_at (parts, kept++)->box);
        }
    }
  g_array_set_size (parts, kept);
}

GArray *
nf_find_components (NfSize size, NfRowFunc read_row, gconstpointer data)
{
  g_autoptr (GArray) parts = label_rows (size, read_row, data);

  if (parts == NULL)
    return NULL;
  keep_roots (parts);
  absorb_loose_parts (parts, size);
  return parts->len <= NF_MAX_SLICES ? list_boxes (parts) : NULL;
}
