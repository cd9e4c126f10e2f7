#include "doc/detect/touching.h"

#include "doc/detect/contacts.h"

/* Smaller parts of one size are more likely the links of a chain than the sprites of a kit. */
#define MIN_SIDE 8

/* Beside those of NfPixelFlags. */
#define TAKEN (1 << 3)

/* In the order in which they may claim faint pixels. Shadows fall down and to the right. */
typedef enum
{
  BELOW,
  RIGHT,
  LEFT,
  ABOVE,
  N_SIDES
} Side;

typedef struct
{
  const NfImage *image;
  NfRect box;
  guint8 *flags; /* of each pixel of the box */
} Cluster;

static guint8 *
flags_at (const Cluster *cluster, int x, int y)
{
  return cluster->flags + (size_t) y * cluster->box.w + x;
}

static GArray *
find_parts (const Cluster *cluster, NfRowFunc read_row)
{
  return nf_find_parts ((NfSize){ cluster->box.w, cluster->box.h }, read_row, cluster);
}

static void
read_ink_row (int y, guint8 *flags, gconstpointer data)
{
  const Cluster *cluster = data;

  nf_flag_ink (nf_image_at (cluster->image, cluster->box.x, cluster->box.y + y), cluster->box.w, 1,
               flags);
}

static void
read_solid_row (int y, guint8 *flags, gconstpointer data)
{
  const Cluster *cluster = data;

  nf_flag_ink (nf_image_at (cluster->image, cluster->box.x, cluster->box.y + y), cluster->box.w,
               NF_SOLID, flags);
  for (int x = 0; x < cluster->box.w; x++)
    flags[x] |= *flags_at (cluster, x, y);
}

static void
take (const Cluster *cluster, NfRect rect)
{
  for (int y = rect.y; y < rect.y + rect.h; y++)
    memset (flags_at (cluster, rect.x, y), TAKEN, rect.w);
}

/* Whether `line` has ink, and no part of it belongs to a sprite yet. */
static gboolean
is_spare (const Cluster *cluster, NfRect line)
{
  gboolean has_ink = FALSE;

  if (nf_rect_area (nf_rect_intersect (line, (NfRect){ 0, 0, cluster->box.w, cluster->box.h })) ==
      0)
    return FALSE;
  for (int y = line.y; y < line.y + line.h; y++)
    for (int x = line.x; x < line.x + line.w; x++)
      {
        if ((*flags_at (cluster, x, y) & TAKEN) != 0)
          return FALSE;
        has_ink |= nf_image_at (cluster->image, cluster->box.x + x, cluster->box.y + y)->a > 0;
      }
  return has_ink;
}

static NfRect
line_beside (NfRect r, Side side)
{
  if (side == BELOW || side == ABOVE)
    return (NfRect){ r.x, side == BELOW ? r.y + r.h : r.y - 1, r.w, 1 };
  return (NfRect){ side == RIGHT ? r.x + r.w : r.x - 1, r.y, 1, r.h };
}

/* Takes in the faint lines on one side of `part`, unless they go on too far to be its fringe. */
static void
grow_fringe (const Cluster *cluster, NfRect *part, Side side)
{
  const int limit = MAX (MIN_SIDE / 2, MIN (part->w, part->h) / 4);
  NfRect fringe = { 0 };
  NfRect grown = *part;

  for (int depth = 0; is_spare (cluster, line_beside (grown, side)); depth++)
    {
      if (depth == limit)
        return;
      fringe = nf_rect_union (fringe, line_beside (grown, side));
      grown = nf_rect_union (fringe, *part);
    }
  take (cluster, fringe);
  *part = grown;
}

static void
read_spare_row (int y, guint8 *flags, gconstpointer data)
{
  const Cluster *cluster = data;

  read_ink_row (y, flags, cluster);
  for (int x = 0; x < cluster->box.w; x++)
    if ((*flags_at (cluster, x, y) & TAKEN) != 0)
      flags[x] = 0;
}

/* Two cuts a pixel apart, or the dots of a fringe, leave parts that are no sprite. */
static void
drop_slivers (GArray *parts)
{
  for (guint i = parts->len; i-- > 0;)
    if (MIN (g_array_index (parts, NfRect, i).w, g_array_index (parts, NfRect, i).h) <= 2)
      g_array_remove_index_fast (parts, i);
}

/* Gives the faint pixels back to the sprites. Those that are left make sprites of their own. */
static void
restore_faint_pixels (const Cluster *cluster, GArray *parts)
{
  g_autoptr (GArray) faint = NULL;

  for (guint i = 0; i < parts->len; i++)
    take (cluster, g_array_index (parts, NfRect, i));
  for (Side side = BELOW; side < N_SIDES; side++)
    for (guint i = 0; i < parts->len; i++)
      grow_fringe (cluster, &g_array_index (parts, NfRect, i), side);

  faint = find_parts (cluster, read_spare_row);
  if (faint != NULL)
    g_array_append_vals (parts, faint->data, faint->len);
  drop_slivers (parts);
}

/* A kit has states and colours of one shape, so that many of its sprites share a size. One sprite
 * that merely has a waist does not fall into such parts. */
static gboolean
looks_like_kit (GArray *parts)
{
  const NfRect *rects = (const NfRect *) parts->data;
  gint64 total = 0;
  gint64 twinned = 0;

  g_array_sort (parts, nf_rect_compare_sizes);
  for (guint i = 0; i < parts->len; i++)
    {
      const gboolean has_twin =
        (i > 0 && nf_rect_compare_sizes (&rects[i], &rects[i - 1]) == 0) ||
        (i + 1 < parts->len && nf_rect_compare_sizes (&rects[i], &rects[i + 1]) == 0);

      total += nf_rect_area (rects[i]);
      if (has_twin && MIN (rects[i].w, rects[i].h) >= MIN_SIDE)
        twinned += nf_rect_area (rects[i]);
    }
  return 3 * twinned > total;
}

static GArray *
split (Cluster *cluster)
{
  g_autoptr (GArray) parts = NULL;

  cluster->flags = nf_find_contacts (cluster->image, cluster->box);
  if (cluster->flags == NULL)
    return NULL;
  parts = find_parts (cluster, read_solid_row);
  if (parts == NULL || !looks_like_kit (parts))
    return NULL;
  drop_slivers (parts);
  restore_faint_pixels (cluster, parts);
  return g_steal_pointer (&parts);
}

void
nf_split_touching (const NfImage *image, NfRect box, GArray *sprites)
{
  Cluster cluster = { image, box };
  g_autoptr (GArray) parts = MAX (box.w, box.h) >= 2 * MIN_SIDE ? split (&cluster) : NULL;

  g_free (cluster.flags);
  if (parts == NULL)
    parts = find_parts (&cluster, read_ink_row);
  for (guint i = 0; parts != NULL && i < parts->len; i++)
    {
      const NfRect part = g_array_index (parts, NfRect, i);
      const NfRect sprite = { box.x + part.x, box.y + part.y, part.w, part.h };

      g_array_append_val (sprites, sprite);
    }
}
