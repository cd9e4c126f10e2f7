/* Running exports from the editor, which asks before it writes where it has not written before. */

#pragma once

#include "app/dialogs/export-dialog.h"

/* Runs a preset that the user has just set up, and has the document remember it. */
void nf_export_chosen (NfWindow *window, const NfExportPreset *preset, NfExportDialog *dialog);

/* Runs the remembered exports, if the document asks for that. */
void nf_export_automatically (NfWindow *window);
