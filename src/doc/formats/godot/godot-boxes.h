/* Finds the slices in a Godot resource or scene, for the reader and for putting edits back. */

#pragma once

#include "doc/formats/godot/godot-kinds.h"
#include "doc/formats/godot/godot-resources.h"

/* Where a slice was found. It lives no longer than its NfResources. */
typedef struct
{
  const NfGodotKind *kind;
  const NfSpanNode *section;
  const NfTexture *texture;
  NfRect region; /* in the image, before it was clamped */
} NfGodotBox;

/* Adds the file's slices to `import`, which has none yet. Returns an NfGodotBox for each. */
GArray *nf_godot_read_boxes (NfImport *import, NfResources *resources, GError **error);
