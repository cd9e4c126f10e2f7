/* One .meta file that is being written, and what the export's record says of its parts. */

#pragma once

#include "doc/formats/common/span-tree.h"
#include "doc/formats/common/text-patch.h"
#include "doc/formats/unity/unity-theme.h"

typedef struct
{
  NfTextPatch *patch;
  const NfSpanNode *importer;
  const char *name; /* in the export's folder */
  const NfExportImage *image;
  const NfExport *export;
  const GArray *members; /* the indices of the slices on this image */
  NfExportRecord *claims;
  GPtrArray *removed; /* the names of stale sprites */
  char *clash;        /* a sprite that another document has written otherwise */
  NfUnityLookup lookup;
} NfUnityMeta;

static inline const NfExportSlice *
nf_unity_slice (const NfUnityMeta *meta, guint member)
{
  return nf_export_slice (meta->export, g_array_index (meta->members, guint, member));
}

/* Unity's order is left, bottom, right, top. */
#define NF_UNITY_BORDER "{x: ${left}, y: ${bottom}, z: ${right}, w: ${top}}"

/* The number under `key`, or `fallback`. `parent` may be NULL. */
double nf_unity_get_number (const NfSpanNode *parent, const char *key, double fallback);

NfInsets nf_unity_get_border (const NfSpanNode *border);

/* Borders that meet are given a middle, unless that is how the file has them already. */
gboolean nf_unity_set_border (const NfUnityMeta *meta,
                              const NfSpanNode *parent,
                              const char *key,
                              const NfExportSlice *slice);

/* `value` is what the part holds now. A sprite's part is NF_UNITY_SPRITE and its name. */
NfOwnership nf_unity_find_owner (const NfUnityMeta *meta,
                                 const char *part,
                                 const char *value,
                                 const char *source);
void nf_unity_claim (const NfUnityMeta *meta,
                     const char *part,
                     const char *value,
                     const char *source,
                     gboolean is_created);

#define NF_UNITY_SPRITE "sprite/"

/* A sprite's rectangle and border, as the record has them. */
#define NF_UNITY_SPRITE_VALUE "${x},${y},${w},${h},${left},${bottom},${right},${top}"
