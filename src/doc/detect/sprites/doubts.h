/* Tells which of the rectangles found on a sheet may hold several sprites, or part of one. */

#pragma once

#include "doc/image/image.h"

/* Whether each NfRect of `sprites` is in doubt. */
gboolean *nf_doubt_sprites (const NfImage *image, const GArray *sprites);
