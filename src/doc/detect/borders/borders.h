/* Finds where a piece of art can grow. */

#pragma once

#include "doc/image/image.h"

/* Sets the border, fill, anchor and pins of `slice` from the pixels of its rectangle, which `image`
 * must contain. Returns FALSE where the art shows no clear answer and the result is a guess. */
gboolean nf_detect_borders (const NfImage *image, NfSlice *slice);
