/* Finds the sprites of a packed sheet that are other colours or states of one shape. */

#pragma once

#include "doc/image/measure.h"

/* Looks for the silhouette of each of `parts` at the corners of the others, and beside those that
 * it finds. Both `parts` and the result are arrays of NfRect, relative to `box`. No two of the
 * results overlap, and each has the silhouette of another rectangle of the image. */
GArray *nf_find_same_shapes (const NfImage *image, NfRect box, const GArray *parts);

/* Antialiasing and a reduced palette make the alpha of the same curve differ by this much. */
#define NF_CURVE_SLACK (2 * NF_FAINT)

/* How many pixels differ in alpha from their mirror image, beyond `slack`. Stops at `limit`. */
gint64
nf_count_unmirrored (const NfImage *image, NfRect rect, NfDirection along, int slack, gint64 limit);
