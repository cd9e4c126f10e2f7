/* Making quads. Each axis is cut into segments once; a quad is one across with one down. */

#include "segments.h"

/* The segments that an axis keeps. More would take stack, and only help long rows of tiles. */
#define NFI_SEGMENTS 32

/* A visible track, and its segments. */
typedef struct NfiRun
{
  const NfiSegment *begin, *end;
  int track;
  int piece; /* a column's and a row's add up to the piece where they cross */
} NfiRun;

typedef struct NfiCutAxis
{
  NfiRun runs[NF_MAX_TRACKS];
  NfiSegment segments[NFI_SEGMENTS];
  const NfiRun *runs_end;
  const NfiSegment *segments_end;
} NfiCutAxis;

typedef struct NfiGrid
{
  NfiLayout layout;
  NfiCutAxis x, y;
  /* NF_HIDE bits of the pieces that the segments do not serve: they are hidden, have a fill or
   * filter of their own, or have too many tiles. */
  unsigned exceptions;
} NfiGrid;

/* Where quads go. `prepare` may be NULL, and sees each segment before `put` does. `put` returns
 * true to go on. */
typedef struct NfiSink
{
  void (*prepare) (NfiSegment *segment, NfiDirection direction, void *data);
  bool (*put) (const NfiSegment *x, const NfiSegment *y, NfPiece piece, void *data);
  void *data;
} NfiSink;

NFI_PRIVATE NfStatus
nfi_grid_init (NfiGrid *grid, const NfSlice *slice, NfRect target, float scale, const NfRect *clip);
NFI_PRIVATE size_t nfi_grid_count (const NfiGrid *grid);

static inline NfiCutter
nfi_cell_cutter (const NfiGrid *grid, const NfiRun *run, NfPiece piece, NfiDirection direction)
{
  return nfi_cutter (&grid->layout, &nfi_axis (&grid->layout, direction)->tracks[run->track],
                     direction, nfi_style (grid->layout.slice, piece, direction));
}

static NFI_INLINE void
nfi_prepare (NfiSegment *segment, const NfiSegment *end, NfiDirection direction, NfiSink sink)
{
  for (; sink.prepare != NULL && segment < end; segment++)
    sink.prepare (segment, direction, sink.data);
}

/* Neither run is empty. */
static NFI_INLINE bool
nfi_cross (const NfiRun *column, const NfiRun *row, NfPiece piece, NfiSink sink)
{
  for (const NfiSegment *x = column->begin, *y = row->begin; sink.put (x, y, piece, sink.data);)
    if (++x == column->end)
      {
        if (++y == row->end)
          return true;
        x = column->begin;
      }
  return false;
}

/* Cuts the two tracks of an exception for it alone, as much at a time as there is room for. */
static NFI_INLINE bool
nfi_cut_and_cross (
  const NfiGrid *grid, const NfiRun *column, const NfiRun *row, NfPiece piece, NfiSink sink)
{
  const NfiCutter across = nfi_cell_cutter (grid, column, piece, NFI_ACROSS);
  const NfiCutter down = nfi_cell_cutter (grid, row, piece, NFI_DOWN);
  NfiSegment xs[NFI_SEGMENTS], y;
  NfiRun part = { xs, xs, 0, 0 };
  const NfiRun one_row = { &y, &y + 1, 0, 0 };

  for (int top = down.pixels.from; top < down.pixels.to; top = y.pixels.to)
    {
      nfi_segment (&down, top, &y);
      nfi_prepare (&y, one_row.end, NFI_DOWN, sink);
      for (int left = across.pixels.from; left < across.pixels.to; left = part.end[-1].pixels.to)
        {
          if (part.end == xs || xs[0].pixels.from != left)
            {
              part.end = nfi_cut (&across, left, xs, xs + NFI_SEGMENTS);
              nfi_prepare (xs, part.end, NFI_ACROSS, sink);
            }
          if (!nfi_cross (&part, &one_row, piece, sink))
            return false;
        }
    }
  return true;
}

/* Gives `sink` every quad. Inlining turns its calls into plain code. */
static NFI_INLINE void
nfi_grid_walk (NfiGrid *grid, NfiSink sink)
{
  const unsigned exceptions = grid->exceptions;

  nfi_prepare (grid->x.segments, grid->x.segments_end, NFI_ACROSS, sink);
  nfi_prepare (grid->y.segments, grid->y.segments_end, NFI_DOWN, sink);
  for (const NfiRun *row = grid->y.runs; row < grid->y.runs_end; row++)
    for (const NfiRun *column = grid->x.runs; column < grid->x.runs_end; column++)
      {
        const NfPiece piece = (NfPiece) (row->piece + column->piece);
        bool goes_on = true;

        if (NFI_LIKELY ((exceptions & NF_HIDE (piece)) == 0))
          goes_on = nfi_cross (column, row, piece, sink);
        else if (!nfi_is_hidden (grid->layout.slice, piece))
          goes_on = nfi_cut_and_cross (grid, column, row, piece, sink);
        if (!goes_on)
          return;
      }
}
