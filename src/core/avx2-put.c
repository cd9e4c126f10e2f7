/* Writing to the screen with AVX2. */

#include "avx2.h"

#ifdef NFI_AVX2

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
  const __m256i is_clear = _mm256_cmpeq_epi32 (top & nfi_avx2_opaque (), _mm256_setzero_si256 ());

  if (_mm256_testz_si256 (under, nfi_avx2_opaque ()))
    return _mm256_blendv_epi8 (top, under, is_clear);

  const __m256 alpha = nfi_avx2_channel (top, 3);
  const __m256 top_share = alpha * 255.0f;
  const __m256 under_share = nfi_avx2_channel (under, 3) * (255.0f - alpha);
  const __m256 total = _mm256_max_ps (top_share + under_share, _mm256_set1_ps (1));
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

NFI_AVX2_INLINE __m256i
nfi_avx2_blend (__m256i top, const uint8_t *under, NfBlend blend)
{
  if (blend == NF_COPY)
    return top;
  return blend == NF_OVER ? nfi_avx2_over (top, nfi_avx2_load (under))
                          : nfi_avx2_over_premultiplied (top, nfi_avx2_load (under));
}

/* Writes `rows` side by side, which shares the work on `in` and keeps memory busy. The blocks
 * between a row's first and last are aligned in the screen, and may overlap those two. */
NFI_AVX2_INLINE void
nfi_avx2_put_group (NfiRows rows, const uint32_t *in, NfBlend blend)
{
  const ptrdiff_t last = rows.width - NFI_BLOCK;
  __m256i heads[NFI_GROUP], tails[NFI_GROUP];

  /* Worked out first, so that no pixel is blended twice. */
  NFI_UNROLLED
  for (int y = 0; y < rows.height; y++)
    {
      const uint8_t *out = rows.pixels + y * rows.stride;

      heads[y] = nfi_avx2_blend (nfi_avx2_load (in), out, blend);
      tails[y] = nfi_avx2_blend (nfi_avx2_load (in + last), out + 4 * last, blend);
    }
  for (ptrdiff_t x = NFI_BLOCK - (ptrdiff_t) ((uintptr_t) rows.pixels / 4 % NFI_BLOCK); x < last;
       x += NFI_BLOCK)
    {
      const __m256i top = nfi_avx2_load (in + x);

      NFI_UNROLLED
      for (int y = 0; y < rows.height; y++)
        {
          uint8_t *out = rows.pixels + y * rows.stride + 4 * x;

          nfi_avx2_store (out, nfi_avx2_blend (top, out, blend));
        }
    }
  NFI_UNROLLED
  for (int y = 0; y < rows.height; y++)
    {
      nfi_avx2_store (rows.pixels + y * rows.stride, heads[y]);
      nfi_avx2_store (rows.pixels + y * rows.stride + 4 * last, tails[y]);
    }
}

/* Puts rows from `y`, `count` at a time, and returns the first that is left. */
NFI_AVX2_INLINE int
nfi_avx2_put_groups (NfiRows rows, int y, int count, const uint32_t *in, NfBlend blend)
{
  for (; y <= rows.height - count; y += count)
    {
      const NfiRows group = { rows.pixels + y * rows.stride, rows.stride, rows.width, count };

      nfi_avx2_put_group (group, in, blend);
    }
  return y;
}

NFI_AVX2 void
nfi_avx2_put (const NfiRows *rows, const uint32_t *in, NfBlend blend)
{
  /* Only rows that are aligned alike make a group. Straight alpha has too few registers for one. */
  const bool in_groups = rows->stride % nfi_bytes (NFI_BLOCK) == 0;
  int y = 0;

  if (blend == NF_OVER)
    {
      nfi_avx2_put_groups (*rows, 0, 1, in, NF_OVER);
    }
  else if (blend == NF_OVER_PREMULTIPLIED)
    {
      if (in_groups)
        y = nfi_avx2_put_groups (*rows, 0, NFI_GROUP, in, NF_OVER_PREMULTIPLIED);
      nfi_avx2_put_groups (*rows, y, 1, in, NF_OVER_PREMULTIPLIED);
    }
  else
    {
      if (in_groups)
        y = nfi_avx2_put_groups (*rows, 0, NFI_GROUP, in, NF_COPY);
      for (; y < rows->height; y++)
        memcpy (rows->pixels + y * rows->stride, in, (size_t) nfi_bytes (rows->width));
    }
}

/* Lines of the sheet, and the rows of the screen that they go to. */
typedef struct NfiRoutes
{
  const uint8_t *lines[NFI_GROUP];
  uint8_t *rows[NFI_GROUP];
} NfiRoutes;

/* What each row's block at `x` becomes under the map's block `index`, or false if none changes. */
NFI_AVX2_INLINE bool
nfi_avx2_transfer_blocks (__m256i *blocks,
                          const NfiRoutes *routes,
                          NfiColumns map,
                          ptrdiff_t index,
                          ptrdiff_t x,
                          NfBlend blend)
{
  const __m256i offsets = nfi_avx2_load (map.columns + index * NFI_BLOCK);
  const NfiWindow window = map.windows[index];
  __m256i all = nfi_avx2_opaque (), any = _mm256_setzero_si256 ();

  NFI_UNROLLED
  for (int i = 0; i < NFI_GROUP; i++)
    {
      blocks[i] = nfi_avx2_arrange (routes->lines[i], window, offsets);
      all &= blocks[i];
      any |= blocks[i];
    }
  if (blend == NF_COPY || _mm256_testc_si256 (all, nfi_avx2_opaque ()))
    return true;
  /* A premultiplied colour shows even with no alpha. */
  if (_mm256_testz_si256 (any, blend == NF_OVER ? nfi_avx2_opaque () : any))
    return false;
  NFI_UNROLLED
  for (int i = 0; i < NFI_GROUP; i++)
    blocks[i] = nfi_avx2_blend (blocks[i], routes->rows[i] + 4 * x, blend);
  return true;
}

NFI_AVX2_INLINE void
nfi_avx2_store_blocks (const NfiRoutes *routes, ptrdiff_t x, const __m256i *blocks)
{
  NFI_UNROLLED
  for (int i = 0; i < NFI_GROUP; i++)
    nfi_avx2_store (routes->rows[i] + 4 * x, blocks[i]);
}

/* The last row fills up the last group, and the last block overlaps the one before. Neither is
 * blended twice, since the screen is read before either copy is written. */
NFI_AVX2_INLINE void
nfi_avx2_transfer_rows (NfiRows rows, const uint8_t *const *lines, NfiColumns map, NfBlend blend)
{
  const ptrdiff_t last = rows.width - NFI_BLOCK;

  for (int top = 0; top < rows.height; top += NFI_GROUP)
    {
      __m256i blocks[NFI_GROUP], tails[NFI_GROUP];
      NfiRoutes routes;

      NFI_UNROLLED
      for (int i = 0; i < NFI_GROUP; i++)
        {
          const int y = (int) nfi_min (top + i, rows.height - 1);

          routes.lines[i] = lines[y];
          routes.rows[i] = rows.pixels + y * rows.stride;
        }

      const bool has_tails =
        nfi_avx2_transfer_blocks (tails, &routes, map, map.blocks, last, blend);

      for (ptrdiff_t x = 0, index = 0; x < last; x += NFI_BLOCK, index++)
        if (nfi_avx2_transfer_blocks (blocks, &routes, map, index, x, blend))
          nfi_avx2_store_blocks (&routes, x, blocks);
      if (has_tails)
        nfi_avx2_store_blocks (&routes, last, tails);
    }
}

NFI_AVX2 void
nfi_avx2_transfer (const NfiRows *rows,
                   const uint8_t *const *lines,
                   const NfiColumns *map,
                   NfBlend blend)
{
  if (blend == NF_COPY)
    nfi_avx2_transfer_rows (*rows, lines, *map, NF_COPY);
  else if (blend == NF_OVER)
    nfi_avx2_transfer_rows (*rows, lines, *map, NF_OVER);
  else
    nfi_avx2_transfer_rows (*rows, lines, *map, NF_OVER_PREMULTIPLIED);
}

#endif /* NFI_AVX2 */
