/* The canvas with its modes, its zoom controls and the pixel under the pointer. */

#pragma once

#include "app/canvas/canvas.h"

#define NF_TYPE_SOURCE_PANE (nf_source_pane_get_type ())
G_DECLARE_FINAL_TYPE (NfSourcePane, nf_source_pane, NF, SOURCE_PANE, NfPanel)

NfCanvas *nf_source_pane_get_canvas (NfSourcePane *self);
