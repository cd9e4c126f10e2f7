/* The current slice at several sizes and scales at once. */

#pragma once

#include <adwaita.h>

#include "app/state/workspace.h"

#define NF_TYPE_SIZES_VIEW (nf_sizes_view_get_type ())
G_DECLARE_FINAL_TYPE (NfSizesView, nf_sizes_view, NF, SIZES_VIEW, AdwBin)

void nf_sizes_view_attach (NfSizesView *self, NfWorkspace *workspace);
