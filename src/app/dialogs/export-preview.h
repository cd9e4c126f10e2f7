/* What an export would write: a picture, its files, what it loses, and how a game uses it. */

#pragma once

#include <adwaita.h>

#include "doc/export/export.h"

#define NF_TYPE_EXPORT_PREVIEW (nf_export_preview_get_type ())
G_DECLARE_FINAL_TYPE (NfExportPreview, nf_export_preview, NF, EXPORT_PREVIEW, AdwBin)

/* Takes `export`. `picture` may be NULL. */
void nf_export_preview_show (NfExportPreview *self, NfExport *export, const NfImage *picture);
void nf_export_preview_show_error (NfExportPreview *self, const GError *error);
