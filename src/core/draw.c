/* Drawing in software. */

#include "private.h"

static uint8_t *
nfi_pixel_at (const NfBitmap *bitmap, int x, int y)
{
  const ptrdiff_t stride = bitmap->stride != 0 ? bitmap->stride : (ptrdiff_t) bitmap->width * 4;

  return (uint8_t *) bitmap->pixels + y * stride + (ptrdiff_t) x * 4;
}

static void
nfi_filter (uint8_t *out, const NfBitmap *sheet, NfiTap x, NfiTap y, bool premultiplied)
{
  float sum[4] = { 0, 0, 0, 0 }, total = 0;

  for (int i = 0; i < 4; i++)
    {
      const uint8_t *in =
        nfi_pixel_at (sheet, i % 2 ? x.second : x.first, i / 2 ? y.second : y.first);
      const float share = (i % 2 ? x.weight : 1 - x.weight) * (i / 2 ? y.weight : 1 - y.weight);
      const float weight = premultiplied ? share : share * ((float) in[3] + 1e-6f);

      for (int c = 0; c < 4; c++)
        sum[c] += (float) in[c] * (c < 3 ? weight : share);
      total += weight;
    }
  for (int c = 0; c < 4; c++)
    out[c] = (uint8_t) (sum[c] / (c < 3 ? total : 1) + 0.5f);
}

static void
nfi_blend (uint8_t *out, uint8_t *in, const NfDrawOptions *options)
{
  const uint8_t tint[] = { options->tint.r, options->tint.g, options->tint.b, options->tint.a };

  for (int c = 0; c < 4 && options->has_tint; c++)
    in[c] = (uint8_t) ((in[c] * tint[c] + 127) / 255);

  const int above = in[3] * 255, below = out[3] * (255 - in[3]), total = above + below;

  for (int c = 0; c < 4; c++)
    if (options->blend == NF_COPY)
      out[c] = in[c];
    else if (options->blend == NF_OVER_PREMULTIPLIED)
      out[c] = (uint8_t) nfi_min (in[c] + (out[c] * (255 - in[3]) + 127) / 255, 255);
    else if (above > 0)
      out[c] = (uint8_t) (c < 3 ? (in[c] * above + out[c] * below + total / 2) / total
                                : (total + 127) / 255);
}

static void
nfi_draw_cell (const NfBitmap *screen,
               const NfBitmap *sheet,
               const NfiLayout *layout,
               const NfTrack *column,
               const NfTrack *row,
               const NfDrawOptions *options)
{
  const NfPiece piece = nfi_piece (column, row);
  const NfBand xs = nfi_clip (column->target, layout->x.from, layout->x.to);
  const NfBand ys = nfi_clip (row->target, layout->y.from, layout->y.to);
  const NfiMapping across = nfi_mapping_x (layout, column, piece);
  const NfiMapping down = nfi_mapping_y (layout, row, piece);
  NfiCursor v = nfi_cursor (&down, ys.from);

  for (int y = ys.from; y < ys.to; y++, nfi_cursor_advance (&v))
    {
      NfiCursor u = nfi_cursor (&across, xs.from);

      for (int x = xs.from; x < xs.to; x++, nfi_cursor_advance (&u))
        {
          uint8_t in[4];

          if (layout->slice->hide & NF_HIDE (piece))
            memset (in, 0, 4);
          else if (nfi_is_filtered (layout->slice, piece))
            nfi_filter (in, sheet, nfi_cursor_tap (&u, &across), nfi_cursor_tap (&v, &down),
                        options->blend == NF_OVER_PREMULTIPLIED);
          else
            memcpy (in,
                    nfi_pixel_at (sheet, across.origin + nfi_cursor_pixel (&u),
                                  down.origin + nfi_cursor_pixel (&v)),
                    4);
          nfi_blend (nfi_pixel_at (screen, layout->target.x + x, layout->target.y + y), in,
                     options);
        }
    }
}

static bool
nfi_bitmap_is_valid (const NfBitmap *bitmap)
{
  return bitmap != NULL && bitmap->pixels != NULL && bitmap->width >= 0 && bitmap->height >= 0 &&
         (bitmap->stride == 0 || bitmap->stride / 4 >= bitmap->width);
}

NfStatus
nf_draw (const NfBitmap *screen,
         NfRect target,
         const NfBitmap *sheet,
         const NfSlice *slice,
         const NfDrawOptions *options)
{
  const NfDrawOptions defaults = { 0, NF_OVER, { 0, 0, 0, 0 }, false };
  NfiLayout layout;

  if (options == NULL)
    options = &defaults;
  if (!nfi_bitmap_is_valid (screen) || !nfi_bitmap_is_valid (sheet))
    return NF_BAD_BITMAP;

  const NfRect clip = { 0, 0, screen->width, screen->height };
  const NfStatus status = nfi_layout_init (&layout, slice, target, options->scale, clip);

  if (status != NF_OK)
    return status;
  if (slice->rect.x + slice->rect.w > sheet->width || slice->rect.y + slice->rect.h > sheet->height)
    return NF_BAD_RECT;
  if ((unsigned) options->blend > NF_OVER_PREMULTIPLIED)
    return NF_BAD_OPTION;
  for (int y = 0; y < layout.grid.y.count; y++)
    for (int x = 0; x < layout.grid.x.count; x++)
      nfi_draw_cell (screen, sheet, &layout, &layout.grid.x.tracks[x], &layout.grid.y.tracks[y],
                     options);
  return NF_OK;
}
