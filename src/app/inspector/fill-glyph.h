/* Small pictures of the ways in which a piece grows. */

#pragma once

#include <cairo.h>

#include "doc/base/rect.h"

/* Paints with the present source, around the origin. It is 18 units long. */
void nf_fill_glyph_paint (cairo_t *cr, NfFill fill, NfDirection direction);
