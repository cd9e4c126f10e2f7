/* Recognises pixel art that was enlarged 2 to 8 times. */

#pragma once

#include "doc/base/rect.h"
#include "doc/image/image.h"

typedef struct
{
  int size;      /* of the art's pixels: 1 where it was not enlarged */
  int origin[2]; /* in the image, where one of them starts in each direction */
} NfPixelGrid;

NfPixelGrid nf_pixel_grid_find (const NfImage *image, NfRect rect);

/* The nearest line of the grid to `position` in the image. */
int nf_pixel_grid_snap (NfPixelGrid grid, NfDirection direction, int position);

/* The art at its own size, or NULL unless it was enlarged and `rect` holds whole pixels of it. */
NfImage *nf_pixel_grid_reduce (const NfImage *image, NfRect rect);
