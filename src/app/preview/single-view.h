/* The current slice at one size, which dragging its edges changes. It emits "resized" when the
 * size or the zoom that it shows may have changed. */

#pragma once

#include "app/drawing/slice-painter.h"

#define NF_TYPE_STAGE (nf_stage_get_type ())
G_DECLARE_FINAL_TYPE (NfStage, nf_stage, NF, STAGE, GtkWidget)

void nf_stage_attach (NfStage *self, NfWorkspace *workspace);

/* The size that the user chose, or else one that fills most of the stage. */
NfSize nf_stage_get_size (NfStage *self);

/* Where the slice lies in the widget. */
NfRect nf_stage_get_extent (NfStage *self);

/* The zoom at which all of the slice can be seen: 1, unless it is larger than the stage. */
double nf_stage_get_fit (NfStage *self);

/* Shows a large slice at its true size, to be panned by dragging. */
void nf_stage_set_actual_size (NfStage *self, gboolean actual_size);
