/* Compiled once for each option, with DRAW as the name to give it. */

#define NF_API static inline
#define NINEFOLD_IMPLEMENTATION
#include "core/builds.h"

NfStatus
DRAW (const NfBitmap *screen,
      NfRect target,
      const NfBitmap *sheet,
      const NfSlice *slice,
      const NfDrawOptions *options)
{
  return nf_draw (screen, target, sheet, slice, options);
}
