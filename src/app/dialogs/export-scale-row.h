/* The scale that an export uses: the slices' own, until another is chosen. It says when the preview
 * is at a different one, and emits "changed". */

#pragma once

#include <adwaita.h>

#include "app/state/workspace.h"

#define NF_TYPE_EXPORT_SCALE_ROW (nf_export_scale_row_get_type ())
G_DECLARE_FINAL_TYPE (NfExportScaleRow, nf_export_scale_row, NF, EXPORT_SCALE_ROW, AdwActionRow)

/* Takes the slices' scales and the preview's from `workspace`. */
void nf_export_scale_row_update (NfExportScaleRow *self, NfWorkspace *workspace);

/* The scale that has been chosen, or 0 for the slices' own. */
int nf_export_scale_row_get_chosen (NfExportScaleRow *self);
void nf_export_scale_row_choose (NfExportScaleRow *self, int scale);

/* The whole number nearest to what shows. */
int nf_export_scale_row_get_shown (NfExportScaleRow *self);
