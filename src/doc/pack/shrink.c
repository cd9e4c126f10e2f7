/* Shrunk art is the original, drawn at a smaller size. The work is in finding a size at which that
 * loses nothing. Up to three pieces share each span, and each can lose lines only in multiples of
 * some step, which its pixels, its fill and the anchor decide. */

#include "doc/pack/shrink.h"

#include "doc/model/fill-slots.h"

/* One piece's part of one span. */
typedef struct
{
  const NfImage *image;
  NfRect rect;
  NfDirection direction;
  NfFill fill;
} Strip;

/* The pieces that share the spans of an axis: an edge, the centre and an edge. */
#define N_SHARERS (NF_FILL_SLOT_COUNT / 2)

static int
get_length (const Strip *strip)
{
  return nf_rect_length (strip->rect, strip->direction);
}

/* The first line that must look like `line`, if the strip is only `unit` lines, filled out. */
static int
find_match (const Strip *strip, int unit, int line)
{
  if (strip->fill == NF_STRETCH)
    return line - line % (get_length (strip) / unit);
  if (strip->fill == NF_MIRROR && line / unit % 2 == 1)
    return unit - 1 - line % unit;
  return line % unit;
}

static gboolean
rows_match (const Strip *strip, const int *matches)
{
  const NfRect rect = strip->rect;

  for (int y = 0; y < rect.h; y++)
    if (memcmp (nf_image_at (strip->image, rect.x, rect.y + y),
                nf_image_at (strip->image, rect.x, rect.y + matches[y]),
                rect.w * sizeof (NfColor)) != 0)
      return FALSE;
  return TRUE;
}

static gboolean
columns_match (const Strip *strip, const int *matches)
{
  for (int y = 0; y < strip->rect.h; y++)
    {
      const NfColor *row = nf_image_at (strip->image, strip->rect.x, strip->rect.y + y);

      for (int x = 0; x < strip->rect.w; x++)
        if (memcmp (&row[x], &row[matches[x]], sizeof (NfColor)) != 0)
          return FALSE;
    }
  return TRUE;
}

/* Whether `unit` lines, filled out, give the whole strip. It must divide the strip's length. */
static gboolean
is_made_of (const Strip *strip, int unit)
{
  g_autofree int *matches = g_new0 (int, get_length (strip));

  for (int i = 0; i < get_length (strip); i++)
    matches[i] = find_match (strip, unit, i);
  return strip->direction == NF_ACROSS ? columns_match (strip, matches)
                                       : rows_match (strip, matches);
}

/* Every unit is a multiple of the least, so that one is found a prime factor at a time. */
static int
find_least_unit (const Strip *strip)
{
  int unit = get_length (strip);

  for (int prime = 2, rest = unit; rest > 1; prime++)
    for (gboolean falling = TRUE; rest % prime == 0; rest /= prime)
      {
        falling = falling && is_made_of (strip, unit / prime);
        unit /= falling ? prime : 1;
      }
  return unit;
}

static gboolean
is_one_color (Strip strip)
{
  strip.direction = NF_ACROSS;
  if (!is_made_of (&strip, 1))
    return FALSE;
  strip.direction = NF_DOWN;
  return is_made_of (&strip, 1);
}

/* The strip can lose any multiple of this many lines, short of them all. */
static int
find_step (const Strip *strip, NfAnchor anchor)
{
  int unit;

  if (is_made_of (strip, 1))
    return 1;
  /* How many tiles are rounded to depends on their length. */
  if (strip->fill == NF_ROUND)
    return get_length (strip);

  unit = find_least_unit (strip);
  if (strip->fill == NF_STRETCH || anchor != NF_CENTER)
    return unit;
  /* A centred tile must lose as much at each end, and a mirrored one must still end at a fold. */
  return strip->fill == NF_MIRROR ? 2 * unit : nf_common_period (2, unit);
}

static NfFillSlot
get_sharer (NfDirection direction, int index)
{
  return nf_fill_slots[direction * N_SHARERS + index];
}

/* The part of `span` that the piece at `index` among its sharers shows. It may be empty. */
static Strip
get_strip (const NfArt *art, NfDirection direction, NfBand span, int index)
{
  const NfDirection across = nf_other_direction (direction);
  const NfProfile other = nf_profile_get (&art->settings, across);
  const int guides[] = { 0, other.border[0], other.length - other.border[1], other.length };
  NfBand lines = { guides[index], guides[index + 1] };
  Strip strip = { art->image, .direction = direction };

  strip.fill = nf_fill_slot_get (&art->settings, get_sharer (direction, index));
  if (index == 1 && lines.from == lines.to)
    {
      /* The centre borrows a line of an edge. Under two fills, only a flat line serves both. */
      const NfFillSlot lender = get_sharer (direction, other.border[1] > 0 ? N_SHARERS - 1 : 0);

      lines.from = MIN (lines.from, other.length - 1);
      lines.to = lines.from + 1;
      if (nf_fill_slot_get (&art->settings, lender) != strip.fill)
        strip.fill = NF_ROUND;
    }
  strip.rect = nf_band_rect (lines, nf_band_rect (span, art->settings.rect, direction), across);
  return strip;
}

/* The step that suits every piece that shows `span`. */
static int
find_shared_step (const NfArt *art, NfDirection direction, NfBand span)
{
  const NfSlice *slice = &art->settings;
  int step = 1;

  for (int i = 0; i < N_SHARERS; i++)
    {
      const NfFillSlot slot = get_sharer (direction, i);
      const Strip strip = get_strip (art, direction, span, i);

      if (slice->hide & NF_HIDE (slot.piece) || strip.rect.w == 0 || strip.rect.h == 0)
        continue;
      if (slot.piece == NF_MIDDLE && slice->filter == NF_LINEAR_CENTER && !is_one_color (strip))
        return get_length (&strip);
      step = nf_common_period (step, find_step (&strip, nf_fill_slot_anchor (slice, slot)));
    }
  return step;
}

/* The lines that can go before the padding stops fitting. Content that had a line of its own keeps
 * one, since a nine-patch cannot mark less. */
static int
count_spare_lines (const NfSlice *slice, NfDirection direction)
{
  const NfProfile profile = nf_profile_get (slice, direction);
  const int content = profile.length - profile.padding[0] - profile.padding[1];

  return content > 0 ? content - 1
                     : MAX (profile.length - MAX (profile.padding[0], profile.padding[1]), 0);
}

/* Spans share room by their lengths, so all must keep their proportions. Each is therefore seen as
 * the same number of equal parts, and loses as many of them as the others. */
static NfCuts
shorten (const NfArt *art, NfDirection direction)
{
  NfCuts cuts = nf_cuts_get (&art->settings, direction);
  int parts = cuts.lengths[1], total = parts, step = 1, lost;

  if (parts < 2)
    return cuts;
  for (int i = 3; i < cuts.count; i += 2)
    {
      parts = nf_common_divisor (parts, cuts.lengths[i]);
      total += cuts.lengths[i];
    }

  for (int i = 1, from = cuts.lengths[0]; i < cuts.count; i += 2)
    {
      const int lines = find_shared_step (art, direction, (NfBand){ from, from + cuts.lengths[i] });

      step = nf_common_period (step, lines / nf_common_divisor (lines, cuts.lengths[i] / parts));
      from += cuts.lengths[i] + cuts.lengths[i + 1];
    }

  lost = MIN (parts - 1, count_spare_lines (&art->settings, direction) * parts / total);
  lost -= lost % step;
  for (int i = 1; i < cuts.count; i += 2)
    cuts.lengths[i] -= cuts.lengths[i] / parts * lost;
  return cuts;
}

gboolean
nf_art_shrink (NfArt *art, GError **error)
{
  NfSlice shrunk = art->settings;
  NfSlice unfiltered = art->settings;
  NfImage *image;

  /* Even in a flat span, where the samples fall decides how the filter rounds. */
  if (art->settings.filter == NF_LINEAR)
    return TRUE;
  for (NfDirection direction = NF_ACROSS; direction <= NF_DOWN; direction++)
    {
      const NfCuts cuts = shorten (art, direction);

      nf_cuts_set (&shrunk, direction, &cuts);
    }
  if (shrunk.rect.w == unfiltered.rect.w && shrunk.rect.h == unfiltered.rect.h)
    return TRUE;

  unfiltered.hide = 0;
  unfiltered.filter = NF_NEAREST;
  image = nf_image_render (art->image, &unfiltered, (NfSize){ shrunk.rect.w, shrunk.rect.h },
                           (NfDrawOptions){ .scale = 1 }, error);
  if (image == NULL)
    return FALSE;
  nf_art_clear (art);
  *art = (NfArt){ image, shrunk };
  return TRUE;
}
