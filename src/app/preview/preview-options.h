/* The preview's options: the engine, the background, the tint and the sample text. */

#pragma once

#include <adwaita.h>

#include "app/state/workspace.h"

#define NF_TYPE_PREVIEW_OPTIONS (nf_preview_options_get_type ())
G_DECLARE_FINAL_TYPE (NfPreviewOptions, nf_preview_options, NF, PREVIEW_OPTIONS, AdwBin)

GtkWidget *nf_preview_options_new (NfWorkspace *workspace);
