/* Each axis is grown alone to 3n+1 with both slices, and the pictures are compared. */

#include "doc/detect/examples.h"

#include "doc/check/check-axis.h"
#include "doc/detect/art.h"
#include "doc/image/measure.h"
#include "doc/model/slice-ops.h"

/* Differences of colour. */
#define DITHER 4
#define SOFT 12
#define CLOSE 16
#define SHARP 32

/* The art, premultiplied and turned so that its lines are rows. */
static NfImage *
to_rows (const NfImage *image, NfDirection along)
{
  const NfRect rect = nf_image_bounds (image);
  NfImage *rows = nf_image_new (nf_rect_length (rect, !along), nf_rect_length (rect, along), NULL);

  for (int y = 0; y < rows->height; y++)
    for (int x = 0; x < rows->width; x++)
      *nf_image_at (rows, x, y) = nf_color_premultiply (
        along == NF_DOWN ? *nf_image_at (image, x, y) : *nf_image_at (image, y, x));
  return rows;
}

static NfImage *
grow (const NfImage *image, const NfSlice *slice, NfDirection along, int length)
{
  const NfSize size = { along == NF_ACROSS ? length : image->width,
                        along == NF_DOWN ? length : image->height };
  g_autoptr (NfImage) grown =
    nf_image_render (image, slice, size, (NfDrawOptions){ .blend = NF_COPY }, NULL);

  return to_rows (grown, along);
}

/* One channel of one pixel of a row. */
static guint8 *
sample (const NfImage *rows, int row, int index)
{
  return (guint8 *) nf_image_at (rows, 0, row) + index;
}

static int
range (const NfImage *rows, NfBand band, int index)
{
  int low = 255, high = 0;

  for (int row = band.from; row < band.to; row++)
    {
      low = MIN (low, *sample (rows, row, index));
      high = MAX (high, *sample (rows, row, index));
    }
  return high - low;
}

static int
difference (const NfImage *rows, int a, int b)
{
  int most = 0;

  for (int x = 0; x < rows->width; x++)
    most = MAX (most, nf_color_difference (*nf_image_at (rows, x, a), *nf_image_at (rows, x, b)));
  return most;
}

typedef struct
{
  int step, range; /* the largest of each */
  gint64 grain;    /* all the change from row to row, apart from dithering */
  gint64 ranges;   /* added up over the columns */
} Change;

static Change
measure (const NfImage *rows, NfBand band)
{
  Change change = { 0 };

  for (int x = 0; x < rows->width; x++)
    {
      int widest = 0;

      for (int y = band.from; y + 1 < band.to; y++)
        {
          const int step =
            nf_color_difference (*nf_image_at (rows, x, y), *nf_image_at (rows, x, y + 1));

          change.step = MAX (change.step, step);
          change.grain += step > DITHER ? step : 0;
        }
      for (int channel = 0; channel < 4; channel++)
        widest = MAX (widest, range (rows, band, 4 * x + channel));
      change.range = MAX (change.range, widest);
      change.ranges += widest;
    }
  return change;
}

/* A texture goes to and fro, all the way along. */
static gboolean
is_texture (const NfImage *rows, NfBand band, Change whole)
{
  const int length = nf_band_length (band);
  gint64 sum = 0, least = G_MAXINT64;

  for (int i = 0, from = band.from; i < 3; i++)
    {
      const NfBand third = { from, from + length / 3 + (i < length % 3) };
      const gint64 grain = measure (rows, third).grain;

      sum += grain;
      least = MIN (least, grain);
      from = third.to;
    }
  return length >= 6 && sum >= 3 * whole.ranges && 6 * least >= sum;
}

Kind
example_classify (const Example *example, NfDirection along)
{
  g_autoptr (NfImage) rows = to_rows (example->image, along);
  const NfBand middle = nf_get_middle (&example->slice, along);
  const int length = nf_band_length (middle), trim = MAX (1, length / 8);
  const NfRect ink = nf_find_ink (rows, nf_image_bounds (rows), 1);
  const Change whole = measure (rows, middle);
  const Change inner = measure (rows, (NfBand){ middle.from + trim, middle.to - trim });
  int seam;

  if (length == rows->height ||
      (length > 0 && (ink.y >= middle.to || ink.y + ink.h <= middle.from)))
    return KIND_UNJUDGED;
  if (length < 2 || whole.range <= NF_FAINT)
    return KIND_FLAT;
  if ((along == NF_ACROSS ? example->slice.fill.x : example->slice.fill.y) != NF_TILE)
    return is_texture (rows, middle, whole) ? KIND_TEXTURE
           : whole.step <= SHARP            ? KIND_GRADIENT
                                            : KIND_UNJUDGED;
  seam = difference (rows, middle.from, middle.to - 1);
  if (inner.grain > 0 && seam <= 2 * inner.step)
    return KIND_PATTERN;
  return MAX (whole.step, seam) <= CLOSE ? KIND_GRADIENT : KIND_UNJUDGED;
}

/* How far each sample may be out: more where the author's own middle varies, and in soft shading
 * that runs on from it. */
static int *
find_slack (const NfImage *rows, NfBand middle)
{
  const int from = MIN (middle.from, rows->height - 1);
  const NfBand own = { from, MAX (middle.to, from + 1) };
  int *slack = g_new0 (int, 4 * rows->width);
  NfBand soft = own;

  while (soft.from > 0 && difference (rows, soft.from - 1, soft.from) <= SOFT)
    soft.from--;
  while (soft.to < rows->height && difference (rows, soft.to - 1, soft.to) <= SOFT)
    soft.to++;
  for (int i = 0; i < 4 * rows->width; i++)
    slack[i] = CLOSE + MIN (range (rows, soft, i), range (rows, own, i) + NF_OBVIOUS);
  return slack;
}

/* Whether a sample of `a` is within what `b` has near that place. */
static gboolean
is_found (const NfImage *a, const NfImage *b, int row, int index, int slack)
{
  const int value = *sample (a, row, index), shift = a->height / 3 / 32;
  gboolean has_lower = FALSE, has_higher = FALSE;

  if (ABS (value - *sample (b, row, index)) <= slack)
    return TRUE;
  for (int y = MAX (0, row - shift); y <= MIN (b->height - 1, row + shift); y++)
    {
      has_lower |= *sample (b, y, index) - slack <= value;
      has_higher |= *sample (b, y, index) + slack >= value;
    }
  return has_lower && has_higher;
}

/* Whether 99.5% of the pixels agree. `spoilt` counts the columns in which any does not. */
static gboolean
agree (const NfImage *a, const NfImage *b, const int *slack, int *spoilt)
{
  const int allowed = a->width * a->height / 200;
  int wrong = 0;

  *spoilt = 0;
  for (int x = 0; x < a->width; x++)
    for (int y = 0, before = wrong; y < a->height && (wrong <= allowed || wrong == before); y++)
      for (int i = 4 * x; i < 4 * x + 4; i++)
        if (!is_found (a, b, y, i, slack[i]) || !is_found (b, a, y, i, slack[i]))
          {
            *spoilt += wrong++ == before;
            break;
          }
  return wrong <= allowed;
}

static void
sort_columns (NfImage *rows)
{
  for (int i = 0; i < 4 * rows->width; i++)
    {
      int counts[256] = { 0 };

      for (int row = 0; row < rows->height; row++)
        counts[*sample (rows, row, i)]++;
      for (int value = 0, row = 0; value < 256; value++)
        while (counts[value]-- > 0)
          *sample (rows, row++, i) = value;
    }
}

static gboolean
looks_as_authored (const Example *example, const NfSlice *found, NfDirection along)
{
  g_autoptr (NfImage) rows = to_rows (example->image, along);
  g_autoptr (NfImage) wanted = grow (example->image, &example->slice, along, 3 * rows->height + 1);
  g_autoptr (NfImage) got = grow (example->image, found, along, wanted->height);
  g_autofree int *slack = find_slack (rows, nf_get_middle (&example->slice, along));
  const NfBand center = { rows->height, 2 * rows->height + 1 };
  int spoilt;

  if (example->kinds[along] >= KIND_PATTERN &&
      2 * measure (got, center).grain < measure (wanted, center).grain)
    return FALSE;
  if (agree (wanted, got, slack, &spoilt))
    return TRUE;
  /* A detail may move if it stays whole, and is pinned, or is narrow and moves up or down. */
  if (nf_profile_get (found, along).pins.count == 0 &&
      (along == NF_ACROSS || 2 * spoilt >= rows->width))
    return FALSE;
  sort_columns (wanted);
  sort_columns (got);
  return agree (wanted, got, slack, &spoilt);
}

/* The art grows by whole middles, so that a pattern ends as it did. */
static gboolean
is_exact (const Example *example, const NfSlice *found, NfDirection along)
{
  const int length = nf_rect_length (example->slice.rect, along) +
                     4 * nf_band_length (nf_get_middle (&example->slice, along));
  g_autoptr (NfImage) wanted = grow (example->clean, &example->slice, along, length);
  g_autoptr (NfImage) got = grow (example->clean, found, along, length);

  return art_likeness (wanted, got, CLOSE) == 1;
}

static gboolean
clears_corners (const Example *example, const NfSlice *found, NfDirection along)
{
  const NfBand room = nf_get_middle (&example->slice, along), middle = nf_get_middle (found, along);

  return nf_profile_get (found, along).pins.count == 0 && middle.from >= room.from &&
         middle.to <= room.to && 3 * nf_band_length (middle) >= nf_band_length (room);
}

gboolean
example_accepts (const Example *example, const NfSlice *found, NfDirection along)
{
  switch (example->kinds[along])
    {
    case KIND_UNJUDGED:
      return TRUE;
    case KIND_ICON:
      return nf_band_length (nf_get_middle (found, along)) == nf_rect_length (found->rect, along);
    case KIND_EXACT:
      return is_exact (example, found, along);
    case KIND_PAINTED:
      return clears_corners (example, found, along);
    default:
      return looks_as_authored (example, found, along);
    }
}
