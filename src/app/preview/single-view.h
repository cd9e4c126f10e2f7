/* The current slice at one size, which dragging its edges changes. */

#pragma once

#include "app/drawing/picture-view.h"

#define NF_TYPE_SINGLE_VIEW (nf_single_view_get_type ())
G_DECLARE_FINAL_TYPE (NfSingleView, nf_single_view, NF, SINGLE_VIEW, NfPictureView)

/* The size that the user chose for slices of this shape, or else one that suits the art. */
NfSize nf_single_view_get_size (NfSingleView *self);

/* Zero goes back to the size that suits the art. */
void nf_single_view_set_size (NfSingleView *self, NfSize size);
