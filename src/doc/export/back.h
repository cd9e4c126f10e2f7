/* Puts edits back into the atlases that the slices came from. */

#pragma once

#include "doc/export/regions.h"
#include "doc/losses/losses.h"

/* Whether an export with this preset would update the origin at `path`, if it has its format. */
gboolean nf_export_reaches_origin (const NfExportPreset *preset, const char *path);

/* Adds each such origin to the export's files, and leaves in its project only the slices that are
 * still to be written. */
gboolean nf_export_put_back (NfExport *export,
                             const NfExportRegions *regions,
                             NfLossReport *report,
                             GError **error);
