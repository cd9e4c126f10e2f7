/* Recognises the states of one control, side by side or one below another. */

#pragma once

#include "doc/image/image.h"

/* How many states of one size `rect` holds, or 0. `cell` is then the size of each. */
guint nf_detect_strip (const NfImage *image, NfRect rect, NfSize *cell);

/* The states of an image that is one strip, as an array of NfRect of one size; or NULL. */
GArray *nf_detect_states (const NfImage *image);
