#include "doc/pack/mips.h"

/* The source lines that one reduced line covers. A line is `unit` long, so that the ends are
 * whole numbers even where they fall inside one. */
typedef struct
{
  int from, to;
  int unit;
} Cover;

typedef struct
{
  guint64 r, g, b;
  guint64 weight;
} Sum;

static int
get_share (Cover cover, int line)
{
  return MIN (cover.to, (line + 1) * cover.unit) - MAX (cover.from, line * cover.unit);
}

static void
add (Sum *sum, NfColor color, guint64 weight)
{
  sum->r += color.r * weight;
  sum->g += color.g * weight;
  sum->b += color.b * weight;
  sum->weight += weight;
}

static guint8
divide (guint64 total, guint64 weight)
{
  return (total + weight / 2) / MAX (weight, 1);
}

/* Clear pixels add no colour. Where all are clear they keep theirs, which artists put there for
 * engines that filter without premultiplying. */
static NfColor
average (const NfImage *image, Cover across, Cover down)
{
  Sum plain = { 0 }, premultiplied = { 0 };
  Sum sum;

  for (int y = down.from / down.unit; y * down.unit < down.to; y++)
    for (int x = across.from / across.unit; x * across.unit < across.to; x++)
      {
        const NfColor color = *nf_image_at (image, x, y);
        const guint64 area = (guint64) get_share (across, x) * get_share (down, y);

        add (&plain, color, area);
        add (&premultiplied, color, area * color.a);
      }
  sum = premultiplied.weight > 0 ? premultiplied : plain;
  return (NfColor){ divide (sum.r, sum.weight), divide (sum.g, sum.weight),
                    divide (sum.b, sum.weight), divide (premultiplied.weight, plain.weight) };
}

/* Scales one axis of `slice`, and returns what each of its new lines covers. */
static GArray *
reduce_axis (NfSlice *slice, NfDirection direction, float scale)
{
  GArray *covers = g_array_new (FALSE, FALSE, sizeof (Cover));
  NfCuts cuts = nf_cuts_get (slice, direction);
  NfProfile profile = nf_profile_get (slice, direction);
  int start = profile.origin;

  for (int i = 0; i < cuts.count; i++)
    {
      const int before = cuts.lengths[i];
      const int after = nf_scaled (before, scale);

      for (int line = 0, from = start * after; line < after; line++, from += before)
        g_array_append_vals (covers, &(Cover){ from, from + before, after }, 1);
      cuts.lengths[i] = after;
      start += before;
    }
  for (int side = 0; side < 2; side++)
    {
      /* Padding that fitted the art must still fit it. */
      const int most = profile.padding[side] > profile.length ? G_MAXINT : (int) covers->len;

      profile.padding[side] = MIN (nf_scaled (profile.padding[side], scale), most);
      profile.outset[side] = nf_scale_length (profile.outset[side], scale);
    }
  nf_profile_set (slice, direction, &profile);
  nf_cuts_set (slice, direction, &cuts);
  return covers;
}

gboolean
nf_art_reduce (NfArt *art, int level, GError **error)
{
  const float scale = 1.0f / (float) (1 << level);
  NfSlice reduced = art->settings;
  g_autoptr (GArray) columns = reduce_axis (&reduced, NF_ACROSS, scale);
  g_autoptr (GArray) rows = reduce_axis (&reduced, NF_DOWN, scale);
  NfImage *image = nf_image_new_like (art->image, columns->len, rows->len, error);

  if (image == NULL)
    return FALSE;
  for (int y = 0; y < image->height; y++)
    for (int x = 0; x < image->width; x++)
      *nf_image_at (image, x, y) =
        average (art->image, g_array_index (columns, Cover, x), g_array_index (rows, Cover, y));
  nf_art_clear (art);
  *art = (NfArt){ image, reduced };
  return TRUE;
}
