#include "doc/detect/sprites/doubts.h"

#include "doc/base/error.h"
#include "doc/detect/sprites/notches.h"
#include "doc/detect/sprites/same-shape.h"
#include "doc/detect/sprites/strip.h"

/* Below this, sizes and silhouettes agree by chance. */
#define SMALL (3 * NF_MIN_SPRITE)

/* Icons are often asymmetric, but few cover this many pixels. */
#define LARGE_AREA (4 * SMALL * SMALL)

typedef enum
{
  ASYMMETRIC,
  SYMMETRIC,
  OFF_CENTER,
} Symmetry;

static gboolean
touches_ink (const NfImage *image, NfRect rect)
{
  const NfRect around = nf_rect_intersect (nf_rect_inset (rect, -1), nf_image_bounds (image));
  NfRect sides[4];
  gboolean touches = FALSE;

  nf_rect_frame (around, rect, sides);
  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    touches |= !nf_image_is_clear (image, sides[i]);
  return touches;
}

/* How many lines without a solid pixel there are from `start` on, going by `step`. */
static int
measure_fringe (const NfImage *image, NfRect rect, NfDirection along, int start, int step)
{
  for (int depth = 0, line = start; depth < nf_rect_length (rect, along); depth++, line += step)
    if (nf_find_ink (image, nf_band_rect ((NfBand){ line, line + 1 }, rect, along), NF_SOLID).w > 0)
      return depth;
  return 0;
}

/* Whether the silhouette mirrors itself about the middle of its solid part. A drop shadow does not,
 * so uneven fringes on one that does have been lost to a neighbour or taken from it. */
static Symmetry
find_symmetry (const NfImage *image, NfRect rect, NfDirection along)
{
  const int length = nf_rect_length (rect, along);
  const int lean =
    measure_fringe (image, rect, along, 0, 1) - measure_fringe (image, rect, along, length - 1, -1);
  const NfRect r = nf_band_rect ((NfBand){ MAX (lean, 0), length + MIN (lean, 0) }, rect, along);

  if (nf_count_unmirrored (image, r, along, NF_CURVE_SLACK, 1) > 0)
    return ASYMMETRIC;
  return lean == 0 ? SYMMETRIC : OFF_CENTER;
}

/* Sprites that stay joined are further from symmetry than a shadow or a rough edge makes one. */
static gboolean
is_lump (const NfImage *image, NfRect rect)
{
  const gint64 unmirrored = nf_count_unmirrored (image, rect, NF_ACROSS, NF_SOLID, G_MAXINT64) +
                            nf_count_unmirrored (image, rect, NF_DOWN, NF_SOLID, G_MAXINT64);

  return nf_rect_area (rect) >= LARGE_AREA && 5 * unmirrored > nf_rect_area (rect);
}

static gpointer
get_size_key (NfRect rect)
{
  return GINT_TO_POINTER (rect.w * (NF_MAX_SIDE + 1) + rect.h);
}

static gboolean
has_square_corners (const NfImage *image, NfRect rect)
{
  for (int i = 0; i < 4; i++)
    if (nf_image_at (image, rect.x + i % 2 * (rect.w - 1), rect.y + i / 2 * (rect.h - 1))->a == 0)
      return FALSE;
  return TRUE;
}

/* A wrong rectangle is seldom regular, so each axis of symmetry confirms one, as does each of the
 * `others` of its size. One that was cut from its neighbours needs the most, and square corners
 * hide where sprites meet. One that stands alone may be a lump, a stray part or a strip. */
static gboolean
is_doubtful (const NfImage *image, NfRect rect, int others)
{
  const Symmetry across = find_symmetry (image, rect, NF_ACROSS);
  const Symmetry down = find_symmetry (image, rect, NF_DOWN);
  const int evidence = others + (across == SYMMETRIC) + (down == SYMMETRIC);
  const int side = MIN (rect.w, rect.h);
  const gboolean is_thin = side < NF_MIN_SPRITE && MAX (rect.w, rect.h) >= SMALL / 2;
  const gboolean is_square = has_square_corners (image, rect);
  NfSize cell;

  if (touches_ink (image, rect))
    return evidence < (side < SMALL ? 3 : 2) || across == OFF_CENTER || down == OFF_CENTER ||
           is_square;
  return (evidence == 0 && is_lump (image, rect)) ||
         (is_thin && (is_square ? others : evidence) < 2) ||
         nf_detect_strip (image, rect, &cell) > 0;
}

gboolean *
nf_doubt_sprites (const NfImage *image, const GArray *sprites)
{
  g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);
  const NfRect *rects = (const NfRect *) sprites->data;
  gboolean *doubts = g_new0 (gboolean, sprites->len);

  for (guint i = 0; i < sprites->len; i++)
    {
      const int count = GPOINTER_TO_INT (g_hash_table_lookup (counts, get_size_key (rects[i])));

      g_hash_table_insert (counts, get_size_key (rects[i]), GINT_TO_POINTER (count + 1));
    }
  for (guint i = 0; i < sprites->len; i++)
    doubts[i] = is_doubtful (
      image, rects[i], GPOINTER_TO_INT (g_hash_table_lookup (counts, get_size_key (rects[i]))) - 1);
  return doubts;
}
