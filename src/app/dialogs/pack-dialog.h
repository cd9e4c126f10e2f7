/* Packs the document onto atlas pages, shows the result, and saves it as a new document. */

#pragma once

#include "app/window/window.h"

#define NF_TYPE_PACK_DIALOG (nf_pack_dialog_get_type ())
G_DECLARE_FINAL_TYPE (NfPackDialog, nf_pack_dialog, NF, PACK_DIALOG, AdwWindow)

void nf_pack_dialog_show (NfWindow *window);
