/* Finds the bounding boxes of connected components, a row at a time. */

#pragma once

#include "doc/image/measure.h"

/* What a row says of each of its pixels. Other bits are the caller's own. */
typedef enum
{
  NF_PIXEL_INK = 1 << 0,
  NF_PIXEL_FAINT = 1 << 1,    /* not ink, and not clear either */
  NF_PIXEL_CUT_LEFT = 1 << 2, /* not joined to the pixel on its left */
  NF_PIXEL_CUT_ABOVE = 1 << 3,
} NfPixelFlags;

/* Writes the flags of row `y`. */
typedef void (*NfRowFunc) (int y, guint8 *flags, gconstpointer data);

/* Flags as ink the pixels whose alpha is at least `threshold`, and the rest as faint or clear. */
void nf_flag_ink (const NfColor *pixels, int count, int threshold, guint8 *flags);

/* Both return an array of NfRect, or NULL where there are too many parts. */

/* Parts whose boxes overlap at all share one, so that no two of the results overlap. */
GArray *nf_find_clusters (NfSize size, NfRowFunc read_row, gconstpointer data);

/* A loose part that reaches into the box of a larger one belongs to it. */
GArray *nf_find_components (NfSize size, NfRowFunc read_row, gconstpointer data);
