/* Mip levels. */

#pragma once

#include "doc/pack/art.h"

/* Halves the art `level` times. Each border, span, pin and padding takes the length that the core
 * gives it at that scale, and no colour crosses a guide. */
gboolean nf_art_reduce (NfArt *art, int level, GError **error);
