/* Shows an NfPicture in a widget, over whatever lies behind that. */

#pragma once

#include "app/drawing/viewport.h"
#include "app/state/view-options.h"
#include "doc/screen/picture.h"

/* With the tint that is being tried. */
NfDrawOptions nf_draw_options_for_view (const NfViewOptions *options, float scale);

/* Draws only what is inside the widget. From a zoom of 1 up, it shows the very pixels that saving
 * gives. Below that, one that `smooths` draws up to twice as large and reduces it, so that text
 * stays legible. */
void nf_paint_picture (GtkSnapshot *snapshot,
                       GtkWidget *widget,
                       const NfPicture *picture,
                       NfViewport viewport,
                       gboolean smooths);

/* A short text on a dark pill, whose middle is at `x`, `y`. */
void nf_paint_caption (GtkSnapshot *snapshot, GtkWidget *widget, const char *text, int x, int y);
