/* Sampling with AVX2, and the choice of kernels. */

#include "avx2.h"

#ifdef NFI_AVX2

/* Every lane gets the least of the block's numbers. */
NFI_AVX2_INLINE __m256i
nfi_avx2_least (__m256i block)
{
  block = _mm256_min_epi32 (block, _mm256_permute2x128_si256 (block, block, 1));
  block = _mm256_min_epi32 (block, _mm256_shuffle_epi32 (block, _MM_SHUFFLE (1, 0, 3, 2)));
  return _mm256_min_epi32 (block, _mm256_shuffle_epi32 (block, _MM_SHUFFLE (2, 3, 0, 1)));
}

/* If there is a window, the columns are then counted from the start of their run, and those of the
 * second run get the sign bit. */
NFI_AVX2_INLINE NfiWindow
nfi_avx2_find_window (int *columns, int line_width)
{
  const __m256i all = nfi_avx2_load (columns), last = _mm256_set1_epi32 (NFI_BLOCK - 1);
  const __m256i first =
    _mm256_min_epi32 (nfi_avx2_least (all), _mm256_set1_epi32 (line_width - NFI_BLOCK));
  __m256i offsets = _mm256_sub_epi32 (all, first);
  NfiWindow window = { _mm256_cvtsi256_si32 (first), -1 };

  if (!_mm256_testc_si256 (last, offsets))
    {
      const __m256i second = _mm256_sub_epi32 (~nfi_avx2_least (~all), last);
      const __m256i in_second = _mm256_cmpgt_epi32 (offsets, last);

      offsets = _mm256_blendv_epi8 (offsets, _mm256_sub_epi32 (all, second), in_second);
      window.second = _mm256_cvtsi256_si32 (second);
      if (!_mm256_testc_si256 (last, offsets))
        window.first = -1;
      offsets |= in_second & ~last;
    }
  if (window.first >= 0)
    nfi_avx2_store (columns, offsets);
  return window;
}

static NFI_AVX2 void
nfi_avx2_prepare (NfiColumns *map, int line_width)
{
  int starts = 0;

  for (ptrdiff_t i = 0; i <= map->blocks; i++)
    {
      map->windows[i] = nfi_avx2_find_window (map->columns + i * NFI_BLOCK, line_width);
      starts |= map->windows[i].first;
    }
  map->all_windowed = starts >= 0;
}

static inline int
nfi_pick (const uint8_t *line, int column)
{
  return (int) nfi_load (line + nfi_bytes (column));
}

static NFI_AVX2 void
nfi_avx2_gather (uint32_t *out, const uint8_t *line, const NfiColumns *map)
{
  const NfiWindow *window = map->windows, *end = window + map->blocks;
  const int *at = map->columns;

  for (; window < end; window++, at += NFI_BLOCK, out += NFI_BLOCK)
    if (window->first >= 0)
      nfi_avx2_store (out, nfi_avx2_arrange (line, *window, nfi_avx2_load (at)));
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
      kernels.put = nfi_avx2_put;
      kernels.spread = nfi_avx2_spread;
      kernels.transfer = nfi_avx2_transfer;
    }
#else
  (void) width;
#endif
  return kernels;
}
