/* Four numbers of the selected slices: their borders, their padding or their rectangle. */

#pragma once

#include <gtk/gtk.h>

#include "app/state/workspace.h"

#define NF_TYPE_NUMBER_GRID (nf_number_grid_get_type ())
G_DECLARE_FINAL_TYPE (NfNumberGrid, nf_number_grid, NF, NUMBER_GRID, GtkGrid)

void nf_number_grid_attach (NfNumberGrid *self, NfWorkspace *workspace, NfMode mode);
