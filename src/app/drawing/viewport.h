/* Where an image lies in a widget, and how large. Units are the widget's, not the device's. */

#pragma once

#include "doc/editing/drag.h"

typedef struct
{
  double zoom; /* whole from 1 up, so that every pixel of the art is the same size */
  int x, y;    /* of the image's top-left corner */
} NfViewport;

/* The largest view of `rect` that leaves `margin` on every side of `room`. */
NfViewport nf_viewport_fit (NfRect rect, NfSize room, int margin);

/* The zoom that lies `steps` further in, or out for a negative number. */
double nf_viewport_step (double zoom, int steps);

/* The step that is nearest to `zoom`. */
double nf_viewport_snap (double zoom);

/* Changes the zoom while what is under `pivot` stays there. */
NfViewport nf_viewport_zoom (NfViewport self, double zoom, NfPoint pivot);

NfViewport nf_viewport_pan (NfViewport self, double dx, double dy);

/* Keeps part of `image` visible. */
NfViewport nf_viewport_confine (NfViewport self, NfRect image, NfSize room);

NfPoint nf_viewport_to_image (NfViewport self, NfPoint point);
NfRect nf_viewport_to_widget (NfViewport self, NfRect rect);
