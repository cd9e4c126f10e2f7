#include "software.h"

#ifdef NFI_NEON
#include <arm_neon.h>

typedef uint32x4_t Nfv;
typedef float32x4_t NfvFloat;

#define NFI_U8 vreinterpretq_u8_u32
#define NFI_U16 vreinterpretq_u16_u32
#define NFV_LANES 4
#define NFV_REACH 4
#define nfv_load(at) vreinterpretq_u32_u8 (vld1q_u8 ((const uint8_t *) (at)))
#define nfv_store(at, a) vst1q_u8 ((uint8_t *) (at), NFI_U8 (a))
#define nfv_splat(bits) vdupq_n_u32 ((uint32_t) (bits))
#define nfv_order(x) vmlaq_n_u32 (nfv_splat (0x03020100), x, 0x04040404)
#define nfv_shuffle(line, order) vreinterpretq_u32_u8 (vqtbl1q_u8 (vld1q_u8 (line), NFI_U8 (order)))
#define nfv_same(a, b) (vminvq_u32 (vceqq_u32 (a, b)) != 0)
#define nfv_and vandq_u32
#define nfv_or vorrq_u32
#define nfv_xor veorq_u32
#define nfv_adds8(a, b) vreinterpretq_u32_u8 (vqaddq_u8 (NFI_U8 (a), NFI_U8 (b)))
#define nfv_mul16(a, b) vreinterpretq_u32_u16 (vmulq_u16 (NFI_U16 (a), NFI_U16 (b)))
#define nfv_shl16(a, bits) vreinterpretq_u32_u16 (vshlq_n_u16 (NFI_U16 (a), bits))
#define nfv_shr16(a, bits) vreinterpretq_u32_u16 (vshrq_n_u16 (NFI_U16 (a), bits))
#define nfv_add32 vaddq_u32
#define nfv_sub32 vsubq_u32
#define nfv_shl32 vshlq_n_u32
#define nfv_shr32 vshrq_n_u32
#define nfv_equal32 vceqq_u32
#define nfv_float(a) vcvtq_f32_s32 (vreinterpretq_s32_u32 (a))
#define nfv_int(a) vreinterpretq_u32_s32 (vcvtq_s32_f32 (a))
#define nfv_splatf vdupq_n_f32
#define nfv_mulf vmulq_f32
#define nfv_divf vdivq_f32

static inline Nfv
nfv_gather (const uint8_t *line, const int *x)
{
  Nfv pixels = nfv_splat (nfi_pixel (line, x[0]));

  pixels = vsetq_lane_u32 ((uint32_t) nfi_pixel (line, x[1]), pixels, 1);
  pixels = vsetq_lane_u32 ((uint32_t) nfi_pixel (line, x[2]), pixels, 2);
  return vsetq_lane_u32 ((uint32_t) nfi_pixel (line, x[3]), pixels, 3);
}

static inline Nfv
nfv_mulhi16 (Nfv a, Nfv b)
{
  const Nfv low = vmull_u16 (vget_low_u16 (NFI_U16 (a)), vget_low_u16 (NFI_U16 (b)));
  const Nfv high = vmull_high_u16 (NFI_U16 (a), NFI_U16 (b));

  return vreinterpretq_u32_u16 (vuzp2q_u16 (NFI_U16 (low), NFI_U16 (high)));
}
#endif
