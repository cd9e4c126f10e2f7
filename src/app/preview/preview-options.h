/* The preview's options: the engine, the background, the tint and the sample text. */

#pragma once

#include <adwaita.h>

#include "app/state/workspace.h"

#define NF_TYPE_LOOK_PANEL (nf_look_panel_get_type ())
G_DECLARE_FINAL_TYPE (NfLookPanel, nf_look_panel, NF, LOOK_PANEL, AdwBin)

GtkWidget *nf_look_panel_new (NfWorkspace *workspace);
