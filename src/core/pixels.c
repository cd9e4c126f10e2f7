/* The kernels in portable C. They define the pixels that any other set must give. */

#include "linear.h"

static void
nfi_gather (uint8_t *out, const uint8_t *line, int line_width, const int *columns, int count)
{
  (void) line_width;
  for (int i = 0; i < count; i++)
    memcpy (out + nfi_bytes (i), line + nfi_bytes (columns[i]), 4);
}

static uint8_t
nfi_multiply (unsigned a, unsigned b)
{
  return (uint8_t) ((a * b + 127) / 255);
}

static void
nfi_tint (uint8_t *pixels, NfColor tint, int count)
{
  for (; count > 0; count--, pixels += 4)
    {
      pixels[0] = nfi_multiply (pixels[0], tint.r);
      pixels[1] = nfi_multiply (pixels[1], tint.g);
      pixels[2] = nfi_multiply (pixels[2], tint.b);
      pixels[3] = nfi_multiply (pixels[3], tint.a);
    }
}

/* A pixel spread over four 16-bit lanes needs only one multiplication. */
#define NFI_LANES(value) ((value) *UINT64_C (0x0001000100010001))

static inline uint64_t
nfi_spread (uint32_t pixel)
{
  return (pixel | (uint64_t) pixel << 24) & NFI_LANES (255);
}

static inline uint32_t
nfi_join (uint64_t lanes)
{
  return (uint32_t) (lanes | lanes >> 24);
}

/* Each lane over 255, to the nearest. */
static inline uint64_t
nfi_div255 (uint64_t lanes)
{
  lanes += NFI_LANES (128);
  return (lanes + (lanes >> 8 & NFI_LANES (255))) >> 8 & NFI_LANES (255);
}

static uint32_t
nfi_over_translucent (uint32_t top, uint32_t under)
{
  const int top_share = nfi_channel (top, 3) * 255;
  const int under_share = nfi_channel (under, 3) * (255 - nfi_channel (top, 3));
  const int total = top_share + under_share;
  uint32_t pixel = (uint32_t) ((total + 127) / 255) << nfi_shift (3);

  for (int c = 0; c < 3; c++)
    {
      const int sum = nfi_channel (top, c) * top_share + nfi_channel (under, c) * under_share;

      pixel |= (uint32_t) ((sum + total / 2) / total) << nfi_shift (c);
    }
  return pixel;
}

static inline uint32_t
nfi_over (uint32_t top, uint32_t under)
{
  const unsigned alpha = (unsigned) nfi_channel (top, 3);
  const uint32_t opaque = UINT32_C (255) << nfi_shift (3);

  if (alpha == 0)
    return under;
  if (alpha == 255 || (under & opaque) == 0)
    return top;
  if ((under & opaque) != opaque)
    return nfi_over_translucent (top, under);
  return nfi_join (nfi_div255 (nfi_spread (top) * alpha + nfi_spread (under) * (255 - alpha))) |
         opaque;
}

static inline uint32_t
nfi_over_premultiplied (uint32_t top, uint32_t under)
{
  const unsigned rest = 255 - (unsigned) nfi_channel (top, 3);

  if (rest == 0)
    return top;

  /* A colour above its alpha adds light, so the sum can pass 255. */
  const uint64_t sum = nfi_spread (top) + nfi_div255 (nfi_spread (under) * rest);

  return nfi_join ((sum | (sum >> 8 & NFI_LANES (1)) * 255) & NFI_LANES (255));
}

static NFI_INLINE void
nfi_blend_rows (const NfiRows *rows, const uint8_t *in, uint32_t (*blend) (uint32_t, uint32_t))
{
  const ptrdiff_t bytes = nfi_bytes (rows->width);

  for (int y = 0; y < rows->height; y++)
    {
      uint8_t *out = rows->pixels + y * rows->stride;

      for (ptrdiff_t at = 0; at < bytes; at += 4)
        {
          const uint32_t pixel = blend (nfi_load (in + at), nfi_load (out + at));

          memcpy (out + at, &pixel, sizeof pixel);
        }
    }
}

static void
nfi_put_over (const NfiRows *rows, const uint8_t *in)
{
  nfi_blend_rows (rows, in, nfi_over);
}

static void
nfi_put_premultiplied (const NfiRows *rows, const uint8_t *in)
{
  nfi_blend_rows (rows, in, nfi_over_premultiplied);
}

static void
nfi_put_copy (const NfiRows *rows, const uint8_t *in)
{
  for (int y = 0; y < rows->height; y++)
    memcpy (rows->pixels + y * rows->stride, in, (size_t) nfi_bytes (rows->width));
}

NfiKernels
nfi_portable_kernels (void)
{
  const NfiKernels kernels = {
    nfi_gather,
    nfi_mix_across,
    nfi_mix_down,
    nfi_tint,
    { nfi_put_over, nfi_put_copy, nfi_put_premultiplied },
  };

  return kernels;
}
