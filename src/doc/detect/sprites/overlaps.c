#include "doc/detect/sprites/overlaps.h"

/* A part inside a rectangle this many times its size stays a sprite of its own. */
#define LUMP_RATIO 16

#define MAX_STRAY 2

static gint64
shared_area (NfRect a, NfRect b)
{
  return nf_rect_area (nf_rect_intersect (a, b));
}

static gint
compare_largest_first (gconstpointer a, gconstpointer b)
{
  return (gint) (nf_rect_area (*(const NfRect *) b) - nf_rect_area (*(const NfRect *) a));
}

/* Moves those that overlap another into an array of their own, which is short or empty. */
static GArray *
take_overlapping (GArray *rects)
{
  const NfRect *all = (const NfRect *) rects->data;
  g_autofree gboolean *overlaps = g_new0 (gboolean, rects->len);
  GArray *taken = g_array_new (FALSE, FALSE, sizeof (NfRect));

  g_array_sort (rects, nf_rect_compare_tops);
  for (guint i = 0; i < rects->len; i++)
    for (guint k = i + 1; k < rects->len && all[k].y < all[i].y + all[i].h; k++)
      if (shared_area (all[i], all[k]) > 0)
        overlaps[i] = overlaps[k] = TRUE;
  for (guint i = rects->len; i-- > 0;)
    if (overlaps[i])
      {
        g_array_append_vals (taken, &all[i], 1);
        g_array_remove_index_fast (rects, i);
      }
  return taken;
}

static gboolean
is_piece_of (NfRect part, NfRect host)
{
  const gint64 area = nf_rect_area (part);

  return 2 * shared_area (part, host) > area && LUMP_RATIO * area > nf_rect_area (host);
}

/* A rectangle that is merged into another becomes empty. */
static void
join_nested (NfRect *rects, guint count)
{
  for (guint i = 0; i < count; i++)
    {
      const NfRect host = rects[i];

      for (guint k = i + 1; k < count; k++)
        if (is_piece_of (rects[k], host))
          {
            rects[i] = nf_rect_union (rects[i], rects[k]);
            rects[k] = (NfRect){ 0 };
          }
    }
}

/* Whether the rectangles other than `own` hold all of the line. They are taken in turn along it. */
static gboolean
is_held (const NfRect *rects, guint count, const NfRect *own, NfRect line)
{
  for (guint i = 0; i < count;)
    if (&rects[i] != own && nf_rect_contains (rects[i], line.x, line.y))
      {
        const NfRect held = nf_rect_intersect (rects[i], line);

        if (nf_rect_equal (held, line))
          return TRUE;
        line = line.h == 1 ? (NfRect){ held.x + held.w, line.y, line.w - held.w, 1 }
                           : (NfRect){ line.x, held.y + held.h, 1, line.h - held.h };
        i = 0;
      }
    else
      i++;
  return FALSE;
}

/* How many lines others hold from `start` on, going by `step`. More than a stray line or two are
 * shapes that interlock, and count as none. */
static int
count_stray (
  const NfRect *rects, guint count, const NfRect *own, NfDirection along, int start, int step)
{
  const int most = MIN (MAX_STRAY, nf_rect_length (*own, along) / 4);

  for (int stray = 0, line = start; stray <= most; stray++, line += step)
    if (!is_held (rects, count, own, nf_band_rect ((NfBand){ line, line + 1 }, *own, along)))
      return stray;
  return 0;
}

static void
trim (const NfRect *rects, guint count, NfRect *own, NfDirection along)
{
  const int length = nf_rect_length (*own, along);
  const NfBand kept = { count_stray (rects, count, own, along, 0, 1),
                        length - count_stray (rects, count, own, along, length - 1, -1) };

  *own = nf_band_rect (kept, *own, along);
}

void
nf_settle_overlaps (GArray *rects)
{
  g_autoptr (GArray) taken = take_overlapping (rects);
  NfRect *crowd = (NfRect *) taken->data;

  g_array_sort (taken, compare_largest_first);
  join_nested (crowd, taken->len);
  for (guint i = 0; i < taken->len; i++)
    if (nf_rect_area (crowd[i]) > 0)
      {
        trim (crowd, taken->len, &crowd[i], NF_ACROSS);
        trim (crowd, taken->len, &crowd[i], NF_DOWN);
        g_array_append_val (rects, crowd[i]);
      }
}
