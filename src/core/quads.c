/* Cutting a solved slice into quads. */

#include "private.h"

/* One axis of a cell, where a column and a row cross, ready to be cut. */
typedef struct NfiCutter
{
  NfiMapping mapping;
  NfBand pixels;
  bool filtered;
  int64_t margin; /* centres nearer than this to a tile's end would filter past it */
  double bias;
} NfiCutter;

/* One axis of a quad: pixels that map to the source along a straight line. */
typedef struct NfiSegment
{
  NfBand pixels;
  double from, to;
} NfiSegment;

/* Fills in the rest of a cutter that has its mapping. */
static void
nfi_cutter_finish (NfiCutter *cutter, NfBand pixels, bool filtered)
{
  NfiMapping *mapping = &cutter->mapping;

  /* Insetting a single pixel holds all of it at its centre, with no need to cut. */
  mapping->inset |= filtered && mapping->size == 1;
  cutter->pixels = pixels;
  cutter->filtered = filtered;
  cutter->margin =
    filtered && !mapping->inset ? (mapping->period + mapping->size - 1) / mapping->size : 0;
  cutter->bias = filtered ? 0 : nfi_tie_bias (mapping);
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
static inline NfiSegment
nfi_segment (const NfiCutter *cutter, int pixel)
{
  const NfiMapping *mapping = &cutter->mapping;
  const int64_t unit = 2 * mapping->period, step = 2 * mapping->tiles;
  const int64_t centre = nfi_centre (mapping, pixel), place = centre % unit;
  const bool backwards = mapping->mirrored && centre / unit % 2 != 0;
  const int64_t tail = nfi_min (unit - cutter->margin + 1, unit);
  const bool in_head = place < cutter->margin, in_tail = place >= tail;
  const int64_t end = in_head ? cutter->margin : in_tail ? unit : tail;
  const int64_t length = nfi_min ((end - place + step - 1) / step, cutter->pixels.to - pixel);
  NfiSegment segment = { { pixel, pixel + (int) length }, 0, 0 };

  if (in_head || in_tail)
    {
      segment.from = mapping->origin + (in_head != backwards ? 0.5 : mapping->size - 0.5);
      segment.to = segment.from;
      return segment;
    }
  segment.from = nfi_source_edge (cutter, place - step / 2, backwards);
  segment.to = nfi_source_edge (cutter, place - step / 2 + length * step, backwards);
  return segment;
}

/* How many cuts fall inside the first `length` pixels. */
static int64_t
nfi_count_cuts (const NfiCutter *cutter, int64_t length)
{
  const int64_t end = cutter->pixels.from + length;
  int64_t cuts = -1;

  for (int pixel = cutter->pixels.from; pixel < end; pixel = nfi_segment (cutter, pixel).pixels.to)
    cuts++;
  return cuts;
}

/* Counts without walking every tile, of which there can be a billion. */
static int64_t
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

typedef struct NfiCell
{
  NfPiece piece;
  NfiCutter x, y;
} NfiCell;

/* Moves on to the next cell that shows. `index` starts at 0. */
static bool
nfi_next_cell (const NfiLayout *layout, int *index, NfiCell *cell)
{
  const NfSolution *solution = &layout->solution;

  while (*index < solution->x.count * solution->y.count)
    {
      const NfTrack *column = &solution->x.tracks[*index % solution->x.count];
      const NfTrack *row = &solution->y.tracks[*index / solution->x.count];
      const NfBand xs = nfi_overlap (column->target, layout->x);
      const NfBand ys = nfi_overlap (row->target, layout->y);
      const NfPiece piece = nfi_piece (column, row);
      const bool filtered = nfi_is_filtered (layout->slice, piece);

      ++*index;
      if (nfi_length (xs) == 0 || nfi_length (ys) == 0 || nfi_is_hidden (layout->slice, piece))
        continue;
      cell->piece = piece;
      nfi_mapping_init (&cell->x.mapping, layout, column, piece, NFI_ACROSS);
      nfi_mapping_init (&cell->y.mapping, layout, row, piece, NFI_DOWN);
      nfi_cutter_finish (&cell->x, xs, filtered);
      nfi_cutter_finish (&cell->y, ys, filtered);
      return true;
    }
  return false;
}

static bool
nfi_visit_cell (const NfiCell *cell, NfRect target, NfQuadVisitor visit, void *data)
{
  NfiSegment x, y;

  for (int top = cell->y.pixels.from; top < cell->y.pixels.to; top = y.pixels.to)
    {
      y = nfi_segment (&cell->y, top);
      for (int left = cell->x.pixels.from; left < cell->x.pixels.to; left = x.pixels.to)
        {
          x = nfi_segment (&cell->x, left);

          const NfQuad quad = {
            { target.x + left, target.y + top, nfi_length (x.pixels), nfi_length (y.pixels) },
            { x.from, y.from, x.to, y.to },
            cell->piece,
            cell->x.filtered,
          };

          if (!visit (&quad, data))
            return false;
        }
    }
  return true;
}

NfStatus
nf_visit_quads (const NfSlice *slice,
                NfRect target,
                float scale,
                const NfRect *clip,
                NfQuadVisitor visit,
                void *data)
{
  NfiLayout layout;
  NfiCell cell;
  const NfStatus status = nfi_layout_init (&layout, slice, target, scale, clip);

  for (int index = 0; nfi_next_cell (&layout, &index, &cell);)
    if (!nfi_visit_cell (&cell, layout.target, visit, data))
      break;
  return status;
}

static size_t
nfi_count_quads (const NfSlice *slice, NfRect target, float scale)
{
  NfiLayout layout;
  NfiCell cell;
  uint64_t count = 0;

  nfi_layout_init (&layout, slice, target, scale, NULL);
  for (int index = 0; nfi_next_cell (&layout, &index, &cell);)
    count += (uint64_t) (nfi_count_segments (&cell.x) * nfi_count_segments (&cell.y));
  return count < SIZE_MAX ? (size_t) count : SIZE_MAX;
}

typedef struct NfiQuadBuffer
{
  NfQuad *quads;
  size_t count, capacity;
} NfiQuadBuffer;

static bool
nfi_store_quad (const NfQuad *quad, void *data)
{
  NfiQuadBuffer *buffer = (NfiQuadBuffer *) data;

  buffer->quads[buffer->count++] = *quad;
  return buffer->count < buffer->capacity;
}

size_t
nf_layout (const NfSlice *slice, NfRect target, float scale, NfQuad *quads, size_t capacity)
{
  NfiQuadBuffer buffer = { quads, 0, quads != NULL ? capacity : 0 };

  if (buffer.capacity > 0)
    nf_visit_quads (slice, target, scale, NULL, nfi_store_quad, &buffer);
  return buffer.count < buffer.capacity ? buffer.count : nfi_count_quads (slice, target, scale);
}
