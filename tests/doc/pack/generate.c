#include "doc/pack/fixture.h"

#define MARGIN 2
#define LONGEST 128

/* For each line of an axis, a number that alike lines share, as each of three pieces sees it. */
typedef int Likeness[3][LONGEST];

static gboolean
one_in (GRand *random, int count)
{
  return g_rand_int_range (random, 0, count) == 0;
}

static NfCuts
choose_cuts (GRand *random)
{
  const int pins = one_in (random, 3) ? g_rand_int_range (random, 1, 3) : 0;
  const int parts = g_rand_int_range (random, 1, pins > 0 ? 7 : 19);
  NfCuts cuts = { 2 * pins + 3 };

  for (int i = 0; i < cuts.count; i++)
    cuts.lengths[i] = i % 2 == 0 ? g_rand_int_range (random, 1, 4)
                                 : parts * g_rand_int_range (random, 1, pins > 0 ? 3 : 2);
  if (one_in (random, 5))
    cuts.lengths[one_in (random, 2) ? 0 : cuts.count - 1] = 0;
  if (one_in (random, 10))
    cuts.lengths[1] = pins > 0 ? cuts.lengths[1] + 1 : 0;
  return cuts;
}

static void
choose_options (GRand *random, NfSlice *slice)
{
  NfFill *const fills[] = { &slice->fill.x,      &slice->fill.y,    &slice->fill.top,
                            &slice->fill.bottom, &slice->fill.left, &slice->fill.right };

  for (gsize i = 0; i < G_N_ELEMENTS (fills); i++)
    *fills[i] = i < 2 || one_in (random, 4) ? g_rand_int_range (random, 0, NF_MIRROR + 1) : 0;
  slice->anchor.x = g_rand_int_range (random, 0, NF_END + 1);
  slice->anchor.y = g_rand_int_range (random, 0, NF_END + 1);
  slice->hide = one_in (random, 4) ? g_rand_int_range (random, 0, NF_HIDE (NF_PIECE_COUNT)) : 0;
  slice->filter = one_in (random, 5) ? g_rand_int_range (random, 1, NF_LINEAR_CENTER + 1) : 0;
  slice->undersize = g_rand_int_range (random, 0, NF_SHRINK + 1);
  slice->scale = g_rand_int_range (random, 1, 4);
  slice->has_padding = one_in (random, 4);
  if (slice->has_padding)
    slice->padding = (NfInsets){ g_rand_int_range (random, 0, slice->rect.w + 1),
                                 g_rand_int_range (random, 0, slice->rect.h / 2 + 1),
                                 g_rand_int_range (random, 0, slice->rect.w / 4 + 1),
                                 g_rand_int_range (random, 0, slice->rect.h / 4 + 1) };
}

/* Makes a span out of a few lines, by enlarging, repeating or reflecting them. */
static void
choose_pattern (GRand *random, NfFill fill, int *lines, int length)
{
  int unit = fill == NF_ROUND && !one_in (random, 4) ? 1 : g_rand_int_range (random, 1, 5);

  while (length % unit != 0)
    unit--;
  if (one_in (random, 10))
    fill = g_rand_int_range (random, NF_STRETCH, NF_MIRROR + 1);
  for (int i = 0, first = length > 0 ? lines[0] : 0; i < length; i++)
    if (fill == NF_STRETCH)
      lines[i] = first + i * unit / length;
    else
      lines[i] = first + (fill == NF_MIRROR && i / unit % 2 ? unit - 1 - i % unit : i % unit);
}

static void
choose_likeness (GRand *random, const NfSlice *slice, NfDirection direction, Likeness likeness)
{
  const NfCuts cuts = nf_cuts_get (slice, direction);

  for (int third = 0; third < 3; third++)
    {
      const NfFill fill =
        direction == NF_ACROSS ? nf_fill_x (slice, third * 3 + 1) : nf_fill_y (slice, 3 + third);

      for (int i = 0; i < LONGEST; i++)
        likeness[third][i] = i;
      for (int i = 0, from = 0; i < cuts.count; from += cuts.lengths[i++])
        if (i % 2 == 1)
          choose_pattern (random, fill, likeness[third] + from, cuts.lengths[i]);
    }
}

static int
get_third (int line, int first, int last, int length)
{
  return (line >= first) + (line >= length - last);
}

static void
paint (GRand *random, const NfArt *art)
{
  const NfRect rect = art->settings.rect;
  const NfInsets border = art->settings.border;
  g_autoptr (NfImage) palette = test_noise (rect.w, rect.h, g_rand_int (random));
  Likeness across, down;

  choose_likeness (random, &art->settings, NF_ACROSS, across);
  choose_likeness (random, &art->settings, NF_DOWN, down);
  for (int y = 0; y < rect.h; y++)
    for (int x = 0; x < rect.w; x++)
      {
        NfColor colour =
          *nf_image_at (palette, across[get_third (y, border.top, border.bottom, rect.h)][x],
                        down[get_third (x, border.left, border.right, rect.w)][y]);

        colour.a = colour.r % 4 == 0 ? colour.g * (colour.b % 2) : 255;
        *nf_image_at (art->image, rect.x + x, rect.y + y) = colour;
      }
  if (one_in (random, 6))
    nf_image_at (art->image, rect.x + g_rand_int_range (random, 0, rect.w),
                 rect.y + g_rand_int_range (random, 0, rect.h))
      ->b ^= 1;
}

NfArt
generate_art (GRand *random)
{
  NfArt art = { 0 };
  NfRect *rect = &art.settings.rect;

  for (NfDirection direction = NF_ACROSS; direction <= NF_DOWN; direction++)
    {
      const NfCuts cuts = choose_cuts (random);

      nf_cuts_set (&art.settings, direction, &cuts);
    }
  rect->x = rect->y = MARGIN;
  choose_options (random, &art.settings);
  art.image = test_noise (rect->w + 2 * MARGIN, rect->h + 2 * MARGIN, g_rand_int (random));
  paint (random, &art);
  return art;
}
