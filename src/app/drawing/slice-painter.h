/* One slice as a game would show it: what the preview's views have in common. */

#pragma once

#include "app/state/workspace.h"

typedef struct
{
  const NfImage *image;
  NfSlice slice; /* as the chosen engine would draw it */
  NfSize size;
  NfDrawOptions draw_options;
  const NfViewOptions *options;
  const NfFormat *engine; /* or NULL */
} NfSlicePainter;

/* `resolved` must be drawable, and outlive the result. */
NfSlicePainter nf_slice_painter_new (const NfResolved *resolved,
                                     const NfViewOptions *options,
                                     NfSize size,
                                     float scale);

/* The zoom, at most 1, at which it fits in `room`. */
double nf_slice_painter_fit (const NfSlicePainter *self, NfSize room);

/* Where it lies when centred in `room`. */
NfRect nf_slice_painter_place (const NfSlicePainter *self, NfSize room, double zoom);

/* Draws only the part of `extent` that is inside the widget. */
void nf_slice_painter_paint (
  const NfSlicePainter *self, GtkWidget *widget, GtkSnapshot *snapshot, NfRect extent, double zoom);
