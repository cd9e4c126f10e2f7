/* What the canvas draws over the art: guides and their numbers, findings, and the selection. At
 * rest these are only lines, so that the art keeps its colours. */

#pragma once

#include "app/drawing/paint.h"

/* How far guides reach past the slice, to where their numbers are. */
#define NF_GUIDE_OVERHANG 30

typedef struct
{
  GtkWidget *widget;
  NfViewport viewport;
  const NfSlice *slice;
  NfMode mode;
  NfColor background;
  gboolean shows_guides;
  gboolean is_dragging;
  gboolean is_one_of_many;     /* that are selected */
  const char *name;            /* of the slice, where it has to stand out on its sheet; or NULL */
  const NfSliceEntry *hovered; /* another slice, or NULL */
  const GArray *findings;      /* may be NULL */
  const NfGrab *held;          /* what is under the pointer, or being dragged */
  const NfGuide *picked;       /* by the keyboard; may be NULL */
  NfRect stroke;               /* see nf_canvas_set_stroke */
} NfOverlay;

void nf_overlay_paint (const NfOverlay *self, GtkSnapshot *parent);
