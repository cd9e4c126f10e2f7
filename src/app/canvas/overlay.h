/* What the canvas draws over the art: shading, findings, guides and their numbers. */

#pragma once

#include "app/drawing/paint.h"

/* How far guides reach past the slice, to where their numbers are. */
#define NF_GUIDE_OVERHANG 30

typedef struct
{
  GtkWidget *widget;
  NfViewport viewport;
  NfRect image;
  const NfSlice *slice;
  NfMode mode;
  const GArray *findings; /* may be NULL */
  const NfGrab *held;     /* what is under the pointer, or being dragged */
  const NfGuide *picked;  /* by the keyboard; may be NULL */
} NfOverlay;

void nf_overlay_paint (const NfOverlay *self, GtkSnapshot *parent);
