/* Shows an NfPicture in a widget, over whatever lies behind that. */

#pragma once

#include "app/drawing/viewport.h"
#include "app/state/view-options.h"
#include "doc/screen/picture.h"

/* As many pixels as leave a drag time for 120 frames a second. */
#define NF_DRAG_BUDGET 600000

/* With the tint that is being tried. */
NfDrawOptions nf_draw_options_for_view (const NfViewOptions *options, float scale);

/* Draws only what is inside the widget. From a zoom of 1 up, it shows the very pixels that saving
 * gives. Below that it is drawn up to twice as large and reduced, which keeps text legible,
 * unless that takes more than `budget` pixels. */
void nf_paint_picture (GtkSnapshot *snapshot,
                       GtkWidget *widget,
                       const NfPicture *picture,
                       NfViewport viewport,
                       int budget);

/* A short text on a dark pill, whose middle is at `x`, `y`. */
void nf_paint_caption (GtkSnapshot *snapshot, GtkWidget *widget, const char *text, int x, int y);
