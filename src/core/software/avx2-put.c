/* Writing to the screen with AVX2. */

#include "avx2.h"

#ifdef NFI_AVX2

#define NFI_AHEAD 2048 /* the bytes by which fetching the screen leads blending it */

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
nfi_avx2_over_opaque (__m256i top, __m256i under)
{
  const __m256i alpha = nfi_avx2_alpha (top), rest = nfi_avx2_alpha (~top);
  /* With 255 in the top's alpha channel, that of the sum comes to 255 too. */
  const NfiWide a = nfi_avx2_times (top | nfi_avx2_opaque (), alpha, alpha);
  const NfiWide b = nfi_avx2_times (under, rest, rest);
  const NfiWide sum = { _mm256_add_epi16 (a.even, b.even), _mm256_add_epi16 (a.odd, b.odd) };

  return nfi_avx2_div255 (sum);
}

/* The share that each pixel lets through, in 65536ths to the nearest, in both of its halves. */
NFI_AVX2_INLINE __m256i
nfi_avx2_clearness (__m256i block)
{
  const __m128i order = _mm_setr_epi8 (3, 3, 3, 3, 7, 7, 7, 7, 11, 11, 11, 11, 15, 15, 15, 15);
  const __m256i times_257 = _mm256_shuffle_epi8 (~block, _mm256_broadcastsi128_si256 (order));

  return _mm256_adds_epu16 (times_257, _mm256_srli_epi16 (times_257, 15));
}

/* Channels are in 256ths here. That is fine enough to round just as a division by 255 would. */
NFI_AVX2_INLINE __m256i
nfi_avx2_over_premultiplied (__m256i top, __m256i under)
{
  const __m256i high = _mm256_set1_epi16 (~255), half = _mm256_set1_epi16 (128);
  const __m256i share = nfi_avx2_clearness (top);
  const __m256i even = _mm256_mulhi_epu16 (_mm256_slli_epi16 (under, 8), share);
  const __m256i odd = _mm256_mulhi_epu16 (under & high, share);

  return _mm256_adds_epu8 (
    top, _mm256_blendv_epi8 (_mm256_mulhrs_epi16 (even, half), _mm256_add_epi16 (odd, half), high));
}

typedef enum NfiSupply
{
  NFI_SAMPLED_ROW, /* pixels that are ready, for all the rows */
  NFI_ONE_LINE,    /* a line of the sheet, for all the rows */
  NFI_OWN_LINES    /* a line of the sheet for each row */
} NfiSupply;

/* This is a constant wherever it is used, so that each kind of group gets a loop of its own. */
typedef struct NfiKind
{
  int count;
  NfiSupply supply;
  NfBlend blend;
} NfiKind;

/* Rows that are written side by side, which keeps memory busy and shares the work on a line. */
typedef struct NfiGroup
{
  const uint8_t *lines[NFI_GROUP];
  uint8_t *rows[NFI_GROUP];
} NfiGroup;

/* With a fixed bound, Clang can unroll the loop before it knows the kind. */
#define NFI_EACH_ROW(i, kind) \
  NFI_UNROLLED for (int i = 0; i < NFI_GROUP; i++) if ((i) < (kind).count)

NFI_AVX2_INLINE void
nfi_avx2_blend_blocks (__m256i *blocks, const NfiGroup *group, ptrdiff_t x, NfiKind kind)
{
  __m256i all = nfi_avx2_opaque ();

  NFI_EACH_ROW (i, kind)
    all &= nfi_avx2_load (group->rows[i] + 4 * x);

  const bool on_opaque = _mm256_testc_si256 (all, nfi_avx2_opaque ());

  NFI_EACH_ROW (i, kind)
    {
      const __m256i under = nfi_avx2_load (group->rows[i] + 4 * x);

      /* A number, since it may be past the screen's end, where a prefetch does no harm. */
      __builtin_prefetch ((const void *) ((uintptr_t) (group->rows[i] + 4 * x) + NFI_AHEAD));
      if (kind.blend == NF_OVER_PREMULTIPLIED)
        blocks[i] = nfi_avx2_over_premultiplied (blocks[i], under);
      else if (__builtin_expect (on_opaque, true))
        blocks[i] = nfi_avx2_over_opaque (blocks[i], under);
      else
        blocks[i] = nfi_avx2_over_translucent (blocks[i], under);
    }
}

/* What each row's block at `x` becomes under the map's block `index`, or false if none changes. */
NFI_AVX2_INLINE bool
nfi_avx2_make_blocks (__m256i *blocks,
                      const NfiGroup *group,
                      const NfiColumns *map,
                      ptrdiff_t index,
                      ptrdiff_t x,
                      NfiKind kind)
{
  /* Sampled rows come without their long opaque or clear run, so only the dearer blend looks. */
  const bool may_be_plain = kind.supply != NFI_SAMPLED_ROW || kind.blend == NF_OVER;
  __m256i all = nfi_avx2_opaque (), any = _mm256_setzero_si256 ();

  NFI_EACH_ROW (i, kind)
    {
      if (i > 0 && kind.supply != NFI_OWN_LINES)
        blocks[i] = blocks[0];
      else if (kind.supply == NFI_SAMPLED_ROW)
        blocks[i] = nfi_avx2_load (group->lines[i] + 4 * x);
      else
        blocks[i] = nfi_avx2_arrange (group->lines[i], map->windows[index],
                                      nfi_avx2_load (map->columns + index * NFI_BLOCK));
      all &= blocks[i];
      any |= blocks[i];
    }
  if (kind.blend == NF_COPY || (may_be_plain && _mm256_testc_si256 (all, nfi_avx2_opaque ())))
    return true;
  /* A premultiplied colour shows even with no alpha. */
  if (may_be_plain && _mm256_testz_si256 (any, kind.blend == NF_OVER ? nfi_avx2_opaque () : any))
    return false;
  nfi_avx2_blend_blocks (blocks, group, x, kind);
  return true;
}

NFI_AVX2_INLINE void
nfi_avx2_store_blocks (const __m256i *blocks, const NfiGroup *group, ptrdiff_t x, NfiKind kind)
{
  NFI_EACH_ROW (i, kind)
    nfi_avx2_store (group->rows[i] + 4 * x, blocks[i]);
}

/* The last row fills up the last group, and the last block overlaps the one before. Neither is
 * blended twice, since the screen is read before either copy is written. */
NFI_AVX2_INLINE void
nfi_avx2_write_groups (NfiRows rows, const uint8_t *const *lines, NfiColumns map, NfiKind kind)
{
  const ptrdiff_t last = rows.width - NFI_BLOCK;

  for (int top = 0; top < rows.height; top += kind.count)
    {
      __m256i blocks[NFI_GROUP], tails[NFI_GROUP];
      NfiGroup group;

      NFI_EACH_ROW (i, kind)
        {
          const int y = (int) nfi_min (top + i, rows.height - 1);

          group.lines[i] = lines[kind.supply == NFI_OWN_LINES ? y : 0];
          group.rows[i] = rows.pixels + y * rows.stride;
        }

      const bool has_tails = nfi_avx2_make_blocks (tails, &group, &map, map.blocks, last, kind);

      for (ptrdiff_t x = 0, index = 0; x < last; x += NFI_BLOCK, index++)
        if (nfi_avx2_make_blocks (blocks, &group, &map, index, x, kind))
          nfi_avx2_store_blocks (blocks, &group, x, kind);
      if (has_tails)
        nfi_avx2_store_blocks (tails, &group, last, kind);
    }
}

NFI_AVX2_INLINE void
nfi_avx2_write (NfiRows rows,
                const uint8_t *const *lines,
                NfiColumns map,
                int count,
                NfiSupply supply,
                NfBlend blend)
{
  const NfiKind copy = { count, supply, NF_COPY }, over = { count, supply, NF_OVER };
  const NfiKind premultiplied = { count, supply, NF_OVER_PREMULTIPLIED };

  if (blend == NF_COPY)
    nfi_avx2_write_groups (rows, lines, map, copy);
  else if (blend == NF_OVER)
    nfi_avx2_write_groups (rows, lines, map, over);
  else
    nfi_avx2_write_groups (rows, lines, map, premultiplied);
}

/* Blending is too dear to fill up a group, so the odd rows go one by one. */
NFI_AVX2 void
nfi_avx2_put (const NfiRows *rows, const uint32_t *in, NfBlend blend)
{
  const NfiColumns none = { NULL, NULL, 0, false };
  const uint8_t *line = (const uint8_t *) in;
  NfiRows odd = *rows, rest = *rows;

  odd.height %= NFI_GROUP;
  rest.height -= odd.height;
  if (blend == NF_COPY)
    nfi_copy_rows (&odd, in);
  else
    nfi_avx2_write (odd, &line, none, 1, NFI_SAMPLED_ROW, blend);
  if (rest.height == 0)
    return;
  rest.pixels += odd.height * rows->stride;
  nfi_avx2_write (rest, &line, none, NFI_GROUP, NFI_SAMPLED_ROW, blend);
}

NFI_AVX2 void
nfi_avx2_spread (const NfiRows *rows, const uint8_t *line, const NfiColumns *map, NfBlend blend)
{
  nfi_avx2_write (*rows, &line, *map, NFI_GROUP, NFI_ONE_LINE, blend);
}

NFI_AVX2 void
nfi_avx2_transfer (const NfiRows *rows,
                   const uint8_t *const *lines,
                   const NfiColumns *map,
                   NfBlend blend)
{
  nfi_avx2_write (*rows, lines, *map, NFI_GROUP, NFI_OWN_LINES, blend);
}

#endif /* NFI_AVX2 */
