#include "software.h"

#ifdef NFI_WASM
#include <wasm_simd128.h>

typedef v128_t Nfv, NfvFloat;

#define NFV_LANES 4
#define NFV_REACH 4
#define nfv_load wasm_v128_load
#define nfv_store wasm_v128_store
#define nfv_splat(bits) wasm_i32x4_splat ((int32_t) (bits))
#define nfv_gather(line, x)                                                                      \
  wasm_i32x4_make (nfi_pixel (line, (x)[0]), nfi_pixel (line, (x)[1]), nfi_pixel (line, (x)[2]), \
                   nfi_pixel (line, (x)[3]))
#define nfv_order(x) nfv_or (wasm_i32x4_mul (x, nfv_splat (0x04040404)), nfv_splat (0x03020100))
#define nfv_shuffle(line, order) wasm_i8x16_swizzle (nfv_load (line), order)
#define nfv_same(a, b) wasm_i32x4_all_true (wasm_i32x4_eq (a, b))
#define nfv_and wasm_v128_and
#define nfv_or wasm_v128_or
#define nfv_xor wasm_v128_xor
#define nfv_adds8 wasm_u8x16_add_sat
#define nfv_mul16 wasm_i16x8_mul
#define nfv_shl16 wasm_i16x8_shl
#define nfv_shr16 wasm_u16x8_shr
#define nfv_add32 wasm_i32x4_add
#define nfv_sub32 wasm_i32x4_sub
#define nfv_shl32 wasm_i32x4_shl
#define nfv_shr32 wasm_u32x4_shr
#define nfv_equal32 wasm_i32x4_eq
#define nfv_float wasm_f32x4_convert_i32x4
#define nfv_int wasm_i32x4_trunc_sat_f32x4
#define nfv_splatf wasm_f32x4_splat
#define nfv_mulf wasm_f32x4_mul
#define nfv_divf wasm_f32x4_div

static inline Nfv
nfv_mulhi16 (Nfv a, Nfv b)
{
  return wasm_i16x8_shuffle (wasm_u32x4_extmul_low_u16x8 (a, b),
                             wasm_u32x4_extmul_high_u16x8 (a, b), 1, 3, 5, 7, 9, 11, 13, 15);
}
#endif
