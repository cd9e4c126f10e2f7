#define NF_API static inline
#define NINEFOLD_IMPLEMENTATION
#define NINEFOLD_NO_SIMD
#include "core/portable.h"

NfStatus
portable_draw (const NfBitmap *screen,
               NfRect target,
               const NfBitmap *sheet,
               const NfSlice *slice,
               const NfDrawOptions *options)
{
  return nf_draw (screen, target, sheet, slice, options);
}
