/* Putting stripes on the screen. Each block is skipped, copied or blended. */

#include "blend.h"
#include "sample.h"

NFV_INLINE void
nfv_copy_block (
  const NfiRows *rows, const Nfv *top, uint8_t *screen, const ptrdiff_t *at, bool streams)
{
  ptrdiff_t row = 0;
  int height = rows->stripe.height;

  NFI_NOT_UNROLLED
  do
    {
      if (streams)
        NFV_EACH (i)
          nfv_stream (screen + row + at[i], NFI_SWAP (top[i]));
      else
        NFV_EACH (i)
          nfv_store (screen + row + at[i], NFI_SWAP (top[i]));
      row += rows->stride;
    }
  while (--height > 0);
}

/* A row's block is read whole before it is written, so that an overlap is not blended twice. */
NFV_INLINE void
nfv_blend_block (
  const NfiRows *rows, const Nfv *top, uint8_t *screen, const ptrdiff_t *at, NfBlend blend)
{
  NfvLayer layers[NFV_VECTORS];
  ptrdiff_t row = 0;
  int height = rows->stripe.height;

  NFV_EACH (i)
    layers[i] = nfv_layer (top[i], blend);
  NFI_NOT_UNROLLED
  do
    {
      Nfv pixels[NFV_VECTORS], all = NFV_ALPHA;

      /* A number, since it may be past the screen's end, where a prefetch does no harm. */
      NFI_PREFETCH ((uintptr_t) (screen + row) + (uintptr_t) rows->ahead);
      NFV_EACH (i)
        {
          pixels[i] = nfv_load_pixels (screen + row + at[i]);
          all = nfv_and (all, pixels[i]);
        }
      if (blend == NF_OVER_PREMULTIPLIED)
        NFV_EACH (i)
          pixels[i] = nfv_adds8 (nfv_cover (&layers[i], pixels[i]), top[i]);
      else if (nfv_is_opaque (all))
        NFV_EACH (i)
          pixels[i] = nfv_cover (&layers[i], pixels[i]);
      else
        NFV_EACH (i)
          pixels[i] = nfv_over_translucent (top[i], pixels[i]);
      NFV_EACH (i)
        nfv_store (screen + row + at[i], NFI_SWAP (pixels[i]));
      row += rows->stride;
    }
  while (--height > 0);
}

/* Samples the block at `x`, and puts it on every row. */
NFV_INLINE void
nfv_put_block (const NfiJob *job, const NfiRows *rows, size_t x, bool is_short)
{
  uint8_t *screen = rows->stripe.screen + (is_short ? 0 : 4 * x);
  Nfv top[NFV_VECTORS], all = NFV_ALPHA, any = nfv_splat (0);
  ptrdiff_t at[NFV_VECTORS];

  if (!rows->filtered)
    nfv_fetch (top, rows->stripe.line, rows->map, x);
  else if (rows->weighs)
    NFV_EACH (i)
      top[i] = nfv_mix_down (rows->mix, x + (size_t) i * NFV_LANES, true);
  else
    NFV_EACH (i)
      top[i] = nfv_mix_down (rows->mix, x + (size_t) i * NFV_LANES, false);
  if (rows->tints)
    NFV_EACH (i)
      top[i] = nfv_tint (top[i], NFI_SWAP (nfv_splat (nfi_pixel (&job->options.tint, 0))));
  NFV_EACH (i)
    {
      at[i] = nfi_bytes (is_short ? job->strip.short_x[((int) x - job->strip.whole) / NFV_LANES + i]
                                  : i * NFV_LANES);
      all = nfv_and (all, top[i]);
      any = nfv_or (any, top[i]);
    }
  if (rows->blend == NF_COPY || nfv_is_opaque (all))
    nfv_copy_block (rows, top, screen, at, rows->streams && !is_short);
  /* A premultiplied colour shows even with no alpha. */
  else if (rows->blend == NF_OVER_PREMULTIPLIED && !nfv_same (any, nfv_splat (0)))
    nfv_blend_block (rows, top, screen, at, NF_OVER_PREMULTIPLIED);
  else if (rows->blend == NF_OVER && !nfv_same (nfv_and (any, NFV_ALPHA), nfv_splat (0)))
    nfv_blend_block (rows, top, screen, at, NF_OVER);
}

/* `mix` is NULL for the nearest filter. Callers pass that and `has_extras` as constants, so that
 * the usual case gets a loop with no test for tinting, weighing or streaming. */
NFV_INLINE void
nfv_put_stripes (const NfiJob *job,
                 const NfiStripe *stripe,
                 const NfiStripe *end,
                 const NfiMix *mix,
                 bool has_extras)
{
  const size_t whole = (size_t) job->strip.whole, all = (size_t) job->strip.end;
  const NfiMix none = { NULL, NULL, 0 };
  NfiRows rows;

  rows.map = job->maps[0];
  rows.mix = mix != NULL ? *mix : none;
  rows.weighs = has_extras && mix != NULL && nfi_weighs (mix);
  rows.blend = job->options.blend;
  rows.filtered = mix != NULL;
  rows.tints = has_extras && job->options.has_tint;
  rows.streams = has_extras && job->streams;
  rows.stride = job->stride;
  for (; stripe < end; stripe++)
    {
      rows.stripe = *stripe;
      rows.ahead =
        stripe + 1 < end ? stripe[1].screen - stripe->screen : stripe->height * rows.stride;
      for (size_t x = 0; x < whole; x += NFI_BLOCK)
        nfv_put_block (job, &rows, x, false);
      for (size_t x = whole; x < all; x += NFI_BLOCK)
        nfv_put_block (job, &rows, x, true);
    }
}

static NFV_TARGET void
nfv_put_nearest (const NfiJob *job, const NfiStripe *stripes, const NfiStripe *end)
{
  if (job->options.has_tint || job->streams)
    nfv_put_stripes (job, stripes, end, NULL, true);
  else
    nfv_put_stripes (job, stripes, end, NULL, false);
}

static NFV_TARGET void
nfv_put_linear (const NfiJob *job, const NfiStripe *stripe, const NfiMix *mix)
{
  if (job->options.has_tint || job->streams || nfi_weighs (mix))
    nfv_put_stripes (job, stripe, stripe + 1, mix, true);
  else
    nfv_put_stripes (job, stripe, stripe + 1, mix, false);
}

NFI_PRIVATE NfiKernels
nfv_kernels (void)
{
  const NfiKernels kernels = { NFV_LANES,      nfv_arrange,     nfv_plan,
                               nfv_mix_across, nfv_put_nearest, nfv_put_linear };

  return kernels;
}
