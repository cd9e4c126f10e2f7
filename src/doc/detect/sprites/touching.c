#include "doc/detect/sprites/touching.h"

#include "doc/detect/sprites/notches.h"
#include "doc/detect/sprites/same-shape.h"

/* Our own bits, above those of NfPixelFlags. */
#define TAKEN (1 << 4)

/* A part that is no thicker than this is not a sprite. */
#define MAX_SLIVER 2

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
  gboolean has_cuts;
} Cluster;

static guint8 *
flags_at (const Cluster *cluster, int x, int y)
{
  return cluster->flags + (size_t) y * cluster->box.w + x;
}

static GArray *
find_parts (const Cluster *cluster, NfRowFunc read_row)
{
  return nf_find_components ((NfSize){ cluster->box.w, cluster->box.h }, read_row, cluster);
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
    flags[x] = (*flags_at (cluster, x, y) & TAKEN) != 0 ? 0 : flags[x] | *flags_at (cluster, x, y);
}

static void
take (const Cluster *cluster, NfRect rect)
{
  for (int y = rect.y; y < rect.y + rect.h; y++)
    for (int x = rect.x; x < rect.x + rect.w; x++)
      *flags_at (cluster, x, y) |= TAKEN;
}

static void
take_all (const Cluster *cluster, const GArray *rects)
{
  for (guint i = 0; i < rects->len; i++)
    take (cluster, g_array_index (rects, NfRect, i));
}

/* The largest alpha in `line`, or 0 if a part of it belongs to a sprite already. */
static int
measure_spare_ink (const Cluster *cluster, NfRect line)
{
  int most = 0;

  if (nf_rect_area (nf_rect_intersect (line, (NfRect){ 0, 0, cluster->box.w, cluster->box.h })) ==
      0)
    return 0;
  for (int y = line.y; y < line.y + line.h; y++)
    for (int x = line.x; x < line.x + line.w; x++)
      {
        if ((*flags_at (cluster, x, y) & TAKEN) != 0)
          return 0;
        most = MAX (most, nf_image_at (cluster->image, cluster->box.x + x, cluster->box.y + y)->a);
      }
  return most;
}

static NfRect
line_beside (NfRect r, Side side)
{
  if (side == BELOW || side == ABOVE)
    return (NfRect){ r.x, side == BELOW ? r.y + r.h : r.y - 1, r.w, 1 };
  return (NfRect){ side == RIGHT ? r.x + r.w : r.x - 1, r.y, 1, r.h };
}

/* How many spare lines lie on one side of `part`: 0 if they go on too far to be its fringe.
 * Where a shadow has faded and the ink grows again, that is the shadow of the next sprite. */
static int
measure_fringe (const Cluster *cluster, NfRect part, Side side)
{
  const int limit = MAX (NF_MIN_SPRITE / 2, MIN (part.w, part.h) / 4);
  int faintest = G_MAXINT;
  int faded_at = 0;

  for (int depth = 0; depth <= limit + faded_at; depth++)
    {
      const int ink = measure_spare_ink (cluster, line_beside (part, side));

      if (ink == 0)
        return depth;
      if (ink > faintest && faded_at > 0)
        return (faded_at + depth + 1) / 2;
      if (ink < faintest)
        {
          faintest = ink;
          faded_at = depth;
        }
      part = nf_rect_union (part, line_beside (part, side));
    }
  return 0;
}

/* Gives each of `count` parts as deep a fringe as all of them have. */
static void
grow_together (const Cluster *cluster, NfRect *parts, guint count, Side side)
{
  int depth = G_MAXINT;

  for (guint i = 0; i < count && depth > 0; i++)
    {
      const int own = measure_fringe (cluster, parts[i], side);

      depth = MIN (depth, own);
    }
  for (guint i = 0; i < count; i++)
    for (int k = 0; k < depth; k++)
      {
        take (cluster, line_beside (parts[i], side));
        parts[i] = nf_rect_union (parts[i], line_beside (parts[i], side));
      }
}

/* How many parts from `first` on have its size, in an array sorted by size. */
static guint
count_matches (const GArray *parts, guint first)
{
  const NfRect *rects = (const NfRect *) parts->data;
  guint end = first + 1;

  while (end < parts->len && nf_rect_compare_sizes (&rects[first], &rects[end]) == 0)
    end++;
  return end - first;
}

/* Faint lines between two sprites could be either's. Sprites of one size get equal fringes
 * first, and then each sprite takes what is left. */
static void
grow_fringes (const Cluster *cluster, GArray *parts)
{
  NfRect *rects = (NfRect *) parts->data;

  g_array_sort (parts, nf_rect_compare_sizes);
  for (guint i = 0, matches = 0; i < parts->len; i += matches)
    {
      matches = count_matches (parts, i);
      for (Side side = BELOW; side < N_SIDES && matches > 1; side++)
        grow_together (cluster, rects + i, matches, side);
    }
  for (Side side = BELOW; side < N_SIDES; side++)
    for (guint i = 0; i < parts->len; i++)
      grow_together (cluster, rects + i, 1, side);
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
    if (MIN (g_array_index (parts, NfRect, i).w, g_array_index (parts, NfRect, i).h) <= MAX_SLIVER)
      g_array_remove_index_fast (parts, i);
}

/* Gives the faint pixels back to the sprites. Those that are left make sprites of their own. */
static void
restore_faint_pixels (const Cluster *cluster, GArray *parts)
{
  g_autoptr (GArray) faint = NULL;

  if (cluster->has_cuts)
    drop_slivers (parts);
  take_all (cluster, parts);
  grow_fringes (cluster, parts);

  faint = find_parts (cluster, read_spare_row);
  if (faint == NULL)
    return;
  drop_slivers (faint);
  g_array_append_vals (parts, faint->data, faint->len);
}

/* A kit has states and colours of one shape, so that many of its sprites share a size. One sprite
 * that merely has a waist does not fall into such parts. */
static gboolean
looks_like_kit (GArray *parts)
{
  const NfRect *rects = (const NfRect *) parts->data;
  gint64 total = 0;
  gint64 matched = 0;

  g_array_sort (parts, nf_rect_compare_sizes);
  for (guint i = 0, matches = 0; i < parts->len; i += matches)
    {
      matches = count_matches (parts, i);
      total += matches * nf_rect_area (rects[i]);
      /* A mere pair may be the halves of one small sprite. */
      if (matches > 1 && 2 * MIN (rects[i].w, rects[i].h) >= (matches == 2 ? 3 : 2) * NF_MIN_SPRITE)
        matched += matches * nf_rect_area (rects[i]);
    }
  return 3 * matched > total;
}

/* Sprites with the silhouette of another are certain. They are set aside, and the rest are cut
 * again without them. Takes `parts`. */
static GArray *
recut_around_matches (const Cluster *cluster, GArray *parts)
{
  g_autoptr (GArray) matches = nf_find_same_shapes (cluster->image, cluster->box, parts);
  GArray *rest;

  for (gint64 i = 0; i < nf_rect_area (cluster->box); i++)
    cluster->flags[i] &= ~TAKEN;
  take_all (cluster, matches);
  rest = find_parts (cluster, read_solid_row);
  if (rest == NULL)
    return parts;
  g_array_unref (parts);
  restore_faint_pixels (cluster, rest);
  return g_array_append_vals (rest, matches->data, matches->len);
}

static gboolean
fit_side_by_side (const GArray *parts, NfRect box)
{
  gint64 area = 0;

  for (guint i = 0; i < parts->len; i++)
    area += nf_rect_area (g_array_index (parts, NfRect, i));
  return area <= nf_rect_area (box);
}

static GArray *
split (Cluster *cluster)
{
  g_autoptr (GArray) parts = NULL;

  cluster->flags = nf_find_notches (cluster->image, cluster->box);
  cluster->has_cuts = cluster->flags != NULL;
  if (!cluster->has_cuts)
    cluster->flags = g_new0 (guint8, nf_rect_area (cluster->box));
  parts = find_parts (cluster, read_solid_row);
  if (parts == NULL || !looks_like_kit (parts))
    return NULL;
  restore_faint_pixels (cluster, parts);
  /* Either only shadows touch, or the parts are ornaments on a translucent panel. */
  if (!cluster->has_cuts && !fit_side_by_side (parts, cluster->box))
    return NULL;
  /* The first round uncovers corners and shapes for the second. */
  for (int round = 0; round < 2; round++)
    parts = recut_around_matches (cluster, parts);
  return g_steal_pointer (&parts);
}

void
nf_split_touching (const NfImage *image, NfRect box, GArray *sprites)
{
  Cluster cluster = { image, box };
  g_autoptr (GArray) parts = MAX (box.w, box.h) >= 2 * NF_MIN_SPRITE ? split (&cluster) : NULL;

  g_free (cluster.flags);
  if (parts == NULL)
    parts = find_parts (&cluster, read_ink_row);
  if (parts == NULL)
    g_array_append_val (sprites, box);
  for (guint i = 0; parts != NULL && i < parts->len; i++)
    {
      const NfRect part = g_array_index (parts, NfRect, i);
      const NfRect sprite = { box.x + part.x, box.y + part.y, part.w, part.h };

      g_array_append_val (sprites, sprite);
    }
}
