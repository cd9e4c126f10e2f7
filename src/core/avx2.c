/* The kernels again, a block of eight pixels at a time, for rows of at least one block. */

#include "linear.h"

#ifdef NFI_AVX2

#include <immintrin.h>

#define NFI_AVX2_INLINE static NFI_AVX2 NFI_INLINE

NFI_AVX2_INLINE __m256i
nfi_avx2_load (const void *at)
{
  return _mm256_loadu_si256 ((const __m256i *) at);
}

NFI_AVX2_INLINE void
nfi_avx2_store (void *at, __m256i block)
{
  _mm256_storeu_si256 ((__m256i *) at, block);
}

/* Most blocks come from eight neighbouring pixels, which one shuffle can arrange. The columns of
 * such a block are then counted from its window. */
static NFI_AVX2 void
nfi_avx2_prepare (const NfiColumns *map, int line_width)
{
  int *columns = map->columns;

  for (int i = 0; i < map->blocks; i++, columns += NFI_BLOCK)
    {
      const int start =
        (int) nfi_min (nfi_min (columns[0], columns[NFI_BLOCK - 1]), line_width - NFI_BLOCK);
      const __m256i offsets = _mm256_sub_epi32 (nfi_avx2_load (columns), _mm256_set1_epi32 (start));
      const bool fits = start >= 0 && _mm256_testz_si256 (offsets, _mm256_set1_epi32 (-NFI_BLOCK));

      map->windows[i] = fits ? start : -1;
      if (fits)
        nfi_avx2_store (columns, offsets);
    }
}

static inline int
nfi_pick (const uint8_t *line, int column)
{
  return (int) nfi_load (line + nfi_bytes (column));
}

static NFI_AVX2 void
nfi_avx2_gather (uint32_t *out, const uint8_t *line, const NfiColumns *map)
{
  const int *at = map->columns, *window = map->windows, *end = window + map->blocks;

  for (; window < end; window++, at += NFI_BLOCK, out += NFI_BLOCK)
    if (*window >= 0)
      nfi_avx2_store (out, _mm256_permutevar8x32_epi32 (nfi_avx2_load (line + nfi_bytes (*window)),
                                                        nfi_avx2_load (at)));
    else
      nfi_avx2_store (out, _mm256_setr_epi32 (nfi_pick (line, at[0]), nfi_pick (line, at[1]),
                                              nfi_pick (line, at[2]), nfi_pick (line, at[3]),
                                              nfi_pick (line, at[4]), nfi_pick (line, at[5]),
                                              nfi_pick (line, at[6]), nfi_pick (line, at[7])));
}

static NFI_AVX2 void
nfi_avx2_mix_across (NfiBlock *out, const NfiPairs *pairs, int blocks)
{
  nfi_mix_across (out, pairs, blocks);
}

static NFI_AVX2 void
nfi_avx2_mix_down (uint32_t *out,
                   const NfiBlock *above,
                   const NfiBlock *below,
                   float weight,
                   bool premultiplied,
                   int blocks)
{
  nfi_mix_down (out, above, below, weight, premultiplied, blocks);
}

/* A block's even and odd bytes, each in 16 bits. */
typedef struct NfiWide
{
  __m256i even, odd;
} NfiWide;

NFI_AVX2_INLINE NfiWide
nfi_avx2_widen (__m256i block)
{
  const NfiWide wide = { _mm256_and_si256 (block, _mm256_set1_epi16 (255)),
                         _mm256_srli_epi16 (block, 8) };

  return wide;
}

NFI_AVX2_INLINE NfiWide
nfi_avx2_times (__m256i block, __m256i even, __m256i odd)
{
  const NfiWide wide = nfi_avx2_widen (block);
  const NfiWide product = { _mm256_mullo_epi16 (wide.even, even),
                            _mm256_mullo_epi16 (wide.odd, odd) };

  return product;
}

NFI_AVX2_INLINE __m256i
nfi_avx2_div255 (NfiWide wide)
{
  const __m256i half = _mm256_set1_epi16 (128), inverse = _mm256_set1_epi16 (257);
  const __m256i even = _mm256_mulhi_epu16 (_mm256_add_epi16 (wide.even, half), inverse);
  const __m256i odd = _mm256_mulhi_epu16 (_mm256_add_epi16 (wide.odd, half), inverse);

  return _mm256_or_si256 (even, _mm256_slli_epi16 (odd, 8));
}

/* Each pixel's alpha, in both of its 16-bit halves. */
NFI_AVX2_INLINE __m256i
nfi_avx2_alpha (__m256i block)
{
  const __m128i order = _mm_setr_epi8 (3, -1, 3, -1, 7, -1, 7, -1, 11, -1, 11, -1, 15, -1, 15, -1);

  return _mm256_shuffle_epi8 (block, _mm256_broadcastsi128_si256 (order));
}

NFI_AVX2_INLINE __m256i
nfi_avx2_opaque (void)
{
  return _mm256_set1_epi32 (~0xffffff);
}

NFI_AVX2_INLINE __m256
nfi_avx2_channel (__m256i block, int channel)
{
  return _mm256_cvtepi32_ps (
    _mm256_and_si256 (_mm256_srli_epi32 (block, 8 * channel), _mm256_set1_epi32 (255)));
}

NFI_AVX2_INLINE __m256i
nfi_avx2_divide (__m256 sum, __m256 total, int channel)
{
  return _mm256_slli_epi32 (_mm256_cvttps_epi32 ((sum + _mm256_floor_ps (total * 0.5f)) / total),
                            8 * channel);
}

/* Floats give the same result as ints, since every product and sum is below 2^24. */
static NFI_AVX2 __m256i
nfi_avx2_over_translucent (__m256i top, __m256i under)
{
  const __m256 alpha = nfi_avx2_channel (top, 3);
  const __m256 top_share = alpha * 255.0f;
  const __m256 under_share = nfi_avx2_channel (under, 3) * (255.0f - alpha);
  const __m256 total = _mm256_max_ps (top_share + under_share, _mm256_set1_ps (1));
  const __m256i is_clear = _mm256_cmpeq_epi32 (top & nfi_avx2_opaque (), _mm256_setzero_si256 ());
  __m256i block = nfi_avx2_divide (total, _mm256_set1_ps (255), 3);

  for (int c = 0; c < 3; c++)
    block |= nfi_avx2_divide (
      nfi_avx2_channel (top, c) * top_share + nfi_avx2_channel (under, c) * under_share, total, c);
  return _mm256_blendv_epi8 (block, under, is_clear);
}

NFI_AVX2_INLINE __m256i
nfi_avx2_over (__m256i top, __m256i under)
{
  if (_mm256_testc_si256 (top, nfi_avx2_opaque ()))
    return top;
  if (!_mm256_testc_si256 (under, nfi_avx2_opaque ()))
    return nfi_avx2_over_translucent (top, under);

  const __m256i alpha = nfi_avx2_alpha (top), rest = nfi_avx2_alpha (~top);
  const NfiWide a = nfi_avx2_times (top, alpha, alpha), b = nfi_avx2_times (under, rest, rest);
  const NfiWide sum = { _mm256_add_epi16 (a.even, b.even), _mm256_add_epi16 (a.odd, b.odd) };

  return nfi_avx2_div255 (sum) | nfi_avx2_opaque ();
}

NFI_AVX2_INLINE __m256i
nfi_avx2_over_premultiplied (__m256i top, __m256i under)
{
  const __m256i rest = nfi_avx2_alpha (~top);

  return _mm256_adds_epu8 (top, nfi_avx2_div255 (nfi_avx2_times (under, rest, rest)));
}

/* The blocks between a row's first and last are aligned in the screen, and may overlap those two.
 */
NFI_AVX2_INLINE void
nfi_avx2_blend_rows (NfiRows rows, const uint32_t *in, __m256i (*blend) (__m256i, __m256i))
{
  const ptrdiff_t last = rows.width - NFI_BLOCK;

  for (int y = 0; y < rows.height; y++)
    {
      uint8_t *out = rows.pixels + y * rows.stride;
      /* Worked out first, so that no pixel is blended twice. */
      const __m256i head = blend (nfi_avx2_load (in), nfi_avx2_load (out));
      const __m256i tail = blend (nfi_avx2_load (in + last), nfi_avx2_load (out + 4 * last));

      for (ptrdiff_t x = NFI_BLOCK - (ptrdiff_t) ((uintptr_t) out / 4 % NFI_BLOCK); x < last;
           x += NFI_BLOCK)
        nfi_avx2_store (out + 4 * x, blend (nfi_avx2_load (in + x), nfi_avx2_load (out + 4 * x)));
      nfi_avx2_store (out, head);
      nfi_avx2_store (out + 4 * last, tail);
    }
}

static NFI_AVX2 void
nfi_avx2_put_over (const NfiRows *rows, const uint32_t *in)
{
  nfi_avx2_blend_rows (*rows, in, nfi_avx2_over);
}

static NFI_AVX2 void
nfi_avx2_put_premultiplied (const NfiRows *rows, const uint32_t *in)
{
  nfi_avx2_blend_rows (*rows, in, nfi_avx2_over_premultiplied);
}

static NFI_AVX2 void
nfi_avx2_tint (uint32_t *pixels, NfColor tint, int blocks)
{
  const NfiWide by = nfi_avx2_widen (_mm256_set1_epi32 ((int) nfi_load (&tint)));

  for (; blocks > 0; blocks--, pixels += NFI_BLOCK)
    nfi_avx2_store (pixels,
                    nfi_avx2_div255 (nfi_avx2_times (nfi_avx2_load (pixels), by.even, by.odd)));
}

#endif /* NFI_AVX2 */

/* The fastest kernels for a strip of `width` pixels. */
NfiKernels
nfi_kernels (int width)
{
  NfiKernels kernels = nfi_portable_kernels ();

#ifdef NFI_AVX2
  if (width >= NFI_BLOCK && __builtin_cpu_supports ("avx2"))
    {
      kernels.prepare = nfi_avx2_prepare;
      kernels.gather = nfi_avx2_gather;
      kernels.mix_across = nfi_avx2_mix_across;
      kernels.mix_down = nfi_avx2_mix_down;
      kernels.tint = nfi_avx2_tint;
      kernels.put[NF_OVER] = nfi_avx2_put_over;
      kernels.put[NF_OVER_PREMULTIPLIED] = nfi_avx2_put_premultiplied;
    }
#else
  (void) width;
#endif
  return kernels;
}
