/* One slice as a game would show it: what the single view and the swatches have in common. */

#pragma once

#include "app/drawing/picture-painter.h"
#include "app/state/workspace.h"

typedef struct
{
  NfWorkspace *workspace;
  const NfResolved *resolved; /* which can be drawn */
  NfSize size;                /* of the art, whatever its outset */
  float scale;
} NfSlicePainter;

/* The art alone, as the chosen engine would draw it. */
NfPicture *nf_slice_painter_take_picture (const NfSlicePainter *self);

/* The least size that holds the sample text, whose lines wrap rather than make it wider than
 * `self->size`. */
NfSize nf_slice_painter_fit_text (const NfSlicePainter *self);

/* Adds the sample text, and the outlines that the canvas's mode calls for. */
void nf_slice_painter_paint (const NfSlicePainter *self,
                             GtkWidget *widget,
                             GtkSnapshot *snapshot,
                             NfViewport viewport);
