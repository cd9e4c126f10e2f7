/* Opaque pixels for the visible part of a widget. GTK blurs what it scales, so art is sampled here,
 * one value for each pixel of the device. */

#pragma once

#include "app/drawing/viewport.h"

/* What shows through clear pixels: a checkerboard, or a plain colour where both are the same. */
typedef struct
{
  NfColor colors[2];
} NfCheckerboard;

typedef struct
{
  NfRect area; /* in the widget */
  int density; /* pixels to a unit of the widget */
  NfImage *image;
} NfRaster;

/* A raster of the part of `extent` that is in `room`, filled with `background`. It has no image if
 * no part is. */
NfRaster nf_raster_new (NfRect extent, NfSize room, int density, NfCheckerboard background);
void nf_raster_clear (NfRaster *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NfRaster, nf_raster_clear)

/* Blends `part` of `image` over it. */
void nf_raster_draw_image (NfRaster *self, const NfImage *image, NfRect part, NfViewport viewport);

/* Marks the edges of the image's pixels. */
void nf_raster_draw_grid (NfRaster *self, NfRect part, NfViewport viewport);

#define NF_OUTLINE_COLOR ((NfColor){ 224, 64, 224, 255 })

/* A line along the inside of `rect`, which is in the widget's units. */
void nf_raster_draw_outline (NfRaster *self, NfRect rect, int width, NfColor color);
