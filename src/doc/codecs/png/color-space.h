/* The PNG chunks that say how an image's colours are to be shown. */

#pragma once

#include "doc/image/image.h"

/* Each fills in the colour space of a new image: from a PNG file, or from an ICC profile. A profile
 * for grey or for inks is ignored, since the pixels are RGB by now. */
void nf_color_space_read (NfColorSpace *self, GBytes *png, gboolean is_grey);
void nf_color_space_set_profile (NfColorSpace *self, const guint8 *profile, gsize length);
