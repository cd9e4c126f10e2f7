/* For targets whose file describes a single sheet. */

#pragma once

#include "doc/project-io/export.h"

/* Packs the export's slices onto one image, which replaces all that it had. */
gboolean nf_export_merge_images (NfExport *self, GError **error);

/* Replaces the export's project by a packed one, as its preset asks. Call it first. */
gboolean nf_export_pack_first (NfExport *self, GError **error);
