#include "doc/detect/sprites/doubts.h"

#include "doc/base/error.h"
#include "doc/detect/sprites/notches.h"
#include "doc/detect/sprites/strip.h"

/* Below this, two rectangles have one size by chance. */
#define SMALL (3 * NF_MIN_SPRITE)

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

static int
measure_width (const NfImage *image, NfRect rect, NfDirection along, int line)
{
  const NfRect ink =
    nf_find_ink (image, nf_band_rect ((NfBand){ line, line + 1 }, rect, along), NF_SOLID);

  return nf_rect_length (ink, nf_other_direction (along));
}

/* Whether the outline narrows by a third between two wide parts, as where two sprites meet. */
static gboolean
has_waist (const NfImage *image, NfRect rect, NfDirection along)
{
  int widest = 0, narrowest = G_MAXINT;

  for (int line = 0; line < nf_rect_length (rect, along); line++)
    {
      const int width = measure_width (image, rect, along, line);

      if (narrowest < G_MAXINT && 3 * narrowest < 2 * width)
        return TRUE;
      widest = MAX (widest, width);
      if (line >= NF_MIN_SPRITE && 3 * width < 2 * widest)
        narrowest = MIN (narrowest, width);
    }
  return FALSE;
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

/* A rectangle that was cut from its neighbours is confirmed by others of its size, but square
 * corners hide where sprites meet. One that stands alone may be a strip, or a stray part.
 * `of_its_size` counts the rectangles that are as large as this one, itself too. */
static gboolean
is_doubtful (const NfImage *image, NfRect rect, int of_its_size)
{
  const int side = MIN (rect.w, rect.h);
  const gboolean is_unusual = of_its_size < (side < SMALL ? 3 : 2);
  NfSize cell;

  if (!touches_ink (image, rect))
    return (is_unusual && side < NF_MIN_SPRITE && MAX (rect.w, rect.h) >= SMALL / 2) ||
           nf_detect_strip (image, rect, &cell) > 0;
  return is_unusual || has_square_corners (image, rect) ||
         has_waist (image, rect, rect.w > rect.h ? NF_ACROSS : NF_DOWN);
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
      image, rects[i], GPOINTER_TO_INT (g_hash_table_lookup (counts, get_size_key (rects[i]))));
  return doubts;
}
