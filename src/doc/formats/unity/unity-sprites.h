/* The list of sprites in a .meta file, and the tables of the ids that scenes refer to them by. */

#pragma once

#include "doc/formats/unity/unity-meta.h"

/* Gives each slice the sprite of its name, or else a spare one with its rectangle, or else a new
 * one. Other sprites stay, unless this export created them and nobody has edited them. Fails where
 * the YAML cannot be edited.
 *
 * With `was_single`, a slice of the whole image takes over the id of the lone sprite. `kept` may be
 * that sprite, where another document needs it. */
gboolean nf_unity_set_sprites (NfUnityMeta *meta, gboolean was_single, const NfExportSlice *kept);
