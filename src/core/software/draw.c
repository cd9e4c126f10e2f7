/* Cutting a target into strips, and finding which rows of a strip are alike. */

#include "map.h"
#include "x86.h"

/* The rows that go to the kernels at once: enough that a call's own cost does not show. */
#define NFI_BATCH 32

/* From this width, a strip that is spent on reaching a cache line is under 3% of the pixels. */
#define NFI_WIDE 1024

/* Room for the maps of a strip, with one more block for each. */
#define NFI_ROOM (NFI_STRIP + NFI_BLOCK)
#define NFI_LINEAR_ROOM (NFI_LINEAR_STRIP + NFI_BLOCK)

typedef struct NfiPainter
{
  union
  {
    NFI_ALIGNED int columns[NFI_ROOM];
    struct
    {
      int columns[2][NFI_LINEAR_ROOM], weights[NFI_LINEAR_ROOM];
      NfiMixedLine lines[2]; /* an even line and an odd one, so always both neighbours of a row */
    } linear;
  } as;
  int starts[NFI_ROOM / 4];
  uint8_t fetches[NFI_ROOM / NFI_BLOCK];
  const NfBitmap *screen, *sheet;
  NfiLayout layout;
  bool outgrows_cache;

  /* The strip that is mapped. */
  NfBand xs;
  NfiStyle style;
  NfiKernels kernels;
  NfiJob job;
} NfiPainter;

static inline ptrdiff_t
nfi_stride (const NfBitmap *bitmap)
{
  return bitmap->stride != 0 ? bitmap->stride : nfi_bytes (bitmap->width);
}

static inline uint8_t *
nfi_line (const NfBitmap *bitmap, int y)
{
  return (uint8_t *) bitmap->pixels + y * nfi_stride (bitmap);
}

static inline uint8_t *
nfi_screen_at (const NfiPainter *painter, int x, int y)
{
  const NfRect target = painter->layout.target;

  return nfi_line (painter->screen, target.y + y) + nfi_bytes (target.x + x);
}

/* Only vectors of the same block may overlap, so what is left for the last is a vector or more. */
static void
nfi_cut_blocks (NfiStrip *strip, int width, int lanes)
{
  const int rest = width % NFI_BLOCK, vectors = NFI_BLOCK / lanes;
  const int n_short = (rest > 0) + (rest > 0 && rest < lanes);

  strip->end = width + (rest > 0 ? NFI_BLOCK - rest : 0);
  strip->whole = strip->end - n_short * NFI_BLOCK;
  for (int block = 0, x = strip->whole; block < n_short; block++)
    {
      const int end = block + 1 < n_short ? x + NFI_BLOCK - lanes : width;

      for (int i = 0; i < vectors; i++)
        strip->short_x[block * vectors + i] = (int) nfi_min (x + i * lanes, end - lanes);
      x = end;
    }
}

/* A strip that is narrower than a vector is first padded to one. */
static void
nfi_arrange (const NfiPainter *painter, int *values)
{
  for (int x = nfi_length (painter->xs); x < painter->kernels.lanes; x++)
    values[x] = values[0];
  painter->kernels.arrange (values, &painter->job.strip);
}

/* Step 1. Rows of pieces that have the same style share the result. */
static void
nfi_map_strip (NfiPainter *painter, NfBand xs, NfiStyle style)
{
  const NfAxis *axis = &painter->layout.solution.x;
  NfiJob *job = &painter->job;

  painter->xs = xs;
  painter->style = style;
  painter->kernels = nfi_choose_kernels (nfi_length (xs));
  nfi_cut_blocks (&job->strip, (int) nfi_max (nfi_length (xs), painter->kernels.lanes),
                  painter->kernels.lanes);
  for (const NfTrack *column = axis->tracks; column < axis->tracks + axis->count; column++)
    {
      const NfBand pixels = nfi_overlap (column->target, xs);
      const int at = pixels.from - xs.from;
      const NfiMapping mapping = nfi_mapping (&painter->layout, column, NFI_ACROSS, style);

      if (nfi_length (pixels) > 0 && style.filtered)
        nfi_map_linear (job->maps[0].columns + at, job->maps[1].columns + at, job->weights + at,
                        mapping, pixels);
      else if (nfi_length (pixels) > 0)
        nfi_map_nearest (job->maps[0].columns + at, &mapping, pixels);
    }
  for (int i = 0; i <= style.filtered; i++)
    {
      nfi_arrange (painter, job->maps[i].columns);
      painter->kernels.plan (&job->maps[i], &job->strip, painter->sheet->width);
    }
  if (style.filtered)
    {
      nfi_arrange (painter, job->weights);
      painter->as.linear.lines[0].number = painter->as.linear.lines[1].number = -1;
    }
}

/* A line, filtered across. All the rows that lie between two lines share this work. */
static inline const NfiMixedLine *
nfi_mixed_line (NfiPainter *painter, int number)
{
  NfiMixedLine *line = &painter->as.linear.lines[number & 1];

  if (line->number != number)
    painter->kernels.mix_across (&painter->job, nfi_line (painter->sheet, number), line);
  line->number = number;
  return line;
}

/* Step 3. A filtered stripe comes alone, with its `mix`. */
static NFI_INLINE void
nfi_put_wide (NfiPainter *painter,
              const NfiStripe *stripes,
              const NfiStripe *end,
              const NfiMix *mix)
{
  if (mix != NULL)
    painter->kernels.put_linear (&painter->job, stripes, mix);
  else
    painter->kernels.put_nearest (&painter->job, stripes, end);
}

/* A strip that is narrower than a vector goes through a scratch row that is not. */
static void
nfi_put_sliver (NfiPainter *painter, NfiStripe stripe, const NfiMix *mix)
{
  const size_t size = (size_t) nfi_bytes (nfi_length (painter->xs));
  uint8_t scratch[4 * NFI_BLOCK] = { 0 };
  const NfiStripe padded = { stripe.line, scratch, 1 };

  for (int y = 0; y < stripe.height; y++)
    {
      memcpy (scratch, stripe.screen + y * painter->job.stride, size);
      nfi_put_wide (painter, &padded, &padded + 1, mix);
      memcpy (stripe.screen + y * painter->job.stride, scratch, size);
    }
}

static NFI_INLINE void
nfi_put (NfiPainter *painter, const NfiStripe *stripes, const NfiStripe *end, const NfiMix *mix)
{
  if (nfi_length (painter->xs) >= painter->kernels.lanes)
    nfi_put_wide (painter, stripes, end, mix);
  else
    for (; stripes < end; stripes++)
      nfi_put_sliver (painter, *stripes, mix);
}

/* Beyond 16 rows a stripe has little work left to share. Rows that are about a multiple of 2 KiB
 * apart compete for the same sets of a first-level cache, which commonly has eight ways. */
static inline int
nfi_most_rows (int64_t stride)
{
  return ((stride + 32) & 2047) < 64 ? 8 : 16;
}

/* Step 2, for up to a batch of rows. With `copies`, each row makes a stripe with that many more in
 * the tiles below. Otherwise neighbours that are alike do. `filtered` is a constant. */
static NFI_INLINE void
nfi_paint_batch (
  NfiPainter *painter, const NfiMapping *mapping, NfBand ys, int copies, bool filtered)
{
  int first[NFI_BATCH], second[NFI_BATCH], weights[NFI_BATCH];
  NfiStripe stripes[NFI_BATCH], *end = stripes;
  const NfBitmap sheet = *painter->sheet; /* a copy, which the stores cannot alias */
  const ptrdiff_t stride = nfi_stride (painter->screen);
  const int count = nfi_length (ys), most = copies > 0 ? 1 : nfi_most_rows (stride);
  uint8_t *screen = nfi_screen_at (painter, painter->xs.from, ys.from);

  painter->job.stride = copies > 0 ? (ptrdiff_t) nfi_repeat (mapping) * stride : stride;
  painter->job.streams =
    painter->outgrows_cache && (uintptr_t) screen % 64 == 0 && stride % 64 == 0;
  if (filtered)
    nfi_map_linear (first, second, weights, *mapping, ys);
  else
    nfi_map_nearest (first, mapping, ys);
  for (int y = 0, next = 1; y < count; y = next++, end++)
    {
      while (next < count && first[next] == first[y] && next - y < most &&
             (!filtered || weights[next] == weights[y]))
        next++;
      end->line = nfi_line (&sheet, first[y]);
      end->screen = screen + y * stride;
      end->height = next - y + copies;
      if (filtered)
        {
          const NfiMix mix = { nfi_mixed_line (painter, first[y]),
                               nfi_mixed_line (painter, second[y]), weights[y] };

          nfi_put (painter, end, end + 1, &mix);
        }
    }
  if (!filtered)
    nfi_put (painter, stripes, end, NULL);
}

static void
nfi_paint_rows (NfiPainter *painter, const NfiMapping *mapping, NfBand ys, int copies)
{
  for (NfBand batch = ys; batch.from < ys.to; batch.from = batch.to)
    {
      batch.to = ys.to - batch.from > NFI_BATCH ? batch.from + NFI_BATCH : ys.to;
      if (painter->style.filtered)
        nfi_paint_batch (painter, mapping, batch, copies, true);
      else
        nfi_paint_batch (painter, mapping, batch, copies, false);
    }
}

/* Stripes run from tile to tile if there are more tiles than rows to a line. */
static void
nfi_paint_strip (NfiPainter *painter, const NfiMapping *mapping, NfBand ys)
{
  const int64_t repeat = nfi_repeat (mapping), lines = mapping->size * mapping->tiles;

  while (repeat < nfi_length (ys) &&
         (painter->style.filtered || nfi_length (ys) / repeat >= mapping->period / lines))
    {
      const int64_t most = repeat * nfi_most_rows (repeat * nfi_stride (painter->screen));
      const int length = (int) nfi_min (nfi_length (ys), most), tiles = length / (int) repeat;
      const int cut = ys.from + length % (int) repeat; /* rows above this are in one more tile */

      nfi_paint_rows (painter, mapping, nfi_clip (ys, ys.from, cut), tiles);
      nfi_paint_rows (painter, mapping, nfi_clip (ys, cut, ys.from + repeat), tiles - 1);
      ys.from += length;
    }
  nfi_paint_rows (painter, mapping, ys, 0);
}

/* Where the strip from the left of `xs` ends. In a wide area, a narrow strip first reaches a cache
 * line, so that the blocks after it do not straddle two. */
static int
nfi_strip_end (const NfiPainter *painter, NfBand xs, int y, int most)
{
  const int past_line = (int) ((uintptr_t) nfi_screen_at (painter, xs.from, y) % 64 / 4);

  if (past_line > 0 && nfi_length (xs) > NFI_WIDE && nfi_stride (painter->screen) % 64 == 0)
    return xs.from + 32 - past_line;
  return xs.from + (int) nfi_min (nfi_length (xs), most);
}

/* Paints the columns `xs` of `row`, whose pieces all map downward as `piece` does. */
static void
nfi_paint_area (NfiPainter *painter, NfBand xs, const NfTrack *row, NfPiece piece)
{
  const NfiLayout *layout = &painter->layout;
  const NfBand ys = nfi_overlap (row->target, layout->y);
  const NfiStyle down = nfi_style (layout->slice, piece, NFI_DOWN);
  NfiStyle across = down;

  if (nfi_length (xs) == 0 || nfi_length (ys) == 0)
    return;
  if (nfi_is_hidden (layout->slice, piece))
    {
      for (int y = ys.from; y < ys.to && painter->job.options.blend == NF_COPY; y++)
        memset (nfi_screen_at (painter, xs.from, y), 0, (size_t) nfi_bytes (nfi_length (xs)));
      return;
    }

  const NfiMapping mapping = nfi_mapping (layout, row, NFI_DOWN, down);

  across.fill = nfi_fill (layout->slice, (NfPiece) (nfi_third (row) * 3 + 1), NFI_ACROSS);
  for (; xs.from < xs.to; xs.from = painter->xs.to)
    {
      const NfBand strip = {
        xs.from, nfi_strip_end (painter, xs, ys.from, down.filtered ? NFI_LINEAR_STRIP : NFI_STRIP)
      };

      if (strip.from != painter->xs.from || strip.to != painter->xs.to ||
          across.fill != painter->style.fill || across.filtered != painter->style.filtered)
        nfi_map_strip (painter, strip, across);
      nfi_paint_strip (painter, &mapping, ys);
    }
}

static bool
nfi_share_rows (const NfSlice *slice, NfPiece a, NfPiece b)
{
  if (NFI_LIKELY (nfi_pieces_apart (slice) == 0))
    return true;
  return nfi_is_hidden (slice, a) == nfi_is_hidden (slice, b) &&
         nfi_is_filtered (slice, a) == nfi_is_filtered (slice, b) &&
         nf_fill_y (slice, a) == nf_fill_y (slice, b);
}

/* Paints neighbouring pieces together where it can, since long rows are the cheapest. */
static void
nfi_paint_track (NfiPainter *painter, const NfTrack *row)
{
  const NfiLayout *layout = &painter->layout;
  const NfTrack *column = layout->solution.x.tracks, *end = column + layout->solution.x.count;

  while (column < end)
    {
      const NfPiece piece = nfi_piece (column, row);
      NfBand xs = column->target;

      while (++column < end && nfi_share_rows (layout->slice, piece, nfi_piece (column, row)))
        xs.to = column->target.to;
      nfi_paint_area (painter, nfi_overlap (xs, layout->x), row, piece);
    }
}

static bool
nfi_bitmap_is_valid (const NfBitmap *bitmap)
{
  if (bitmap == NULL || bitmap->width < 0 || bitmap->height < 0)
    return false;
  if (bitmap->width == 0 || bitmap->height == 0)
    return true;
  return bitmap->pixels != NULL && (bitmap->stride == 0 || bitmap->stride / 4 >= bitmap->width);
}

static NfStatus
nfi_painter_init (NfiPainter *painter, NfRect target, const NfSlice *slice)
{
  const NfBitmap *screen = painter->screen, *sheet = painter->sheet;

  if (!nfi_bitmap_is_valid (screen) || !nfi_bitmap_is_valid (sheet))
    return NF_BAD_BITMAP;

  const NfRect clip = { 0, 0, screen->width, screen->height };
  const NfStatus status =
    nfi_layout_init (&painter->layout, slice, target, painter->job.options.scale, &clip);

  if (status != NF_OK)
    return status;
  if (slice->rect.x + slice->rect.w > sheet->width || slice->rect.y + slice->rect.h > sheet->height)
    return NF_BAD_RECT;
  if ((unsigned) painter->job.options.blend > NF_OVER_PREMULTIPLIED)
    return NF_BAD_OPTION;
  painter->outgrows_cache =
    nfi_outgrows_cache ((int64_t) nfi_length (painter->layout.x) * nfi_length (painter->layout.y));
  painter->xs.from = painter->xs.to = 0;
  for (int i = 0; i < 2; i++)
    {
      const NfiMap map = { painter->as.linear.columns[i], painter->starts + i * NFI_LINEAR_ROOM / 4,
                           painter->fetches + i * NFI_LINEAR_ROOM / NFI_BLOCK };

      painter->job.maps[i] = map;
    }
  painter->job.weights = painter->as.linear.weights;
  return NF_OK;
}

NfStatus
nf_draw (const NfBitmap *screen,
         NfRect target,
         const NfBitmap *sheet,
         const NfSlice *slice,
         const NfDrawOptions *options)
{
  const NfDrawOptions defaults = { 0, NF_OVER, { 0, 0, 0, 0 }, false };
  NfiPainter painter;

  painter.screen = screen;
  painter.sheet = sheet;
  painter.job.options = options != NULL ? *options : defaults;

  const NfStatus status = nfi_painter_init (&painter, target, slice);

  for (int i = 0; status == NF_OK && i < painter.layout.solution.y.count; i++)
    nfi_paint_track (&painter, &painter.layout.solution.y.tracks[i]);
#ifdef NFI_SSE2
  if (status == NF_OK && painter.outgrows_cache)
    _mm_sfence (); /* streamed stores must land before another thread is told of them */
#endif
  return status;
}
