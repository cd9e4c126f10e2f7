/* Zooming by wheel and pinch, and panning by the middle button, Space or a touchpad. */

#pragma once

#include "app/canvas/canvas.h"

/* It lasts as long as the canvas. */
void nf_canvas_add_navigation (NfCanvas *canvas);
