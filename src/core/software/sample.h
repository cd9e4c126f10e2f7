/* Sampling a block from the sheet. The linear filter mixes pixels across, and then lines down. */

#include "channels.h"

/* Moves the last of a strip's values to where its short blocks want them. */
static NFV_TARGET void
nfv_arrange (int *values, const NfiStrip *strip)
{
  for (int at = strip->end - NFV_LANES; at >= strip->whole; at -= NFV_LANES)
    nfv_store (values + at, nfv_load (values + strip->short_x[(at - strip->whole) / NFV_LANES]));
}

/* Finds the fastest way to fetch each block. Plain C has only the one. */
static NFV_TARGET void
nfv_plan (const NfiMap *map, const NfiStrip *strip, int line_width)
{
  static const int in_order[] = { 0, 1, 2, 3, 4, 5, 6, 7 };

  for (int at = 0; at < strip->end; at += NFI_BLOCK)
    {
      Nfv offsets[NFV_VECTORS], any = nfv_splat (0), disorder = nfv_splat (0);
      NfiFetch fetch = NFI_GATHER;

      NFV_EACH (i)
        {
          const int *x = map->columns + at + i * NFV_LANES;
          const int start =
            (int) nfi_min (nfi_min (x[0], x[NFV_LANES - 1]), line_width - NFV_REACH);

          map->starts[(at + i * NFV_LANES) / 4] = start;
          offsets[i] = nfv_sub32 (nfv_load (x), nfv_splat (start));
          any = nfv_or (any, offsets[i]);
          disorder = nfv_or (disorder, nfv_xor (offsets[i], nfv_load (in_order)));
        }
      if (NFV_LANES > 1 && nfv_same (disorder, nfv_splat (0)))
        fetch = NFI_LOAD;
      else if (NFV_LANES > 1 && line_width >= NFV_REACH &&
               nfv_same (nfv_and (any, nfv_splat (NFV_REACH - 1)), any))
        fetch = NFI_SHUFFLE;
      if (fetch == NFI_SHUFFLE)
        NFV_EACH (i)
          nfv_store (map->columns + at + i * NFV_LANES, nfv_order (offsets[i]));
      map->fetches[at / NFI_BLOCK] = (uint8_t) fetch;
    }
}

NFV_INLINE void
nfv_fetch (Nfv *block, const uint8_t *line, NfiMap map, size_t at)
{
  const int *columns = map.columns + at, *starts = map.starts + at / 4;

  if (NFV_LANES > 1 && map.fetches[at / NFI_BLOCK] == NFI_SHUFFLE)
    NFV_EACH (i)
      block[i] = nfv_shuffle (line + nfi_bytes (starts[i * NFV_LANES / 4]),
                              nfv_load (columns + i * NFV_LANES));
  else if (NFV_LANES > 1 && map.fetches[at / NFI_BLOCK] == NFI_LOAD)
    NFV_EACH (i)
      block[i] = nfv_load (line + nfi_bytes (starts[i * NFV_LANES / 4]));
  else
    NFV_EACH (i)
      block[i] = NFI_SWAP (nfv_gather (line, columns + i * NFV_LANES));
}

/* How two pixels mix: the second one's share of each channel, in 65536ths. */
typedef struct NfvShares
{
  Nfv even, odd;
} NfvShares;

#define nfv_mix(a, b, share) nfv_add32 (nfv_mulhi16 (a, nfv_not (share)), nfv_mulhi16 (b, share))

NFV_INLINE NfvShares
nfv_shares (Nfv weight)
{
  const Nfv share = nfv_both_halves (nfv_shr32 (weight, NFI_WEIGHT_BITS - 16));
  const NfvShares shares = { share, share };

  return shares;
}

/* With straight alpha, a colour counts for as much as its alpha does in the mix. That comes to the
 * same as premultiplying, mixing and dividing again. Returns the mixed alpha. */
NFV_INLINE Nfv
nfv_weigh (NfvShares *shares, Nfv first, Nfv second, Nfv weight)
{
  if (nfv_same (first, second))
    return first;

  const NfvFloat part = nfv_mulf (nfv_float (weight), nfv_splatf (1.0f / (1 << NFI_WEIGHT_BITS)));
  const Nfv alpha =
    nfv_add32 (first, nfv_int (nfv_mulf (nfv_float (nfv_sub32 (second, first)), part)));
  const NfvFloat seconds = nfv_mulf (nfv_float (second), nfv_mulf (part, nfv_splatf (65535.0f)));
  const Nfv share =
    nfv_both_halves (nfv_int (nfv_divf (seconds, nfv_float (nfv_add32 (alpha, nfv_splat (1))))));

  /* Lanes with equal alphas stay as they are, so no pixel depends on what shares its vector. */
  shares->even = nfv_select (nfv_equal32 (first, second), shares->even, share);
  shares->odd = nfv_select (nfv_splat (0xffff), shares->even, shares->odd);
  return alpha;
}

/* Leaves channels in 256ths, with a half added for rounding, and alpha also in 30 bits. */
static NFV_TARGET void
nfv_mix_across (const NfiJob *job, const uint8_t *line, NfiMixedLine *mixed)
{
  const Nfv high = nfv_splat16 (0xff00), half = nfv_splat16 (128 + 3); /* mixing loses about 3 */
  const bool straight = job->options.blend != NF_OVER_PREMULTIPLIED;
  const NfiMap first = job->maps[0], second = job->maps[1];
  const int *weights = job->weights;
  bool needs_weighing = false;

  for (size_t at = 0, end = (size_t) job->strip.end; at < end; at += NFI_BLOCK)
    {
      Nfv a[NFV_VECTORS], b[NFV_VECTORS], all = NFV_ALPHA;

      nfv_fetch (a, line, first, at);
      nfv_fetch (b, line, second, at);
      NFV_EACH (i)
        all = nfv_and (all, nfv_and (a[i], b[i]));

      const bool weighs = straight && !nfv_is_opaque (all);

      needs_weighing |= weighs;
      NFV_EACH (i)
        {
          const size_t x = at + (size_t) i * NFV_LANES;
          NfvShares shares = nfv_shares (nfv_load (weights + x));
          Nfv alpha = nfv_shr32 (NFV_ALPHA, 2);

          if (weighs)
            alpha = nfv_weigh (&shares, nfv_shr32 (nfv_and (a[i], NFV_ALPHA), 2),
                               nfv_shr32 (nfv_and (b[i], NFV_ALPHA), 2), nfv_load (weights + x));

          const Nfv even = nfv_mix (nfv_shl16 (a[i], 8), nfv_shl16 (b[i], 8), shares.even);
          const Nfv odd = nfv_mix (nfv_and (a[i], high), nfv_and (b[i], high), shares.odd);

          nfv_store (mixed->alpha + x, alpha);
          nfv_store (mixed->even + x, nfv_add32 (even, half));
          nfv_store (mixed->odd + x, nfv_add32 (odd, half));
        }
    }
  mixed->needs_weighing = needs_weighing;
}

NFV_INLINE Nfv
nfv_mix_down (NfiMix mix, size_t x, bool weighs)
{
  NfvShares shares = nfv_shares (nfv_splat (mix.weight));

  if (weighs)
    nfv_weigh (&shares, nfv_load (mix.above->alpha + x), nfv_load (mix.below->alpha + x),
               nfv_splat (mix.weight));
  return nfv_join (
    nfv_mix (nfv_load (mix.above->even + x), nfv_load (mix.below->even + x), shares.even),
    nfv_mix (nfv_load (mix.above->odd + x), nfv_load (mix.below->odd + x), shares.odd));
}

NFV_INLINE Nfv
nfv_tint (Nfv pixels, Nfv tint)
{
  return nfv_join_255ths (nfv_mul_add (nfv_even (pixels), nfv_even (tint), nfv_splat16 (128)),
                          nfv_mul_add (nfv_odd (pixels), nfv_odd (tint), nfv_splat16 (128)));
}
