/* A picture of what an export gives a game. */

#pragma once

#include "doc/formats/interface/format.h"

/* The first slices side by side, as `target` draws them, and stretched enough to show how they
 * grow. A scale that they share is left to the viewer. NULL where none can be drawn. */
NfImage *
nf_export_picture_draw (const NfProject *project, const NfFormat *target, gboolean has_one_scale);
