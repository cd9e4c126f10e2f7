/* What an export would write: its files, what it loses, and how a game uses it. */

#pragma once

#include <adwaita.h>

#include "doc/project-io/export.h"

#define NF_TYPE_EXPORT_PREVIEW (nf_export_preview_get_type ())
G_DECLARE_FINAL_TYPE (NfExportPreview, nf_export_preview, NF, EXPORT_PREVIEW, AdwBin)

/* Takes `export`. */
void nf_export_preview_show (NfExportPreview *self, NfExport *export);
void nf_export_preview_show_error (NfExportPreview *self, const GError *error);
