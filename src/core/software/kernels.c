/* The kernels in portable C. Loops over a block have a fixed length, no branch and narrow types,
 * so that compilers use whatever vectors the processor has. */

#include "linear.h"

static void
nfi_gather (uint32_t *out, const uint8_t *line, const NfiColumns *map)
{
  const int *columns = map->columns;
  const int count = map->blocks * NFI_BLOCK;

  for (int at = 0; at < count; at += NFI_BLOCK, out += NFI_BLOCK, columns += NFI_BLOCK)
    {
      NFI_UNROLLED
      for (int i = 0; i < NFI_BLOCK; i++)
        out[i] = nfi_load (line + nfi_bytes (columns[i]));
    }
}

#define NFI_BLOCK_BYTES (4 * NFI_BLOCK)

/* To the nearest, for up to 255 * 255. */
static inline uint8_t
nfi_div255 (int value)
{
  const uint16_t half_up = (uint16_t) (value + 128);

  return (uint8_t) (half_up * UINT32_C (257) >> 16);
}

static void
nfi_tint (uint32_t *pixels, NfColor tint, int blocks)
{
  uint8_t *bytes = (uint8_t *) pixels, by[NFI_BLOCK_BYTES];

  for (int i = 0; i < NFI_BLOCK_BYTES; i += 4)
    memcpy (by + i, &tint, 4);
  for (; blocks > 0; blocks--, bytes += sizeof by)
    for (int i = 0; i < NFI_BLOCK_BYTES; i++)
      bytes[i] = nfi_div255 (bytes[i] * by[i]);
}

static uint32_t
nfi_over_translucent (uint32_t top, uint32_t under)
{
  const int top_share = nfi_channel (top, 3) * 255;
  const int under_share = nfi_channel (under, 3) * (255 - nfi_channel (top, 3));
  const int total = top_share + under_share;
  uint32_t pixel = (uint32_t) nfi_div255 (total) << nfi_shift (3);

  if (top_share == 0 || under_share == 0)
    return top_share == 0 ? under : top;
  for (int c = 0; c < 3; c++)
    {
      const int sum = nfi_channel (top, c) * top_share + nfi_channel (under, c) * under_share;

      pixel |= (uint32_t) ((sum + total / 2) / total) << nfi_shift (c);
    }
  return pixel;
}

/* Each byte of `alphas` is the alpha of its pixel. Clang makes slower code if it inlines these. */
static NFI_NOINLINE void
nfi_mix_bytes (uint8_t *__restrict under, const uint8_t *top, const uint8_t *alphas)
{
  for (int i = 0; i < NFI_BLOCK_BYTES; i++)
    under[i] = nfi_div255 (top[i] * alphas[i] + under[i] * (uint8_t) ~alphas[i]);
}

static NFI_NOINLINE void
nfi_add_bytes (uint8_t *__restrict under, const uint8_t *top, const uint8_t *alphas)
{
  for (int i = 0; i < NFI_BLOCK_BYTES; i++)
    {
      /* A colour above its alpha adds light, so the sum could pass 255. */
      const uint8_t rest = nfi_div255 (under[i] * (uint8_t) ~alphas[i]), room = (uint8_t) ~top[i];

      under[i] = (uint8_t) (top[i] + (rest < room ? rest : room));
    }
}

static NFI_INLINE void
nfi_blend (uint32_t *under, const uint32_t *top, bool premultiplied)
{
  uint32_t alphas[NFI_BLOCK];

  for (int i = 0; i < NFI_BLOCK; i++)
    alphas[i] = (uint32_t) nfi_channel (top[i], 3) * 0x01010101u;
  if (premultiplied)
    {
      nfi_add_bytes ((uint8_t *) under, (const uint8_t *) top, (const uint8_t *) alphas);
    }
  else if (nfi_block_matches (under, nfi_opaque (), nfi_opaque ()))
    {
      nfi_mix_bytes ((uint8_t *) under, (const uint8_t *) top, (const uint8_t *) alphas);
      for (int i = 0; i < NFI_BLOCK; i++)
        under[i] |= nfi_opaque ();
    }
  else
    {
      for (int i = 0; i < NFI_BLOCK; i++)
        under[i] = nfi_over_translucent (top[i], under[i]);
    }
}

static NFI_INLINE void
nfi_blend_block (uint8_t *out, const uint32_t *in, size_t size, bool premultiplied)
{
  uint32_t under[NFI_BLOCK];

  memset (under, 255, sizeof under);
  memcpy (under, out, size);
  nfi_blend (under, in, premultiplied);
  memcpy (out, under, size);
}

static NFI_INLINE void
nfi_blend_rows (NfiRows rows, const uint32_t *in, bool premultiplied)
{
  const int whole = rows.width / NFI_BLOCK * NFI_BLOCK;

  for (int y = 0; y < rows.height; y++)
    {
      uint8_t *out = rows.pixels + y * rows.stride;

      for (int x = 0; x < whole; x += NFI_BLOCK)
        nfi_blend_block (out + nfi_bytes (x), in + x, (size_t) NFI_BLOCK_BYTES, premultiplied);
      if (whole < rows.width)
        nfi_blend_block (out + nfi_bytes (whole), in + whole,
                         (size_t) nfi_bytes (rows.width - whole), premultiplied);
    }
}

/* Inlined, GCC would swap the library's memcpy for a slower one of its own. */
NFI_NOINLINE void
nfi_copy_rows (const NfiRows *rows, const uint32_t *in)
{
  for (int y = 0; y < rows->height; y++)
    memcpy (rows->pixels + y * rows->stride, in, (size_t) nfi_bytes (rows->width));
}

static void
nfi_put_rows (const NfiRows *rows, const uint32_t *in, NfBlend blend)
{
  if (blend == NF_OVER)
    nfi_blend_rows (*rows, in, false);
  else if (blend == NF_OVER_PREMULTIPLIED)
    nfi_blend_rows (*rows, in, true);
  else
    nfi_copy_rows (rows, in);
}

NfiKernels
nfi_portable_kernels (void)
{
  const NfiKernels kernels = {
    NULL, nfi_gather, nfi_mix_across, nfi_mix_down, nfi_tint, nfi_put_rows, NULL, NULL,
  };

  return kernels;
}
