/* The rarer settings of the selected slices. */

#pragma once

#include <gtk/gtk.h>

#include "app/state/workspace.h"

#define NF_TYPE_OPTIONS_PANEL (nf_options_panel_get_type ())
G_DECLARE_FINAL_TYPE (NfOptionsPanel, nf_options_panel, NF, OPTIONS_PANEL, GtkGrid)

void nf_options_panel_attach (NfOptionsPanel *self, NfWorkspace *workspace);
