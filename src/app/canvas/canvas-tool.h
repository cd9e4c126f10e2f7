/* Turns the pointer and the keys on a canvas into edits. */

#pragma once

#include "app/canvas/canvas.h"

/* It lasts as long as the canvas, which must already have its workspace. */
void nf_canvas_add_tool (NfCanvas *canvas);

/* Whether it is an arrow key, and if so how many pixels it moves things. */
gboolean nf_read_arrow (guint key, GdkModifierType state, NfDirection *direction, int *distance);
