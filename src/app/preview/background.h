/* What lies behind all of the preview's views. As a widget of its own, it is not drawn again when
 * they are. */

#pragma once

#include "app/state/panel.h"

#define NF_TYPE_PREVIEW_BACKGROUND (nf_preview_background_get_type ())
G_DECLARE_FINAL_TYPE (NfPreviewBackground, nf_preview_background, NF, PREVIEW_BACKGROUND, NfPanel)
