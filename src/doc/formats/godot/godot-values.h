/* Writes a slice's settings into one section of a Godot file. A value that is right stays as it is
 * spelled. */

#pragma once

#include "doc/formats/common/span-tree.h"
#include "doc/formats/common/text-patch.h"
#include "doc/formats/godot/godot-kinds.h"

typedef struct
{
  NfTextPatch *patch;
  const NfSpanNode *section;
  const NfGodotKind *kind;
  gboolean is_godot3;
} NfGodotEdit;

void nf_godot_set_region (const NfGodotEdit *self, NfRect rect, gboolean is_whole);

/* Those of `wanted` that the section's kind holds, but for the rectangle. */
void nf_godot_set_settings (const NfGodotEdit *self, const NfSlice *slice, NfPropertySet wanted);

/* `canvas` is the section of a CanvasTexture. */
void nf_godot_set_filter (NfTextPatch *patch, const NfSpanNode *canvas, NfFilter filter);

/* The lines of a new resource of this kind, but for its texture. */
char *nf_godot_spell_slice (const NfGodotKind *kind, const NfSlice *slice, gboolean is_godot3);
