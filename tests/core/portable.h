#pragma once

#include "ninefold.h"

/* nf_draw, from a second copy of the core that has no vector code. */
NfStatus portable_draw (const NfBitmap *screen,
                        NfRect target,
                        const NfBitmap *sheet,
                        const NfSlice *slice,
                        const NfDrawOptions *options);
