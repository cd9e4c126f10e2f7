/* Where Godot keeps a filter: version 4 in a CanvasTexture, and version 3 in a file beside the
 * image. */

#pragma once

#include "doc/formats/common/span-tree.h"
#include "doc/formats/common/text-patch.h"
#include "ninefold.h"

#define NF_GODOT_IMPORT_SUFFIX ".import"

/* Each returns whether a filter is set, and otherwise leaves `filter` as it is. */
gboolean nf_godot_canvas_get_filter (const NfSpanNode *section, NfFilter *filter);
gboolean nf_godot_import_get_filter (const char *text, NfFilter *filter);
void nf_godot_import_set_filter (NfTextPatch *patch, NfFilter filter);

/* The value of a CanvasTexture's `texture_filter`. */
const char *nf_godot_canvas_spell_filter (NfFilter filter);

/* The text of a new import file. The editor fills in the rest. */
char *nf_godot_import_new (NfFilter filter);
