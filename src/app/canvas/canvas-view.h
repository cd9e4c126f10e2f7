/* Which part of its image the canvas shows, and how that follows the document. */

#pragma once

#include "app/drawing/viewport.h"

/* Set `document` and the viewport's zoom at the start, and clear `current` at the end. */
typedef struct
{
  NfDocument *document;
  NfResolved current;
  NfMode mode;
  NfSize room;
  NfViewport viewport;
  NfRect bounds;    /* of the last image that was shown */
  gboolean is_held; /* choosing another slice leaves the view where it is */

  NfRect fitted;       /* stays fitted as the room changes; empty once the user moves the view */
  gboolean fits_sheet; /* whether that is a sheet, rather than a slice */
  gboolean needs_fit;  /* once there is an image */
  gboolean wants_sheet;
} NfCanvasView;

/* Takes in a change of the document or the mode. Returns whether the view has been set anew. */
gboolean nf_canvas_view_follow (NfCanvasView *self, NfMode mode, guint changes);
void nf_canvas_view_resize (NfCanvasView *self, NfSize room);

/* As the canvas's functions of the same names. */
gboolean nf_canvas_view_is_on_sheet (const NfCanvasView *self);
gboolean nf_canvas_view_is_close_up (const NfCanvasView *self);
void nf_canvas_view_reveal (NfCanvasView *self);

/* These need an image. */
void nf_canvas_view_move (NfCanvasView *self, NfViewport viewport);
void nf_canvas_view_fit_slice (NfCanvasView *self);
void nf_canvas_view_fit_image (NfCanvasView *self);

/* Atlases are often half empty, so this leaves out what no slice uses, unless more may be cut. */
void nf_canvas_view_fit_sheet (NfCanvasView *self);
