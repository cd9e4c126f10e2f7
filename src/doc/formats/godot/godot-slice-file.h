/* The StyleBoxTexture or AtlasTexture file of one slice. In one that exists, only our own
 * properties change. */

#pragma once

#include "doc/formats/godot/godot-kinds.h"
#include "doc/formats/interface/writer.h"

typedef struct
{
  gboolean is_new;
  gboolean needs_image; /* the exported one; otherwise it goes on using the document's own */
  gboolean has_filter;  /* it sets the slice's filter, as only a Godot 4 file can */
} NfGodotSliceFile;

/* What a new file for the slice at `index` would be. */
const NfGodotKind *nf_godot_choose_kind (const NfExport *export, guint index);

/* Adds the file `name` for that slice to the export. */
NfGodotSliceFile
nf_godot_add_slice_file (NfExport *export, guint index, const char *name, gboolean is_godot3);
