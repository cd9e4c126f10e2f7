/* Finds the sprites of a sheet. Each result is an array of NfRect in reading order. */

#pragma once

#include "doc/image/image.h"

typedef struct
{
  NfSize cell;
  int margin;  /* between the image's top-left corner and the first cell */
  int spacing; /* between cells */
} NfGrid;

/* Sprites set apart by transparency, or by their outlines where a kit is packed with no gaps.
 * A frame with loose parts inside it is one sprite.
 * Fails where there are more than a document may hold. */
GArray *nf_detect_sprites (const NfImage *image, GError **error);

/* The whole cells of `grid` that are not empty. Fails likewise, and for an empty cell or a
 * negative margin or spacing. */
GArray *nf_detect_cells (const NfImage *image, NfGrid grid, GError **error);

/* How many sprites `image` holds if it looks like a sheet, and 0 if it looks like one sprite. */
guint nf_detect_sheet (const NfImage *image);
