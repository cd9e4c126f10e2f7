#include "app/drawing/picture-painter.h"

#include <math.h>

#include "app/drawing/paint.h"

NfDrawOptions
nf_draw_options_for_view (const NfViewOptions *options, float scale)
{
  return (NfDrawOptions){ scale, .tint = nf_color_from_rgba (&options->tint),
                          .has_tint = options->has_tint };
}

/* The pixels that cover `area` of the widget, each `step` of its units wide. */
static NfRect
find_pixels (NfRect area, NfViewport viewport, double step)
{
  const int left = (int) floor ((area.x - viewport.x) / step);
  const int top = (int) floor ((area.y - viewport.y) / step);

  return (NfRect){ left, top, (int) ceil ((area.x + area.w - viewport.x) / step) - left,
                   (int) ceil ((area.y + area.h - viewport.y) / step) - top };
}

void
nf_paint_picture (GtkSnapshot *snapshot,
                  GtkWidget *widget,
                  const NfPicture *picture,
                  NfViewport viewport,
                  int budget)
{
  const NfSize room = nf_widget_size (widget);
  const NfRect area =
    nf_rect_intersect (nf_viewport_to_widget (viewport, nf_picture_get_bounds (picture)),
                       (NfRect){ 0, 0, room.w, room.h });
  const double shown = viewport.zoom * gtk_widget_get_scale_factor (widget);
  const double smooth = MIN (1, 2 * shown);
  const gboolean can_smooth =
    (double) nf_rect_area (area) * pow (smooth / viewport.zoom, 2) <= budget;
  const double factor = can_smooth ? smooth : MIN (1, shown), step = viewport.zoom / factor;
  const NfRect pixels = find_pixels (area, viewport, step);
  NfImage *image = nf_rect_area (area) > 0 ? nf_image_new (pixels.w, pixels.h, NULL) : NULL;
  cairo_surface_t *surface;
  cairo_t *cr;

  if (image == NULL)
    return;
  nf_picture_draw (picture, image, -pixels.x, -pixels.y, factor);
  surface = nf_image_to_surface (image, CAIRO_FORMAT_ARGB32);
  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (area.x, area.y, area.w, area.h));
  cairo_translate (cr, viewport.x, viewport.y);
  cairo_scale (cr, step, step);
  cairo_set_source_surface (cr, surface, pixels.x, pixels.y);
  cairo_pattern_set_filter (cairo_get_source (cr),
                            factor > shown ? CAIRO_FILTER_BILINEAR : CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

void
nf_paint_caption (GtkSnapshot *snapshot, GtkWidget *widget, const char *text, int x, int y)
{
  g_autoptr (PangoLayout) layout = nf_badge_layout_new (widget);
  NfRect box;

  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &box.w, &box.h);
  box.x = x - box.w / 2;
  box.y = y - box.h / 2;
  nf_paint_rounded (snapshot, (NfRect){ box.x - 5, box.y - 1, box.w + 10, box.h + 2 }, 8,
                    (NfColor){ 0, 0, 0, 160 });
  nf_paint_text (snapshot, layout, box.x, box.y, NF_WHITE);
}
