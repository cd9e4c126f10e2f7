#include "doc/formats/interface/engine-layout.h"

#include <math.h>

#include "doc/base/rect.h"
#include "doc/formats/interface/format.h"

typedef struct
{
  NfSlice slice;
  NfRect extent;
} Part;

static const int thirds[] = { [NF_FIRST_BORDER] = 0, [NF_SPAN] = 1, [NF_LAST_BORDER] = 2 };

static double
fitting_scale (const NfSlice *slice, NfSize size)
{
  return MIN ((double) size.w / slice->rect.w, (double) size.h / slice->rect.h);
}

gboolean
nf_engine_shrinks (const NfFormat *target, const NfSlice *slice, NfSize size, float scale)
{
  return target != NULL && target->abilities.small == NF_SMALL_SHRINKS_EARLY &&
         !nf_insets_equal (slice->border, (NfInsets){ 0 }) && fitting_scale (slice, size) < scale;
}

/* Moves the tracks to borders of these lengths. A pixel goes to the track that holds its centre. */
static void
move_tracks (NfAxis *axis, double first, double last, int length)
{
  const int edges[] = { 0, (int) ceil (first - 0.5), (int) ceil (length - last - 0.5), length };
  int count = 0;

  for (int i = 0; i < axis->count; i++)
    {
      NfTrack track = axis->tracks[i];

      track.target = (NfBand){ edges[thirds[track.kind]], edges[thirds[track.kind] + 1] };
      if (track.target.to > track.target.from)
        axis->tracks[count++] = track;
    }
  axis->count = count;
}

void
nf_engine_solve (
  const NfFormat *target, const NfSlice *slice, NfSize size, float scale, NfSolution *solution)
{
  const double fit = fitting_scale (slice, size);

  if (!nf_engine_shrinks (target, slice, size, scale))
    {
      nf_solve (slice, size, scale, solution);
      return;
    }
  /* At this size every track has room. */
  nf_solve (slice, (NfSize){ slice->rect.w + 1, slice->rect.h + 1 }, 1, solution);
  move_tracks (&solution->x, fit * slice->border.left, fit * slice->border.right, size.w);
  move_tracks (&solution->y, fit * slice->border.top, fit * slice->border.bottom, size.h);
}

static NfRect
cell (NfRect origin, NfBand x, NfBand y)
{
  return (NfRect){ origin.x + x.from, origin.y + y.from, x.to - x.from, y.to - y.from };
}

/* One piece, as a slice that is all middle. */
static NfSlice
isolate_piece (const NfSlice *slice, const NfTrack *column, const NfTrack *row)
{
  const NfPiece piece = 3 * thirds[row->kind] + thirds[column->kind];

  return (NfSlice){
    .rect = cell (slice->rect, column->source, row->source),
    .fill.x = column->kind == NF_SPAN ? nf_fill_x (slice, piece) : NF_STRETCH,
    .fill.y = row->kind == NF_SPAN ? nf_fill_y (slice, piece) : NF_STRETCH,
    .anchor = slice->anchor,
    .hide = (slice->hide & NF_HIDE (piece)) ? NF_HIDE (NF_MIDDLE) : 0,
    .filter = slice->filter,
  };
}

/* Gives what to draw at `scale` to cover `extent`, and returns the number of parts. */
static int
split (const NfFormat *target,
       const NfSlice *slice,
       NfRect extent,
       float scale,
       Part parts[NF_PIECE_COUNT])
{
  const NfSize size = { extent.w, extent.h };
  NfSolution solution;
  int count = 0;

  if (!nf_engine_shrinks (target, slice, size, scale))
    {
      parts[0] = (Part){ *slice, extent };
      return 1;
    }
  nf_engine_solve (target, slice, size, scale, &solution);
  for (int y = 0; y < solution.y.count; y++)
    for (int x = 0; x < solution.x.count; x++)
      {
        const NfTrack *column = &solution.x.tracks[x];
        const NfTrack *row = &solution.y.tracks[y];

        parts[count++] =
          (Part){ isolate_piece (slice, column, row), cell (extent, column->target, row->target) };
      }
  return count;
}

void
nf_engine_draw (const NfFormat *target,
                const NfBitmap *screen,
                NfRect extent,
                const NfImage *sheet,
                const NfSlice *slice,
                NfDrawOptions options)
{
  const NfBitmap art = nf_image_bitmap (sheet);
  Part parts[NF_PIECE_COUNT];
  const int count = split (target, slice, extent, options.scale, parts);

  for (int i = 0; i < count; i++)
    nf_draw (screen, parts[i].extent, &art, &parts[i].slice, &options);
}

NfImage *
nf_engine_render (const NfFormat *target,
                  const NfImage *sheet,
                  const NfSlice *slice,
                  NfSize size,
                  NfDrawOptions options,
                  GError **error)
{
  NfImage *result = nf_image_render (sheet, slice, size, options, error);
  NfBitmap screen;

  if (result == NULL || !nf_engine_shrinks (target, slice, size, options.scale))
    return result;

  /* That has checked the slice and the size. The parts replace all of its pixels. */
  screen = nf_image_bitmap (result);
  options.blend = NF_COPY;
  nf_engine_draw (target, &screen, nf_image_bounds (result), sheet, slice, options);
  return result;
}
