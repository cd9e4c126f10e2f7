/* Finds the grid that a sheet's sprites were laid out on. */

#pragma once

#include "doc/detect/sprites/sprites.h"

/* The tightest grid that gives each of `sprites`, an array of NfRect, a whole cell of an image of
 * `size`. Returns FALSE, and leaves `grid` alone, where they stand on none. */
gboolean nf_detect_grid (const GArray *sprites, NfSize size, NfGrid *grid);
