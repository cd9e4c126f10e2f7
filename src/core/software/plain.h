#include "software.h"

#ifdef NFI_PLAIN
typedef uint32_t Nfv;
typedef float NfvFloat;

#define NFV_LANES 1
#define NFV_REACH 1
#define nfv_load(at) ((Nfv) nfi_pixel (at, 0))
#define nfv_splat(bits) ((Nfv) (bits))
#define nfv_gather(line, x) ((Nfv) nfi_pixel (line, *(x)))
#define nfv_order(x) (x)
#define nfv_shuffle(line, order) nfv_load (line)
#define nfv_same(a, b) ((a) == (b))
#define nfv_and(a, b) ((a) & (b))
#define nfv_or(a, b) ((a) | (b))
#define nfv_xor(a, b) ((a) ^ (b))
#define nfv_shl16(a, bits) (((a) & (0xffffu >> (bits)) * 0x10001u) << (bits))
#define nfv_shr16(a, bits) ((a) >> (bits) & (0xffffu >> (bits)) * 0x10001u)
#define nfv_add32(a, b) ((a) + (b))
#define nfv_sub32(a, b) ((a) - (b))
#define nfv_shl32(a, bits) ((a) << (bits))
#define nfv_shr32(a, bits) ((a) >> (bits))
#define nfv_equal32(a, b) ((a) == (b) ? UINT32_MAX : 0)
#define nfv_float(a) ((float) (int32_t) (a))
#define nfv_int(a) ((Nfv) (int32_t) (a))
#define nfv_splatf(a) (a)
#define nfv_mulf(a, b) ((float) ((a) * (b)))
#define nfv_divf(a, b) ((float) ((a) / (b)))

static inline void
nfv_store (void *at, Nfv a)
{
  memcpy (at, &a, sizeof a);
}

static inline Nfv
nfv_adds8 (Nfv a, Nfv b)
{
  const Nfv low = (a & 0x7f7f7f7f) + (b & 0x7f7f7f7f);
  const Nfv carries = ((a & b) | ((a | b) & low)) & 0x80808080;

  return (low ^ ((a ^ b) & 0x80808080)) | (carries >> 7) * 255;
}

static inline Nfv
nfv_mul16 (Nfv a, Nfv b)
{
  return (a * b & 0xffff) | (a >> 16) * (b >> 16) << 16;
}

static inline Nfv
nfv_mulhi16 (Nfv a, Nfv b)
{
  return (a & 0xffff) * (b & 0xffff) >> 16 | ((a >> 16) * (b >> 16) & 0xffff0000);
}
#endif
