/* The list of sprites in a .meta file, and the tables of the ids that scenes refer to them by. */

#pragma once

#include "doc/formats/interface/writer.h"
#include "doc/formats/unity/yaml-edit.h"

typedef struct
{
  NfTextPatch *patch;
  const NfSpanNode *importer;
  const NfExportImage *image;
  const NfExport *export;
  const GArray *members; /* the indices of the slices on this image */
} NfUnityMeta;

static inline const NfExportSlice *
nf_unity_slice (const NfUnityMeta *meta, guint member)
{
  return nf_export_slice (meta->export, g_array_index (meta->members, guint, member));
}

/* Unity's order is left, bottom, right, top. */
#define NF_UNITY_BORDER "{x: ${left}, y: ${bottom}, z: ${right}, w: ${top}}"

/* Gives each slice the sprite of its name, or else a spare one with its rectangle, or else a new
 * one. Other sprites stay. With `was_single`, a slice of the whole image takes over the id of the
 * lone sprite. Fails where the YAML cannot be edited. */
gboolean nf_unity_set_sprites (const NfUnityMeta *meta, gboolean was_single);
