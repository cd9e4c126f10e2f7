/* Writes a libGDX skin. */

#pragma once

#include "doc/formats/interface/writer.h"

/* `regions` has the name of each of the export's slices in a skin, and `atlas` is the file that
 * they are in, or NULL where there are none. Sets the export's usage. */
void nf_gdx_add_skin (NfExport *export, const GPtrArray *regions, const char *atlas);
