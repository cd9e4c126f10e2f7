/* Widens the vector layer to AVX2, and renames the kernels, so that they can be compiled again. */

#include <immintrin.h>

#undef NFI_X86
#undef NFI_BITS
#undef NFV_TARGET
#undef NFV_LANES
#undef NFV_REACH
#undef nfv_gather
#undef nfv_order
#define NFI_X86(name) _mm256_##name
#define NFI_BITS(name) _mm256##name##_si256
#define NFV_TARGET __attribute__ ((target ("avx2")))
#define NFV_LANES 8
#define NFV_REACH 8
#define nfv_gather(line, x)                                                \
  _mm256_inserti128_si256 (_mm256_castsi128_si256 (nfi_gather4 (line, x)), \
                           nfi_gather4 (line, (x) + 4), 1)
#define nfv_order(x) (x)
#define nfv_shuffle(line, order) \
  _mm256_permutevar8x32_epi32 (_mm256_lddqu_si256 ((const Nfv *) (const void *) (line)), order)
#define Nfv __m256i
#define NfvFloat __m256

#define NfvShares NfwShares
#define NfvLayer NfwLayer
#define nfv_both_halves nfw_both_halves
#define nfv_arrange nfw_arrange
#define nfv_plan nfw_plan
#define nfv_fetch nfw_fetch
#define nfv_shares nfw_shares
#define nfv_weigh nfw_weigh
#define nfv_mix_across nfw_mix_across
#define nfv_mix_down nfw_mix_down
#define nfv_tint nfw_tint
#define nfv_layer nfw_layer
#define nfv_cover nfw_cover
#define nfv_byte_times nfw_byte_times
#define nfv_over_translucent nfw_over_translucent
#define nfv_copy_block nfw_copy_block
#define nfv_blend_block nfw_blend_block
#define nfv_put_block nfw_put_block
#define nfv_put_stripes nfw_put_stripes
#define nfv_put_nearest nfw_put_nearest
#define nfv_put_linear nfw_put_linear
#define nfv_kernels nfw_kernels
