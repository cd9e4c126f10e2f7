/* The live preview in its three views, with its size and scale. */

#pragma once

#include "app/preview/single-view.h"

#define NF_TYPE_PREVIEW_PANE (nf_preview_pane_get_type ())
G_DECLARE_FINAL_TYPE (NfPreviewPane, nf_preview_pane, NF, PREVIEW_PANE, NfPanel)

NfSingleView *nf_preview_pane_get_single_view (NfPreviewPane *self);
