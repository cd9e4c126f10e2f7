/* Cutting a slice into a grid, and handing out its quads. */

#include "grid.h"

#define NFI_FIRST_COLUMN (NF_HIDE (NF_TOP_LEFT) | NF_HIDE (NF_LEFT) | NF_HIDE (NF_BOTTOM_LEFT))
#define NFI_FIRST_ROW (NF_HIDE (NF_TOP_LEFT) | NF_HIDE (NF_TOP) | NF_HIDE (NF_TOP_RIGHT))

/* Returns the end of the track's segments, which is `next` if they do not all fit. */
static NfiSegment *
nfi_cut_track (const NfiLayout *layout,
               const NfTrack *track,
               NfiDirection direction,
               NfiSegment *next,
               const NfiSegment *room)
{
  const NfiStyle style = { nfi_fill (layout->slice, NF_MIDDLE, direction),
                           layout->slice->filter == NF_LINEAR };
  const NfiCutter cutter = nfi_cutter (layout, track, direction, style);
  NfiSegment *end = nfi_cut (&cutter, cutter.pixels.from, next, room);

  return end > next && end[-1].pixels.to == cutter.pixels.to ? end : next;
}

/* A track that shows its source once, whole and unfiltered, needs no cutting. */
static inline void
nfi_keep_whole (NfiSegment *segment, const NfTrack *track, int origin)
{
  segment->pixels = track->target;
  segment->ends.source[0] = origin + track->source.from +
                            nfi_tie_bias (nfi_length (track->source), nfi_length (track->target));
  segment->ends.source[1] = origin + track->source.to;
}

/* Returns the NF_HIDE bits of the pieces whose segments did not fit. */
static NFI_INLINE unsigned
nfi_cut_axis (NfiGrid *grid, NfiDirection direction)
{
  NfiCutAxis *cut = direction == NFI_ACROSS ? &grid->x : &grid->y;
  const NfiLayout *layout = &grid->layout;
  const NfSlice *slice = layout->slice;
  const bool across = direction == NFI_ACROSS;
  const NfAxis *axis = nfi_axis (layout, direction);
  const NfBand visible = across ? layout->x : layout->y;
  const bool stretches = nfi_fill (slice, NF_MIDDLE, direction) == NF_STRETCH;
  const bool is_plain = slice->filter != NF_LINEAR && !nfi_may_crop (layout, direction) &&
                        nfi_length (visible) == (across ? layout->target.w : layout->target.h);
  NfiSegment *next = cut->segments, *room = next + NFI_SEGMENTS;
  NfiRun *run = cut->runs;
  unsigned left_out = 0;

  for (int i = 0; i < axis->count; i++)
    {
      const NfTrack *track = &axis->tracks[i];

      run->begin = next;
      run->track = i;
      run->piece = nfi_third (track) * (across ? 1 : 3);
      if (NFI_LIKELY (is_plain && (stretches || track->kind != NF_SPAN) && next < room))
        nfi_keep_whole (next++, track, across ? slice->rect.x : slice->rect.y);
      else if (nfi_length (nfi_overlap (track->target, visible)) == 0)
        continue;
      else if ((next = nfi_cut_track (layout, track, direction, next, room)) == run->begin)
        left_out |= (across ? NFI_FIRST_COLUMN : NFI_FIRST_ROW) << run->piece;
      run++->end = next;
    }
  cut->runs_end = run;
  cut->segments_end = next;
  return left_out;
}

NfStatus
nfi_grid_init (NfiGrid *grid, const NfSlice *slice, NfRect target, float scale, const NfRect *clip)
{
  const NfStatus status = nfi_layout_init (&grid->layout, slice, target, scale, clip);

  if (status == NF_OK)
    grid->exceptions =
      nfi_pieces_apart (slice) | nfi_cut_axis (grid, NFI_ACROSS) | nfi_cut_axis (grid, NFI_DOWN);
  return status;
}

static int64_t
nfi_count_in_track (const NfiGrid *grid, const NfiRun *run, NfPiece piece, NfiDirection direction)
{
  const NfiCutter cutter = nfi_cell_cutter (grid, run, piece, direction);

  return nfi_count_segments (&cutter);
}

static size_t
nfi_count_by_cell (const NfiGrid *grid)
{
  int64_t count = 0;

  for (const NfiRun *row = grid->y.runs; row < grid->y.runs_end; row++)
    for (const NfiRun *column = grid->x.runs; column < grid->x.runs_end; column++)
      {
        const NfPiece piece = (NfPiece) (row->piece + column->piece);

        if ((grid->exceptions & NF_HIDE (piece)) == 0)
          count += (column->end - column->begin) * (row->end - row->begin);
        else if (!nfi_is_hidden (grid->layout.slice, piece))
          count += nfi_count_in_track (grid, column, piece, NFI_ACROSS) *
                   nfi_count_in_track (grid, row, piece, NFI_DOWN);
      }
  return (uint64_t) count < SIZE_MAX ? (size_t) count : SIZE_MAX;
}

size_t
nfi_grid_count (const NfiGrid *grid)
{
  if (!NFI_LIKELY (grid->exceptions == 0))
    return nfi_count_by_cell (grid);
  return (size_t) ((grid->x.segments_end - grid->x.segments) *
                   (grid->y.segments_end - grid->y.segments));
}

/* What a quad needs beside its segments. */
typedef struct NfiPlacement
{
  int x, y;
  unsigned filtered; /* NF_HIDE bits */
} NfiPlacement;

static inline NfiPlacement
nfi_placement (const NfiLayout *layout)
{
  const NfiPlacement placement = { layout->target.x, layout->target.y,
                                   nfi_filtered_pieces (layout->slice) };

  return placement;
}

static NFI_INLINE void
nfi_set_quad (
  NfQuad *quad, NfiPlacement placement, const NfiSegment *x, const NfiSegment *y, NfPiece piece)
{
  const NfRect target = { placement.x + x->pixels.from, placement.y + y->pixels.from,
                          nfi_length (x->pixels), nfi_length (y->pixels) };
  const NfEdges source = { x->ends.source[0], y->ends.source[0], x->ends.source[1],
                           y->ends.source[1] };

  quad->target = target;
  quad->source = source;
  quad->piece = piece;
  quad->filtered = placement.filtered >> piece & 1;
}

typedef struct NfiVisit
{
  NfiPlacement placement;
  NfQuadVisitor visit;
  void *data;
} NfiVisit;

static inline bool
nfi_visit_quad (const NfiSegment *x, const NfiSegment *y, NfPiece piece, void *data)
{
  const NfiVisit *visit = (const NfiVisit *) data;
  NfQuad quad;

  nfi_set_quad (&quad, visit->placement, x, y, piece);
  return visit->visit (&quad, visit->data);
}

NfStatus
nf_visit_quads (const NfSlice *slice,
                NfRect target,
                float scale,
                const NfRect *clip,
                NfQuadVisitor visit,
                void *data)
{
  NfiGrid grid;
  const NfStatus status = nfi_grid_init (&grid, slice, target, scale, clip);

  if (status != NF_OK)
    return status;

  NfiVisit state = { nfi_placement (&grid.layout), visit, data };
  const NfiSink sink = { NULL, nfi_visit_quad, &state };

  nfi_grid_walk (&grid, sink);
  return NF_OK;
}

typedef struct NfiQuadBuffer
{
  NfiPlacement placement;
  NfQuad *next, *end;
} NfiQuadBuffer;

static inline bool
nfi_store_quad (const NfiSegment *x, const NfiSegment *y, NfPiece piece, void *data)
{
  NfiQuadBuffer *buffer = (NfiQuadBuffer *) data;

  nfi_set_quad (buffer->next, buffer->placement, x, y, piece);
  return ++buffer->next != buffer->end;
}

size_t
nf_layout (const NfSlice *slice, NfRect target, float scale, NfQuad *quads, size_t capacity)
{
  NfiGrid grid;

  if (nfi_grid_init (&grid, slice, target, scale, NULL) != NF_OK)
    return 0;

  const size_t needed = nfi_grid_count (&grid);

  if (quads == NULL || capacity == 0)
    return needed;

  NfiQuadBuffer buffer = { nfi_placement (&grid.layout), quads,
                           quads + (needed < capacity ? needed : capacity) };
  const NfiSink sink = { NULL, nfi_store_quad, &buffer };

  nfi_grid_walk (&grid, sink);
  return needed;
}
