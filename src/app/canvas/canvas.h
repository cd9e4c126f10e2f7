/* Shows the current slice's image, and keeps track of which part is in view. NfCanvasTool edits
 * through it. It emits "view-changed" when the zoom or the position changes. */

#pragma once

#include "app/drawing/viewport.h"
#include "app/state/panel.h"
#include "doc/editing/drag.h"

#define NF_TYPE_CANVAS (nf_canvas_get_type ())
G_DECLARE_FINAL_TYPE (NfCanvas, nf_canvas, NF, CANVAS, NfPanel)

typedef enum
{
  NF_ZOOM_IN,
  NF_ZOOM_OUT,
  NF_ZOOM_SLICE,
  NF_ZOOM_IMAGE,
  NF_ZOOM_ACTUAL,
} NfZoom;

NfViewport nf_canvas_get_viewport (NfCanvas *self);
void nf_canvas_set_viewport (NfCanvas *self, NfViewport viewport);
void nf_canvas_zoom (NfCanvas *self, NfZoom zoom);

/* While set, choosing another slice leaves the view where it is. */
void nf_canvas_hold_view (NfCanvas *self, gboolean hold);

/* Which guides to show as being under the pointer. */
void nf_canvas_set_held (NfCanvas *self, const NfGrab *held);

/* The guide that has the focus, or NULL. Tab walks through them. */
const NfGuide *nf_canvas_get_picked (NfCanvas *self);
void nf_canvas_set_picked (NfCanvas *self, const NfGuide *guide);
