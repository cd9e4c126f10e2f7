/* Writes a libGDX atlas, or changes one in place. */

#pragma once

#include "doc/formats/interface/writer.h"

gboolean nf_gdx_write (NfExport *export, GError **error);
void nf_gdx_patch (NfTextPatch *patch, const cJSON *json, const GArray *edits);

/* `insets` as “split” and “pad” have them. */
void nf_gdx_get_sides (const NfFrame *frame, NfInsets insets, int sides[4]);
