/* Small steps of drawing that the widgets share. Every edge falls on a whole pixel. */

#pragma once

#include "app/controls/color.h"
#include "app/drawing/raster.h"
#include "app/state/view-options.h"

NfColor nf_mode_color (NfMode mode);

NfCheckerboard nf_checkerboard_for_style (gboolean is_dark);
NfCheckerboard nf_checkerboard_for_options (const NfViewOptions *options);

NfSize nf_widget_size (GtkWidget *widget);

/* Takes `image`, and turns its pixels into cairo's in place. */
cairo_surface_t *nf_image_to_surface (NfImage *image, cairo_format_t format);

/* A node that shows the raster pixel for pixel, or NULL if it is empty. It uses the raster up. */
GskRenderNode *nf_raster_to_node (NfRaster *raster);
void nf_paint_raster (GtkSnapshot *snapshot, NfRaster *raster);

void nf_paint_fill (GtkSnapshot *snapshot, NfRect rect, NfColor color);
void nf_paint_rounded (GtkSnapshot *snapshot, NfRect rect, int radius, NfColor color);

/* Fills what lies between the two. */
void nf_paint_frame (GtkSnapshot *snapshot, NfRect outer, NfRect inner, NfColor color);

/* A line around the outside of `rect`. */
void nf_paint_outline (GtkSnapshot *snapshot, NfRect rect, int width, NfColor color);

void nf_paint_text (GtkSnapshot *snapshot, PangoLayout *layout, int x, int y, NfColor color);

/* Takes `layer`, and adds what is in `room` as one piece. When many thin shapes change, GTK stops
 * counting them and repaints the whole window. */
void nf_paint_flattened (GtkSnapshot *snapshot, GtkSnapshot *layer, NfSize room);

/* For the small bold numbers that are painted over art. */
PangoLayout *nf_badge_layout_new (GtkWidget *widget);

/* One line, cut short in the middle to fit `width`. `scale` is of the widget's font. */
PangoLayout *nf_name_layout_new (GtkWidget *widget, const char *name, int width, double scale);
