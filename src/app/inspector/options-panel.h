/* The rarer settings of the selected slices. */

#pragma once

#include "app/state/panel.h"

#define NF_TYPE_OPTIONS_PANEL (nf_options_panel_get_type ())
G_DECLARE_FINAL_TYPE (NfOptionsPanel, nf_options_panel, NF, OPTIONS_PANEL, NfPanel)
