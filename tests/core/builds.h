/* nf_draw, from more copies of the core that are built with other options. */

#pragma once

#include "ninefold.h"

typedef NfStatus DrawFunc (const NfBitmap *screen,
                           NfRect target,
                           const NfBitmap *sheet,
                           const NfSlice *slice,
                           const NfDrawOptions *options);

DrawFunc draw_no_avx2, draw_no_simd;
