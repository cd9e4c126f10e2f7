/* What kind of thing a piece of art is, for when it has no straight edge to say how it grows. */

#pragma once

#include "doc/detect/borders/axis-analysis.h"

/* Whether the art's lines level off about the centre, as a circle's do and a diamond's do not. */
gboolean nf_shape_is_round (const NfAxisAnalysis *analysis);

/* How far `line` reaches from its first pixel with an alpha of at least `solid` to its last. */
int nf_shape_measure_width (const NfAxisAnalysis *analysis, int line, int solid);

/* Whether an outline is curved, pointed or slanted from end to end, as at the cap of a bar. */
gboolean nf_shape_tapers (const NfAxisAnalysis *analysis);

/* Whether there is ink near each corner and the middle of each side, as in a panel or a frame. */
gboolean nf_shape_is_boxy (const NfImage *image, NfRect rect);

/* Whether the centre is a material such as paper, wood or stone. */
gboolean nf_shape_is_textured (const NfImage *image, NfRect rect);
