/* Outlines and names for the other slices of a sheet. They are drawn into the canvas's pixels,
 * since thousands of render nodes would be too slow. */

#pragma once

#include "app/drawing/paint.h"

#define NF_SELECTION_COLOR ((NfColor){ 28, 113, 216, 255 })

typedef struct
{
  GtkWidget *widget;
  NfDocument *document;
  const NfResolved *current; /* which has an image */
  NfViewport viewport;
  gboolean shows_all; /* or else only those that are selected */
  GHashTable *labels; /* from nf_label_cache_new, or NULL for no names */
} NfSheetMarks;

GHashTable *nf_label_cache_new (void);

/* Returns FALSE if some names were left for the next frame, to keep this one short. */
gboolean nf_sheet_marks_draw (const NfSheetMarks *self, NfRaster *raster);
