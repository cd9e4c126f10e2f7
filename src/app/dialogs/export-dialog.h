/* Sets up one export, and shows what it would write. */

#pragma once

#include "app/window/window.h"

#define NF_TYPE_EXPORT_DIALOG (nf_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (NfExportDialog, nf_export_dialog, NF, EXPORT_DIALOG, AdwWindow)

void nf_export_dialog_show (NfWindow *window);

/* The target and the folder, in a few words. */
char *nf_export_preset_describe (const NfExportPreset *preset);

/* Shows why writing failed, in place of the list of files. */
void nf_export_dialog_show_error (NfExportDialog *self, const GError *error);
