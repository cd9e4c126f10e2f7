/* Decides where art can grow along each axis. */

#pragma once

#include "doc/detect/borders/axis-analysis.h"

/* Makes a reading for each axis, with its body and ornaments decided. */
void
nf_analyze_axes (const NfImage *image, NfRect rect, NfAxisAnalysis **across, NfAxisAnalysis **down);

/* Whether the art has a real stretch of edge, and not just a few calm lines. */
gboolean nf_axis_has_edge (const NfAxisAnalysis *self);
