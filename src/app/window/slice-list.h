/* The sidebar: every slice, with search and the flags. */

#pragma once

#include "app/state/panel.h"

#define NF_TYPE_SLICE_LIST (nf_slice_list_get_type ())
G_DECLARE_FINAL_TYPE (NfSliceList, nf_slice_list, NF, SLICE_LIST, NfPanel)

void nf_slice_list_focus_search (NfSliceList *self);
