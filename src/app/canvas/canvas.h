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
  NF_ZOOM_TOGGLE, /* between the slice and its sheet */
} NfZoom;

NfViewport nf_canvas_get_viewport (NfCanvas *self);
void nf_canvas_set_viewport (NfCanvas *self, NfViewport viewport);
void nf_canvas_zoom (NfCanvas *self, NfZoom zoom);

/* Whether the image has other slices, or room for them. */
gboolean nf_canvas_is_on_sheet (NfCanvas *self);

/* Whether the view is of the current slice, rather than of its sheet. */
gboolean nf_canvas_is_close_up (NfCanvas *self);

/* They are left out of a view of the sheet, an icon, and a sheet that has yet to be split. */
gboolean nf_canvas_shows_guides (NfCanvas *self);

/* Brings the current slice into view, if part of it is out of sight. */
void nf_canvas_reveal (NfCanvas *self);

/* Shows a rubber band in the image's units; or with no width or no height, a cut. */
void nf_canvas_set_stroke (NfCanvas *self, NfRect stroke);

/* While set, choosing another slice leaves the view where it is. */
void nf_canvas_hold_view (NfCanvas *self, gboolean hold);

/* Which guides, or which other slice, to show as being under the pointer. */
void nf_canvas_set_held (NfCanvas *self, const NfGrab *held);

/* The guide that has the focus, or NULL. Tab walks through them. */
const NfGuide *nf_canvas_get_picked (NfCanvas *self);
void nf_canvas_set_picked (NfCanvas *self, const NfGuide *guide);
