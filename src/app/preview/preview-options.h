/* What the preview's popover holds: the background, the tint, and the options of each view. */

#pragma once

#include "app/state/panel.h"

#define NF_TYPE_PREVIEW_OPTIONS (nf_preview_options_get_type ())
G_DECLARE_FINAL_TYPE (NfPreviewOptions, nf_preview_options, NF, PREVIEW_OPTIONS, NfPanel)
