/* Arithmetic on channels, for the kernels. Each channel gets 16 bits, so a vector of pixels becomes
 * two: its even bytes (the first and third colours), and its odd ones (the second, and alpha). */

#pragma once

#include "neon.h"
#include "plain.h"
#include "wasm.h"
#include "x86.h"

#define NFV_INLINE static NFV_TARGET NFI_INLINE
#define NFV_VECTORS (NFI_BLOCK / NFV_LANES)
#define NFV_EACH(i) NFI_UNROLLED for (int i = 0; (i) < NFV_VECTORS; (i)++)
#define NFV_ALPHA nfv_splat (0xff000000)
#define nfv_splat16(bits) nfv_splat (0x10001u * (bits))
#define nfv_not(a) nfv_xor (a, nfv_splat (UINT32_MAX))
#define nfv_even(pixels) nfv_and (pixels, nfv_splat16 (255))
#define nfv_odd(pixels) nfv_shr16 (pixels, 8)
#define nfv_load_pixels(at) NFI_SWAP (nfv_load (at))
#define nfv_is_opaque(pixels) nfv_same (nfv_and (pixels, NFV_ALPHA), NFV_ALPHA)
#define nfv_mul_add(a, b, c) nfv_add32 (nfv_mul16 (a, b), c) /* each half must fit */

/* Pixels from channels that are in 256ths, or in 255ths. Adding 128 first rounds to the nearest. */
#define nfv_join(even, odd) nfv_or (nfv_shr16 (even, 8), nfv_and (odd, nfv_splat16 (0xff00)))
#define nfv_join_255ths(even, odd) nfv_or (nfv_div255 (even), nfv_shl16 (nfv_div255 (odd), 8))

/* Each bit from `a` where `mask` has it, and otherwise from `b`. */
#define nfv_select(mask, a, b) nfv_xor (b, nfv_and (mask, nfv_xor (a, b)))

/* Copies the lower half of each lane to its empty upper half. */
NFV_INLINE Nfv
nfv_both_halves (Nfv a)
{
  return nfv_or (a, nfv_shl32 (a, 16));
}
