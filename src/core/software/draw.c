/* Drawing in software: which rows are alike, and where they go. */

#include "software.h"

/* Looking for an opaque or clear run pays only in a wide row that is repeated. */
#define NFI_RUN_MIN_WIDTH 128

#define NFI_NARROW 160 /* in a strip up to this wide, calls cost more than pixels */
#define NFI_BATCH 32   /* the rows that are worked on together */

/* This many pixels do not stay in the cache. memcpy then wins, as it need not read them first. */
#define NFI_VAST (1 << 22)

typedef struct NfiPainter
{
  const NfBitmap *screen;
  NfDrawOptions options;
  NfiLayout layout;
  NfiSampler sampler;
  bool is_vast;
  NFI_ALIGNED uint32_t row[NFI_STRIP];
} NfiPainter;

/* Rows of a strip that are alike: `height` of them from `top`, and again every `repeat` rows, as
 * far as `end`. */
typedef struct NfiStripes
{
  int top, height;
  int64_t repeat;
  int end;
} NfiStripes;

static uint8_t *
nfi_screen_at (const NfiPainter *painter, int x, int y)
{
  const NfRect target = painter->layout.target;

  return nfi_line (painter->screen, target.y + y) + nfi_bytes (target.x + x);
}

static inline NfiRows
nfi_strip_rows (const NfiPainter *painter, int y, int height)
{
  const NfBand strip = painter->sampler.strip;
  const NfiRows rows = { nfi_screen_at (painter, strip.from, y), nfi_stride (painter->screen),
                         nfi_length (strip), height };

  return rows;
}

/* The middle of a row is mostly all opaque or all clear, and then needs no blending. What is left
 * on either side of the run is nothing, or at least a block. */
static NfBand
nfi_plain_run (const uint32_t *row, int width, bool premultiplied)
{
  const int start = width / 2 / NFI_BLOCK * NFI_BLOCK;
  const uint32_t alpha = nfi_opaque ();
  const bool opaque = (row[start] & alpha) != 0;
  /* A premultiplied colour shows even with no alpha. */
  const uint32_t mask = premultiplied && !opaque ? UINT32_MAX : alpha, wanted = opaque ? alpha : 0;
  NfBand run = { start, start };

  while (run.from > 0 && nfi_block_matches (row + run.from - NFI_BLOCK, mask, wanted))
    run.from -= NFI_BLOCK;
  while (run.to + 2 * NFI_BLOCK <= width && nfi_block_matches (row + run.to, mask, wanted))
    run.to += NFI_BLOCK;
  return run;
}

static NFI_INLINE void
nfi_put_part (const NfiPainter *painter, NfiRows rows, int from, int to, NfBlend blend)
{
  rows.pixels += nfi_bytes (from);
  rows.width = to - from;
  if (blend == NF_COPY && painter->is_vast)
    nfi_copy_rows (&rows, painter->row + from);
  else if (from < to)
    painter->sampler.kernels.put (&rows, painter->row + from, blend);
}

/* Blends the ends of the rows, and copies or skips the run between them. */
static void
nfi_put_around (const NfiPainter *painter, const NfiRows *rows, NfBand run)
{
  for (int y = 0; y < rows->height; y += NFI_BATCH)
    {
      const NfiRows batch = { rows->pixels + y * rows->stride, rows->stride, rows->width,
                              (int) nfi_min (rows->height - y, NFI_BATCH) };

      nfi_put_part (painter, batch, 0, run.from, painter->options.blend);
      if (nfi_channel (painter->row[run.from], 3) != 0)
        nfi_put_part (painter, batch, run.from, run.to, NF_COPY);
      nfi_put_part (painter, batch, run.to, rows->width, painter->options.blend);
    }
}

/* Puts `line` of the sheet, or for NULL the painter's row. */
static NFI_INLINE void
nfi_put (const NfiPainter *painter, const NfiRows *rows, const uint8_t *line, NfBand run)
{
  if (line != NULL)
    painter->sampler.kernels.spread (rows, line, &painter->sampler.first, painter->options.blend);
  else if (nfi_length (run) > rows->width / 2)
    nfi_put_around (painter, rows, run);
  else
    nfi_put_part (painter, *rows, 0, rows->width, painter->options.blend);
}

/* Hands over as many rows at once as it can: a stripe's own, or one from every stripe. */
static NFI_INLINE void
nfi_put_stripes (const NfiPainter *painter, NfiStripes stripes, const uint8_t *line)
{
  const int width = nfi_length (painter->sampler.strip);
  const bool repeats = stripes.top + stripes.repeat < stripes.end;
  NfBand run = { 0, 0 };

  if (line == NULL && painter->options.blend != NF_COPY && width >= NFI_RUN_MIN_WIDTH &&
      (repeats || stripes.height > 1))
    run = nfi_plain_run (painter->row, width, painter->sampler.premultiplied);
  if (repeats && stripes.height < NFI_GROUP)
    for (int y = stripes.top; y < stripes.top + stripes.height; y++)
      {
        NfiRows rows =
          nfi_strip_rows (painter, y, (stripes.end - y - 1) / (int) stripes.repeat + 1);

        rows.stride *= (ptrdiff_t) stripes.repeat;
        nfi_put (painter, &rows, line, run);
      }
  else
    for (int64_t y = stripes.top; y < stripes.end; y += stripes.repeat)
      {
        const NfiRows rows =
          nfi_strip_rows (painter, (int) y, (int) nfi_min (stripes.height, stripes.end - y));

        nfi_put (painter, &rows, line, run);
      }
}

static inline NfiTap
nfi_source_line (const NfiCursor *cursor, const NfiMapping *mapping, bool filtered)
{
  const int line = mapping->origin + nfi_cursor_pixel (cursor);
  const NfiTap nearest = { line, line, 0 };

  return filtered ? nfi_cursor_tap (cursor, mapping) : nearest;
}

static NFI_INLINE void
nfi_make_row (NfiPainter *painter, NfiTap line, bool filtered)
{
  NfiSampler *sampler = &painter->sampler;

  if (filtered)
    nfi_sample_linear (sampler, line, painter->row);
  else
    sampler->kernels.gather (painter->row, nfi_line (sampler->sheet, line.first), &sampler->first);
  if (painter->options.has_tint)
    sampler->kernels.tint (painter->row, painter->options.tint, sampler->first.blocks);
}

/* Whether kernels can sample on the way to the screen, each line showing in at most `reuse` rows.
 * That saves a pass over the line, but samples it again for every row, or group of rows. */
static bool
nfi_can_go_direct (const NfiPainter *painter, const NfTrack *row, int64_t reuse)
{
  return painter->sampler.first.all_windowed && !painter->options.has_tint &&
         nfi_length (row->target) <= reuse * nfi_length (row->source);
}

/* Spreading pays where it mostly copies, which one pixel from the middle tells well enough. */
static inline const uint8_t *
nfi_line_to_spread (const NfiPainter *painter, int number)
{
  const NfiColumns *map = &painter->sampler.first;
  const uint8_t *line = nfi_line (painter->sampler.sheet, number);
  const uint32_t middle = nfi_load (line + nfi_bytes (map->windows[map->blocks / 2].first));

  return painter->options.blend == NF_COPY || nfi_channel (middle, 3) == 255 ? line : NULL;
}

/* Inlined with `filtered` as a constant, so that nearest sampling pays nothing for the filter. */
static NFI_INLINE void
nfi_paint_strip (NfiPainter *painter, NfBand ys, NfiMapping mapping, bool filtered, bool may_spread)
{
  NfiStripes stripes = { ys.from, 0, nfi_repeat (&mapping), ys.to };
  const int distinct_end = (int) nfi_min (ys.to, ys.from + stripes.repeat);
  NfiCursor cursor = nfi_cursor (&mapping, ys.from);
  NfiTap line = nfi_source_line (&cursor, &mapping, filtered);

  for (int y = ys.from; y < distinct_end;)
    {
      nfi_cursor_advance (&cursor);
      y++;

      const NfiTap next = nfi_source_line (&cursor, &mapping, filtered);

      if (y < distinct_end && next.first == line.first && next.weight == line.weight)
        continue;

      const uint8_t *spread = may_spread ? nfi_line_to_spread (painter, line.first) : NULL;

      if (spread == NULL)
        nfi_make_row (painter, line, filtered);
      stripes.height = y - stripes.top;
      nfi_put_stripes (painter, stripes, spread);
      stripes.top = y;
      line = next;
    }
}

/* Samples every row straight to the screen. */
static void
nfi_transfer_strip (const NfiPainter *painter, NfBand ys, const NfiMapping *mapping)
{
  const NfiSampler *sampler = &painter->sampler;
  const NfBitmap sheet = *sampler->sheet; /* a copy, which the stores below cannot alias */
  int numbers[NFI_BATCH];
  const uint8_t *lines[NFI_BATCH];

  for (NfBand batch = ys; batch.from < ys.to; batch.from = batch.to)
    {
      batch.to = batch.from + (int) nfi_min (ys.to - batch.from, NFI_BATCH);

      const NfiRows rows = nfi_strip_rows (painter, batch.from, nfi_length (batch));

      nfi_map_nearest (numbers, mapping, batch);
      for (int i = 0; i < rows.height; i++)
        lines[i] = nfi_line (&sheet, numbers[i]);
      sampler->kernels.transfer (&rows, lines, &sampler->first, painter->options.blend);
    }
}

static void
nfi_paint_nearest (NfiPainter *painter, NfBand ys, const NfiMapping *mapping, const NfTrack *row)
{
  const bool is_narrow = nfi_length (painter->sampler.strip) <= NFI_NARROW;
  const bool may_spread = !painter->is_vast && nfi_can_go_direct (painter, row, NFI_BATCH);

  if (nfi_can_go_direct (painter, row, is_narrow ? 8 : 2))
    nfi_transfer_strip (painter, ys, mapping);
  else
    nfi_paint_strip (painter, ys, *mapping, false, may_spread);
}

/* Paints the columns `xs` of `row`, whose pieces all map downward as `piece` does. */
static void
nfi_paint_area (NfiPainter *painter, NfBand xs, const NfTrack *row, NfPiece piece)
{
  const NfiLayout *layout = &painter->layout;
  const NfBand ys = nfi_overlap (row->target, layout->y);
  const bool filtered = nfi_is_filtered (layout->slice, piece);
  NfiMapping mapping;

  if (nfi_length (xs) == 0 || nfi_length (ys) == 0)
    return;
  if (nfi_is_hidden (layout->slice, piece))
    {
      for (int y = ys.from; y < ys.to && painter->options.blend == NF_COPY; y++)
        memset (nfi_screen_at (painter, xs.from, y), 0, (size_t) nfi_bytes (nfi_length (xs)));
      return;
    }
  nfi_mapping_init (&mapping, layout, row, piece, NFI_DOWN);
  for (NfBand strip = xs; strip.from < xs.to; strip.from = strip.to)
    {
      strip.to =
        strip.from + (int) nfi_min (xs.to - strip.from, filtered ? NFI_FILTERED_STRIP : NFI_STRIP);
      nfi_sampler_aim (&painter->sampler, layout, row, strip, filtered);
      if (filtered)
        nfi_paint_strip (painter, ys, mapping, true, false);
      else
        nfi_paint_nearest (painter, ys, &mapping, row);
    }
}

static bool
nfi_share_rows (const NfSlice *slice, NfPiece a, NfPiece b)
{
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
  const NfBitmap *screen = painter->screen, *sheet = painter->sampler.sheet;

  if (!nfi_bitmap_is_valid (screen) || !nfi_bitmap_is_valid (sheet))
    return NF_BAD_BITMAP;

  const NfRect clip = { 0, 0, screen->width, screen->height };
  const NfStatus status =
    nfi_layout_init (&painter->layout, slice, target, painter->options.scale, &clip);

  if (status != NF_OK)
    return status;
  if (slice->rect.x + slice->rect.w > sheet->width || slice->rect.y + slice->rect.h > sheet->height)
    return NF_BAD_RECT;
  if ((unsigned) painter->options.blend > NF_OVER_PREMULTIPLIED)
    return NF_BAD_OPTION;
  painter->sampler.premultiplied = painter->options.blend == NF_OVER_PREMULTIPLIED;
  painter->is_vast =
    (int64_t) nfi_length (painter->layout.x) * nfi_length (painter->layout.y) >= NFI_VAST;
  painter->sampler.strip.from = painter->sampler.strip.to = 0;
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
  painter.sampler.sheet = sheet;
  painter.options = options != NULL ? *options : defaults;

  const NfStatus status = nfi_painter_init (&painter, target, slice);

  for (int i = 0; status == NF_OK && i < painter.layout.solution.y.count; i++)
    nfi_paint_track (&painter, &painter.layout.solution.y.tracks[i]);
  return status;
}
