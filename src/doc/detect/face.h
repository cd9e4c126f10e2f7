/* Finds the numbers that lie on either side of a panel's frame: its padding and its outset. */

#pragma once

#include "doc/image/image.h"

/* Gives `slice` the padding of its inner face, where its borders would put content elsewhere. */
void nf_detect_padding (const NfImage *image, NfSlice *slice);

/* Whether a soft shadow or a glow lies round the art in `rect`, and how far it reaches. */
gboolean nf_detect_outset (const NfImage *image, NfRect rect, NfInsets *outset);
