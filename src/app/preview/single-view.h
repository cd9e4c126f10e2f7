/* The current slice at one size, which dragging its edges changes. It emits "resized" when the
 * size or the zoom that it shows may have changed. */

#pragma once

#include "app/drawing/slice-painter.h"
#include "app/state/panel.h"

#define NF_TYPE_SINGLE_VIEW (nf_single_view_get_type ())
G_DECLARE_FINAL_TYPE (NfSingleView, nf_single_view, NF, SINGLE_VIEW, NfPanel)

/* The size that the user chose, or else one that fills most of the widget. */
NfSize nf_single_view_get_size (NfSingleView *self);

/* Where the slice lies in the widget. */
NfRect nf_single_view_get_extent (NfSingleView *self);

/* The zoom at which all of the slice can be seen: 1, unless it is larger than the widget. */
double nf_single_view_get_fit (NfSingleView *self);

/* Shows a large slice at its true size, to be panned by dragging. */
void nf_single_view_set_actual_size (NfSingleView *self, gboolean actual_size);
