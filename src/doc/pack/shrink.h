/* Lossless shrinking. */

#pragma once

#include "doc/pack/art.h"

/* Shortens the spans as far as it can while the art draws the same pixels, at every size and
 * integer scale. Borders, pins and padding keep their lengths. */
gboolean nf_art_shrink (NfArt *art, GError **error);
