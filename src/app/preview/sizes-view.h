/* The current slice at several sizes and scales at once. */

#pragma once

#include "app/state/panel.h"

#define NF_TYPE_SIZES_VIEW (nf_sizes_view_get_type ())
G_DECLARE_FINAL_TYPE (NfSizesView, nf_sizes_view, NF, SIZES_VIEW, NfPanel)
