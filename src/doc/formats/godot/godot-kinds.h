/* The resources and nodes of Godot's that describe a slice, and where each keeps its values. */

#pragma once

#include "doc/model/properties.h"

typedef struct
{
  const char *types[2];     /* in Godot 4, then in Godot 3 */
  const char *textures[4];  /* keys, ending with NULL; each gives a slice */
  const char *region;       /* NULL where it draws all of its texture */
  const char *borders[2];   /* what the four keys start with, in Godot 4 and then in Godot 3 */
  const char *switch_key;   /* it is sliced only where this is true; may be NULL */
  gboolean counts_in_whole; /* its margins are integers */
  NfPropertySet holds;
} NfGodotKind;

extern const NfGodotKind nf_godot_style_box, nf_godot_sprite;

/* The texture that a theme gives a checkbox or a slider's knob. It has no values to edit. */
extern const NfGodotKind nf_godot_icon;

/* Ends with NULL. */
extern const NfGodotKind *const nf_godot_kinds[];

/* Indexed by Godot's AxisStretchMode. */
extern const NfFill nf_godot_fills[3];

/* Whether an AtlasTexture can hold all that there is to say about a slice. */
gboolean nf_godot_is_sprite (const NfSlice *slice, gboolean is_plain);
