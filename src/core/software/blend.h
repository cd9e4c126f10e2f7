/* Blending one vector of pixels over another. Each result is exact, to the nearest. */

#include "channels.h"

/* Upper pixels, ready for any number of rows. A channel becomes (under * keep + add) / 255. */
typedef struct NfvLayer
{
  Nfv keep, add_even, add_odd;
} NfvLayer;

/* Premultiplied pixels are not part of that sum: they are added to its result. */
NFV_INLINE NfvLayer
nfv_layer (Nfv top, NfBlend blend)
{
  const Nfv alpha = nfv_both_halves (nfv_shr32 (top, 24)), half = nfv_splat16 (128);
  NfvLayer layer = { nfv_xor (alpha, nfv_splat16 (255)), half, half };

  if (blend == NF_OVER)
    {
      layer.add_even = nfv_mul_add (nfv_even (top), alpha, half);
      layer.add_odd = nfv_mul_add (nfv_odd (nfv_or (top, NFV_ALPHA)), alpha, half);
    }
  return layer;
}

NFV_INLINE Nfv
nfv_cover (const NfvLayer *top, Nfv under)
{
  return nfv_join_255ths (nfv_mul_add (nfv_even (under), top->keep, top->add_even),
                          nfv_mul_add (nfv_odd (under), top->keep, top->add_odd));
}

/* The lowest byte of each lane, times a share of up to 16 bits. */
NFV_INLINE Nfv
nfv_byte_times (Nfv pixels, Nfv share)
{
  const Nfv byte = nfv_and (pixels, nfv_splat (255));

  return nfv_or (nfv_mul16 (byte, share), nfv_shl32 (nfv_mulhi16 (byte, share), 16));
}

/* Straight alpha over straight alpha takes a division. Its operands are exact, being below 2^24. */
static NFV_TARGET Nfv
nfv_over_translucent (Nfv top, Nfv under)
{
  const Nfv alpha = nfv_shr32 (top, 24), is_clear = nfv_equal32 (alpha, nfv_splat (0));
  const Nfv top_share = nfv_mul16 (alpha, nfv_splat (255));
  const Nfv under_share = nfv_mul16 (nfv_shr32 (under, 24), nfv_xor (alpha, nfv_splat (255)));
  const Nfv total = nfv_add32 (top_share, under_share), unchanged = under;

  if (nfv_same (under_share, nfv_splat (0)))
    return nfv_select (is_clear, under, top);

  const NfvFloat divisor = nfv_float (nfv_select (is_clear, nfv_splat (0xffff), total));
  Nfv colors = nfv_splat (0);

  for (int i = 0; i < 3; i++, top = nfv_shr32 (top, 8), under = nfv_shr32 (under, 8))
    {
      const Nfv sum =
        nfv_add32 (nfv_byte_times (top, top_share), nfv_byte_times (under, under_share));
      const Nfv color =
        nfv_int (nfv_divf (nfv_float (nfv_add32 (sum, nfv_shr32 (total, 1))), divisor));

      colors = nfv_or (nfv_shr32 (colors, 8), nfv_shl32 (color, 16));
    }

  const Nfv new_alpha = nfv_div255 (nfv_add32 (total, nfv_splat (128)));

  return nfv_select (is_clear, unchanged, nfv_or (colors, nfv_shl32 (new_alpha, 24)));
}
