#include "software.h"

#ifdef NFI_SSE2
#include <emmintrin.h>

typedef __m128i Nfv;
typedef __m128 NfvFloat;

/* AVX2 has the same operations, under other prefixes and suffixes. */
#define NFI_X86(name) _mm_##name
#define NFI_BITS(name) _mm##name##_si128

#define NFV_LANES 4
#define NFV_REACH 2 /* SSE2 cannot shuffle by a variable, but it can choose one of two */
#define nfv_load(at) NFI_BITS (_loadu) ((const Nfv *) (const void *) (at))
#define nfv_store(at, a) NFI_BITS (_storeu) ((Nfv *) (void *) (at), a)
#define nfv_stream(at, a) NFI_BITS (_stream) ((Nfv *) (void *) (at), a)
#define nfv_splat(bits) NFI_X86 (set1_epi32) ((int) (bits))
#define nfi_gather4(line, x)                                                                    \
  _mm_setr_epi32 (nfi_pixel (line, (x)[0]), nfi_pixel (line, (x)[1]), nfi_pixel (line, (x)[2]), \
                  nfi_pixel (line, (x)[3]))
#define nfv_gather nfi_gather4
#define nfv_order(x) nfv_equal32 (x, nfv_splat (1))
#define nfv_same(a, b) \
  (NFI_X86 (movemask_epi8) (nfv_equal32 (a, b)) == (NFV_LANES == 4 ? 0xffff : -1))
#define nfv_and NFI_BITS (_and)
#define nfv_or NFI_BITS (_or)
#define nfv_xor NFI_BITS (_xor)
#define nfv_adds8 NFI_X86 (adds_epu8)
#define nfv_mul16 NFI_X86 (mullo_epi16)
#define nfv_mulhi16 NFI_X86 (mulhi_epu16)
#define nfv_div255(a) nfv_mulhi16 (a, nfv_splat (0x01010101))
#define nfv_shl16 NFI_X86 (slli_epi16)
#define nfv_shr16 NFI_X86 (srli_epi16)
#define nfv_add32 NFI_X86 (add_epi32)
#define nfv_sub32 NFI_X86 (sub_epi32)
#define nfv_shl32 NFI_X86 (slli_epi32)
#define nfv_shr32 NFI_X86 (srli_epi32)
#define nfv_equal32 NFI_X86 (cmpeq_epi32)
#define nfv_float NFI_X86 (cvtepi32_ps)
#define nfv_int NFI_X86 (cvttps_epi32)
#define nfv_splatf NFI_X86 (set1_ps)
#define nfv_mulf NFI_X86 (mul_ps)
#define nfv_divf NFI_X86 (div_ps)

static inline Nfv
nfv_shuffle (const uint8_t *line, Nfv order)
{
  const Nfv pair = _mm_loadl_epi64 ((const Nfv *) (const void *) line);
  const Nfv first = _mm_shuffle_epi32 (pair, 0);

  return nfv_xor (first, nfv_and (nfv_xor (_mm_shuffle_epi32 (pair, 0x55), first), order));
}
#endif
