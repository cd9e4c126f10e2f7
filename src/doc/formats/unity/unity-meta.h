/* One .meta file that is being written, and what the export's record says of its parts. */

#pragma once

#include "doc/base/rect.h"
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

static inline gboolean
nf_unity_covers_image (const NfUnityMeta *meta, const NfExportSlice *slice)
{
  return nf_rect_equal (slice->settings.rect, nf_image_bounds (meta->image->image));
}

extern const char *const nf_unity_rect_keys[4], *const nf_unity_border_keys[4];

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

/* `value` is what the part holds now. */
NfOwnership nf_unity_find_owner (const NfUnityMeta *meta,
                                 const char *part,
                                 const char *value,
                                 const char *source);
void nf_unity_claim (const NfUnityMeta *meta,
                     const char *part,
                     const char *value,
                     const char *source,
                     gboolean is_created);
