/* Four numbers of the selected slices: their borders, padding, outset or rectangle. */

#pragma once

#include "app/state/panel.h"

#define NF_TYPE_NUMBER_GRID (nf_number_grid_get_type ())
G_DECLARE_FINAL_TYPE (NfNumberGrid, nf_number_grid, NF, NUMBER_GRID, NfPanel)

/* Which numbers it shows, where not the borders. Call it before the workspace is set. */
void nf_number_grid_set_mode (NfNumberGrid *self, NfMode mode);
