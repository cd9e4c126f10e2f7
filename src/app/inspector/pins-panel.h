/* The current slice's pins as numbers. */

#pragma once

#include "app/state/panel.h"

#define NF_TYPE_PINS_PANEL (nf_pins_panel_get_type ())
G_DECLARE_FINAL_TYPE (NfPinsPanel, nf_pins_panel, NF, PINS_PANEL, NfPanel)
