/* Zooming and panning the canvas, where a drag pans only with the middle button or Space. */

#pragma once

#include "app/canvas/canvas.h"

/* It lasts as long as the canvas. */
void nf_canvas_add_navigation (NfCanvas *canvas);
