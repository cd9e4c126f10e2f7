/* A list of every slice with its picture, to search and to pick one from. Its "picked" signal
 * carries the slice's id, or 0 for none. */

#pragma once

#include "app/state/panel.h"

#define NF_TYPE_SLICE_PICKER (nf_slice_picker_get_type ())
G_DECLARE_FINAL_TYPE (NfSlicePicker, nf_slice_picker, NF, SLICE_PICKER, NfPanel)

/* Clears the search, and gives it the focus. */
void nf_slice_picker_start (NfSlicePicker *self, gboolean allows_none);
