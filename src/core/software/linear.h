/* The linear filter's two passes. Each set of kernels compiles its own copy: the inner loops have
 * a fixed length and no branch, so compilers turn them into vector code. */

#include "software.h"

static NFI_INLINE void
nfi_mix_channel (float *out,
                 const uint32_t *first,
                 const uint32_t *second,
                 int channel,
                 const float *first_share,
                 const float *second_share)
{
  for (int i = 0; i < NFI_BLOCK; i++)
    out[i] = (float) nfi_channel (first[i], channel) * first_share[i] +
             (float) nfi_channel (second[i], channel) * second_share[i];
}

static NFI_INLINE void
nfi_mix_across (NfiBlock *out, const NfiPairs *pairs, int blocks)
{
  /* A trace of alpha, too faint to show, lets clear pixels keep their colour. */
  const float trace = 1.0f / (1 << 20);
  const float straight = pairs->premultiplied ? 0 : 1;

  for (int at = 0; at < blocks * NFI_BLOCK; at += NFI_BLOCK, out++)
    {
      const uint32_t *first = pairs->first + at, *second = pairs->second + at;
      float first_share[NFI_BLOCK], second_share[NFI_BLOCK], alpha[NFI_BLOCK];

      for (int i = 0; i < NFI_BLOCK; i++)
        {
          const float weight = pairs->weights[at + i];
          const float a = ((float) nfi_channel (first[i], 3) + trace) * (1 - weight);
          const float b = ((float) nfi_channel (second[i], 3) + trace) * weight;

          alpha[i] = a + b;
          first_share[i] = straight * a + (1 - straight) * (1 - weight);
          second_share[i] = straight * b + (1 - straight) * weight;
        }
      nfi_mix_channel (out->channels[0], first, second, 0, first_share, second_share);
      nfi_mix_channel (out->channels[1], first, second, 1, first_share, second_share);
      nfi_mix_channel (out->channels[2], first, second, 2, first_share, second_share);
      memcpy (out->channels[3], alpha, sizeof alpha);
    }
}

static NFI_INLINE float
nfi_mix (const NfiBlock *above, const NfiBlock *below, float weight, int channel, int i)
{
  return above->channels[channel][i] * (1 - weight) + below->channels[channel][i] * weight;
}

static NFI_INLINE uint32_t
nfi_pack (float value, int channel)
{
  const float half_up = value + 0.5f;

  return (uint32_t) (int) half_up << nfi_shift (channel);
}

static NFI_INLINE void
nfi_mix_down (uint32_t *out,
              const NfiBlock *above,
              const NfiBlock *below,
              float weight,
              bool premultiplied,
              int blocks)
{
  const float straight = premultiplied ? 0 : 1;

  for (; blocks > 0; blocks--, above++, below++, out += NFI_BLOCK)

    for (int i = 0; i < NFI_BLOCK; i++)
      {
        const float alpha = nfi_mix (above, below, weight, 3, i);
        const float gain = 1 / (straight * alpha + (1 - straight));

        out[i] = nfi_pack (nfi_mix (above, below, weight, 0, i) * gain, 0) |
                 nfi_pack (nfi_mix (above, below, weight, 1, i) * gain, 1) |
                 nfi_pack (nfi_mix (above, below, weight, 2, i) * gain, 2) | nfi_pack (alpha, 3);
      }
}
