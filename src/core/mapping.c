/* Which source pixel each pixel of a track shows. */

#include "private.h"

/* `a * b / divisor`, exactly, for `a` and `divisor` below 2^40, whose product with `b` can pass
 * 64 bits. Nothing is negative, and the quotient must fit. */
NfiQuotient
nfi_mul_div (int64_t a, int64_t b, int64_t divisor)
{
  const int64_t half = 1 << 16;
  const int64_t high = a <= INT_MAX ? 0 : a * (b / half);
  const int64_t low = a <= INT_MAX ? a * b : high % divisor * half + a * (b % half);
  NfiQuotient quotient = { low / divisor, low % divisor };

  if (high > 0)
    quotient.whole += high / divisor * half;
  return quotient;
}

/* How far into the pattern of tiles a track starts. The pattern is two tiles long, for mirrors. */
static int64_t
nfi_anchor_shift (NfAnchor anchor, int64_t length, int64_t tile)
{
  if (anchor == NF_START)
    return 0;

  /* Adding whole patterns keeps the divisions positive, so that they round down. */
  const int64_t start = anchor == NF_END ? length + tile : (length + 3 * tile + 1) / 2;

  return 2 * tile - start % (2 * tile);
}

static void
nfi_map_fill (NfiMapping *mapping, NfFill fill, NfAnchor anchor, int64_t tile)
{
  const int64_t length = mapping->period;

  if (fill == NF_ROUND)
    {
      mapping->tiles = nfi_max ((2 * length + tile) / (2 * tile), 1);
      return;
    }
  mapping->period = tile;
  mapping->shift += nfi_anchor_shift (anchor, length, tile);
  mapping->mirrored = fill == NF_MIRROR;
}

/* The mapping of a track, where it passes through `piece`. */
void
nfi_mapping_init (NfiMapping *mapping,
                  const NfiLayout *layout,
                  const NfTrack *track,
                  NfPiece piece,
                  NfiDirection direction)
{
  const NfSlice *slice = layout->slice;
  const bool across = direction == NFI_ACROSS;
  const int origin = (across ? slice->rect.x : slice->rect.y) + track->source.from;
  const int size = nfi_length (track->source), length = nfi_length (track->target);
  const NfiMapping stretched = { origin, size, length, 1, -track->target.from, false, false };

  *mapping = stretched;
  if (track->kind == NF_SPAN)
    {
      const NfFill fill = across ? nf_fill_x (slice, piece) : nf_fill_y (slice, piece);

      /* Tiles of one pixel look the same stretched, and then cost nothing. */
      if (fill == NF_STRETCH || size == 1)
        mapping->inset = piece == NF_MIDDLE && slice->filter == NF_LINEAR_CENTER;
      else
        nfi_map_fill (mapping, fill, across ? slice->anchor.x : slice->anchor.y,
                      nfi_px (size, layout->scale));
    }
  else if (track->kind != NF_PIN && slice->undersize == NF_CROP)
    {
      /* A cropped border is one tile, held at the outer edge. */
      mapping->period = nfi_px (size, layout->scale);
      mapping->shift += track->kind == NF_LAST_BORDER ? mapping->period - length : 0;
    }
}

static int64_t
nfi_gcd (int64_t a, int64_t b)
{
  while (b != 0)
    {
      const int64_t rest = a % b;

      a = b;
      b = rest;
    }
  return a;
}

/* After this many pixels, a track shows exactly the same again. */
int64_t
nfi_repeat (const NfiMapping *mapping)
{
  if (mapping->tiles > 1)
    return mapping->period / nfi_gcd (mapping->period, mapping->tiles);
  return mapping->mirrored ? 2 * mapping->period : mapping->period;
}

/* A shift of the source that tips every tie to the later pixel, and no other centre into another
 * pixel. It is 0 where no centre falls on a tie, as at whole scales. */
double
nfi_tie_bias (const NfiMapping *mapping)
{
  const int64_t source = mapping->size * mapping->tiles;
  const double most = 1.0 / 32;

  /* Ties need more factors of two in the source's length than in the target's. */
  if ((source & -source) <= (mapping->period & -mapping->period))
    return 0;

  const double spacing = (double) nfi_gcd (source, mapping->period) / (double) mapping->period;

  return spacing / 2 < most ? spacing / 2 : most;
}

NfiCursor
nfi_cursor (const NfiMapping *mapping, int pixel)
{
  const int64_t unit = 2 * mapping->period;
  const int64_t sweeps = mapping->mirrored ? 2 : 1;
  const int64_t centre = nfi_centre (mapping, pixel) % (unit * sweeps);
  const NfiCursor cursor = {
    nfi_mul_div (centre, mapping->size, unit),
    nfi_mul_div (2 * mapping->tiles, mapping->size, unit),
    unit,
    mapping->size,
    mapping->size * sweeps,
  };

  return cursor;
}
