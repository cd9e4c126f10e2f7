/* Which pixels of the sheet lie under each pixel of a track. */

#include "software.h"

/* Walks the centres of a track's pixels without dividing. Rests are parts of `unit`. */
typedef struct NfiCursor
{
  NfiQuotient at, step;
  int64_t unit, size, wrap;
} NfiCursor;

static inline NfiCursor
nfi_cursor (const NfiMapping *mapping, int pixel)
{
  const int64_t unit = 2 * mapping->period, sweeps = mapping->mirrored ? 2 : 1;
  const int64_t centre = nfi_divide (nfi_centre (mapping, pixel), unit * sweeps).rest;
  const NfiCursor cursor = {
    nfi_mul_div (centre, mapping->size, unit),
    nfi_mul_div (2 * mapping->tiles, mapping->size, unit),
    unit,
    mapping->size,
    mapping->size * sweeps,
  };

  return cursor;
}

static inline void
nfi_cursor_advance (NfiCursor *cursor)
{
  cursor->at.whole += cursor->step.whole;
  cursor->at.rest += cursor->step.rest;
  if (cursor->at.rest >= cursor->unit)
    {
      cursor->at.rest -= cursor->unit;
      cursor->at.whole++;
    }
  if (cursor->at.whole >= cursor->wrap)
    cursor->at.whole -= cursor->wrap;
}

/* The source pixel under the cursor. A tie goes to the later one, in mirrored tiles too. */
static inline int
nfi_cursor_pixel (const NfiCursor *cursor)
{
  if (cursor->at.whole < cursor->size)
    return (int) cursor->at.whole;
  return (int) (cursor->wrap - cursor->at.whole - (cursor->at.rest > 0));
}

/* Walks the first tile in fixed point, with steps rounded up. With a source and a period of up to
 * 2^16, the error stays below the distance from any centre to the next pixel, so it is exact. */
static inline void
nfi_map_one_tile (int *columns, const NfiMapping *mapping, int pixel, int count)
{
  const int64_t half_step = ((int64_t) mapping->size << 39) / mapping->period + 1;
  int64_t at = nfi_centre (mapping, pixel) * half_step;
  const int origin = mapping->origin;

  NFI_UNROLLED
  for (int i = 0; i < count; i++, at += 2 * half_step)
    columns[i] = origin + (int) (at >> 40);
}

/* Maps the pattern once, and then copies it. */
static inline void
nfi_map_nearest (int *columns, const NfiMapping *mapping, NfBand pixels)
{
  const int length = nfi_length (pixels);
  int done = (int) nfi_min (length, nfi_repeat (mapping));

  if (mapping->tiles == 1 && pixels.from + mapping->shift + done <= mapping->period &&
      nfi_max (mapping->period, mapping->size) <= 1 << 16)
    nfi_map_one_tile (columns, mapping, pixels.from, done);
  else
    {
      NfiCursor cursor = nfi_cursor (mapping, pixels.from);

      for (int i = 0; i < done; i++, nfi_cursor_advance (&cursor))
        columns[i] = mapping->origin + nfi_cursor_pixel (&cursor);
    }
  for (; done < length; done *= 2)
    memcpy (columns + done, columns, (size_t) nfi_min (done, length - done) * sizeof *columns);
}

/* The two source pixels that each pixel mixes, and the weight of the second. Nothing is added in
 * floating point: some processors would fuse that with a product, and round differently. */
static inline void
nfi_map_linear (int *first, int *second, int *weights, NfiMapping mapping, NfBand pixels)
{
  NfiCursor cursor = nfi_cursor (&mapping, pixels.from);
  const int64_t one = 1 << NFI_WEIGHT_BITS, last = mapping.size - 1;
  const double to_halves = (double) (2 * one) / (double) cursor.unit;
  const double to_inset = (double) last / mapping.size;

  for (int i = 0; i < nfi_length (pixels); i++, nfi_cursor_advance (&cursor))
    {
      const int64_t fraction = ((int64_t) ((double) cursor.at.rest * to_halves) + 1) >> 1;
      int64_t at = cursor.at.whole * one + fraction;

      if (cursor.at.whole >= cursor.size)
        at = cursor.wrap * one - at;
      at = mapping.inset ? (int64_t) ((double) at * to_inset) : at - one / 2;
      at = nfi_min (nfi_max (at, 0), last * one);
      first[i] = mapping.origin + (int) (at >> NFI_WEIGHT_BITS);
      weights[i] = (int) (at & (one - 1));
      second[i] = first[i] + (weights[i] > 0);
    }
}
