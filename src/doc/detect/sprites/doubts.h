/* Tells which of the rectangles found on a sheet may hold several sprites, or part of one. */

#pragma once

#include "doc/image/image.h"

/* `of_its_size` counts the rectangles on the sheet that are as large as this one, itself too. */
gboolean nf_sprite_is_doubtful (const NfImage *image, NfRect rect, int of_its_size);

/* The same for each NfRect of `sprites`. */
gboolean *nf_doubt_sprites (const NfImage *image, const GArray *sprites);
