/* What the slices of an export are in the atlases of its own format that they came from. */

#pragma once

#include "doc/formats/interface/format.h"

/* One origin, as it will be once earlier exports of the run are written. */
typedef struct
{
  NfInput *input;
  NfProject *project;
  GArray *regions;
  GHashTable *by_name;
} NfAtlasOrigin;

typedef struct
{
  GPtrArray *origins;
  GHashTable *by_path;
} NfExportRegions;

/* It is empty where the export's format is no atlas. */
NfExportRegions *nf_export_regions_new (const NfExport *export);
void nf_export_regions_free (NfExportRegions *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfExportRegions, nf_export_regions_free)

/* The region that `slice` is tied to, or NULL. */
const NfRegion *nf_export_regions_find (const NfExportRegions *self, const NfSliceEntry *slice);

/* Whether the format can give these settings to a sprite that is stored as `frame`. */
gboolean nf_atlas_can_hold (const NfFormat *format,
                            const NfFrame *frame,
                            const NfSlice *settings,
                            gboolean is_plain);

/* nf_export_make_art for an atlas. Turned and trimmed frames stay on their page where the format
 * can describe them, and slices keep the names and the scale that their origin has. */
gboolean
nf_export_make_atlas_art (NfExport *export, const NfExportRegions *regions, GError **error);
