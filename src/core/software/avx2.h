/* What the AVX2 kernels share. They work on a block of eight pixels at a time, in rows of at least
 * one block. */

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

/* Compilers keep this kind of load apart from the shuffle, which is faster. */
NFI_AVX2_INLINE __m256i
nfi_avx2_shuffle (const uint8_t *line, int start, __m256i offsets)
{
  return _mm256_permutevar8x32_epi32 (
    _mm256_lddqu_si256 ((const __m256i *) (line + nfi_bytes (start))), offsets);
}

NFI_AVX2_INLINE __m256i
nfi_avx2_arrange (const uint8_t *line, NfiWindow window, __m256i offsets)
{
  const __m256i first = nfi_avx2_shuffle (line, window.first, offsets);

  if (window.second < 0)
    return first;
  return _mm256_blendv_epi8 (first, nfi_avx2_shuffle (line, window.second, offsets),
                             _mm256_srai_epi32 (offsets, 31));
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

#endif /* NFI_AVX2 */
