/* Writes TexturePacker's JSON, or changes it in place. */

#pragma once

#include "doc/formats/interface/writer.h"

gboolean nf_texturepacker_write (NfExport *export, GError **error);
void nf_texturepacker_patch (NfTextPatch *patch, const cJSON *json, const GArray *edits);
