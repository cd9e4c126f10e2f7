/* Splitting slices on the canvas, while the option "is-splitting" is set. A stroke cuts; or
 * the arrows move a line through the current slice, and Return cuts there. */

#pragma once

#include "app/canvas/canvas.h"

void nf_canvas_add_splitting (NfCanvas *canvas);
