/* Cutting a track into segments: the one axis of a quad. */

#include "mapping.h"

/* Pixels that map to the source along a straight line. */
typedef struct NfiSegment
{
  NfBand pixels;
  union
  {
    double source[2];
    NfVertex vertices[2]; /* what nf_mesh makes of that, with zeros for the other axis */
  } ends;
} NfiSegment;

/* The visible part of a track, ready to be cut. */
typedef struct NfiCutter
{
  NfiMapping mapping;
  NfBand pixels;
  int64_t margin; /* centres nearer than this to a tile's end would filter past it */
  double bias;
} NfiCutter;

/* A shift of the source that tips every tie to the later pixel, and no other centre into another
 * pixel. It is 0 where no centre falls on a tie, as at whole scales. */
static inline double
nfi_tie_bias (int64_t source, int64_t target)
{
  const double most = 1.0 / 32;

  /* Ties need more factors of two in the source's length than in the target's. */
  if ((source & -source) <= (target & -target))
    return 0;

  const double spacing = (double) nfi_gcd (target, source) / (double) target;

  return spacing / 2 < most ? spacing / 2 : most;
}

static inline NfiCutter
nfi_cutter (const NfiLayout *layout, const NfTrack *track, NfiDirection direction, NfiStyle style)
{
  NfiCutter cutter = { nfi_mapping (layout, track, direction, style),
                       nfi_overlap (track->target, direction == NFI_ACROSS ? layout->x : layout->y),
                       0, 0 };
  NfiMapping *mapping = &cutter.mapping;

  if (!style.filtered)
    cutter.bias = nfi_tie_bias (mapping->size * mapping->tiles, mapping->period);
  else if (mapping->size == 1)
    mapping->inset = true; /* holds all of a single pixel at its centre, with no need to cut */
  else if (!mapping->inset)
    cutter.margin = (mapping->period + mapping->size - 1) / mapping->size;
  return cutter;
}

/* The sheet's coordinate for a `place` in a tile, in the units of nfi_centre. */
static inline double
nfi_source_edge (const NfiCutter *cutter, int64_t place, bool backwards)
{
  const NfiMapping *mapping = &cutter->mapping;
  const int64_t unit = 2 * mapping->period;
  const double size = mapping->size - mapping->inset;
  const double exact = (double) (backwards ? unit - place : place) * size / (double) unit;
  const double biased = exact + cutter->bias;

  if (mapping->inset)
    return mapping->origin + exact + 0.5;
  return mapping->origin + (exact <= size && biased > size ? size : biased);
}

/* The longest segment that starts at `pixel`. */
static inline void
nfi_segment (const NfiCutter *cutter, int pixel, NfiSegment *segment)
{
  const NfiMapping *mapping = &cutter->mapping;
  const int64_t unit = 2 * mapping->period, step = 2 * mapping->tiles;
  const int64_t centre = nfi_centre (mapping, pixel), place = centre % unit;
  const bool backwards = mapping->mirrored && centre / unit % 2 != 0;
  const int64_t tail = nfi_min (unit - cutter->margin + 1, unit);
  const bool in_head = place < cutter->margin, in_tail = place >= tail;
  const int64_t end = in_head ? cutter->margin : in_tail ? unit : tail;
  const int64_t length = nfi_min ((end - place + step - 1) / step, cutter->pixels.to - pixel);
  double *ends = segment->ends.source;

  segment->pixels.from = pixel;
  segment->pixels.to = pixel + (int) length;
  if (in_head || in_tail)
    {
      ends[0] = mapping->origin + (in_head != backwards ? 0.5 : mapping->size - 0.5);
      ends[1] = ends[0];
      return;
    }
  ends[0] = nfi_source_edge (cutter, place - step / 2, backwards);
  ends[1] = nfi_source_edge (cutter, place - step / 2 + length * step, backwards);
}

/* Cuts from `pixel` on, until the track ends or there is no more room. Returns the end of what it
 * made. */
static inline NfiSegment *
nfi_cut (const NfiCutter *cutter, int pixel, NfiSegment *next, const NfiSegment *end)
{
  for (; next < end && pixel < cutter->pixels.to; pixel = next++->pixels.to)
    nfi_segment (cutter, pixel, next);
  return next;
}

/* How many cuts fall inside the first `length` pixels. */
static inline int64_t
nfi_count_cuts (const NfiCutter *cutter, int64_t length)
{
  const int64_t end = cutter->pixels.from + length;
  int64_t cuts = -1;
  NfiSegment segment;

  for (int pixel = cutter->pixels.from; pixel < end; pixel = segment.pixels.to, cuts++)
    nfi_segment (cutter, pixel, &segment);
  return cuts;
}

/* Counts without walking every tile, of which there can be a billion. */
static inline int64_t
nfi_count_segments (const NfiCutter *cutter)
{
  const NfiMapping *mapping = &cutter->mapping;
  const NfBand pixels = cutter->pixels;
  const int64_t unit = 2 * mapping->period;

  if (cutter->margin == 0)
    return nfi_centre (mapping, pixels.to - 1) / unit - nfi_centre (mapping, pixels.from) / unit +
           1;

  const int64_t repeat = nfi_repeat (mapping);
  const int64_t repeats = (nfi_length (pixels) - 1) / repeat;
  const int64_t repeated = repeats > 0 ? repeats * nfi_count_cuts (cutter, repeat + 1) : 0;

  return repeated + nfi_count_cuts (cutter, nfi_length (pixels) - repeats * repeat) + 1;
}
