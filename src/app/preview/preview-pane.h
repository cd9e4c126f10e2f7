/* The live preview in its three views, with its size and scale. */

#pragma once

#include "app/preview/single-view.h"

#define NF_TYPE_PREVIEW_PANE (nf_preview_pane_get_type ())
G_DECLARE_FINAL_TYPE (NfPreviewPane, nf_preview_pane, NF, PREVIEW_PANE, NfPanel)

/* The screen if that is showing, and otherwise the single view. */
NfPictureView *nf_preview_pane_get_picture_view (NfPreviewPane *self);

/* The target of win.try-scale that shows several at once. */
#define NF_SIDE_BY_SIDE (-1)
