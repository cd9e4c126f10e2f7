#include "app/drawing/picture-painter.h"

#include <math.h>

#include "app/drawing/paint.h"

NfDrawOptions
nf_draw_options_for_view (const NfViewOptions *options, float scale)
{
  return (NfDrawOptions){ scale, .tint = nf_color_from_rgba (&options->tint),
                          .has_tint = options->has_tint };
}

static inline guint32
premultiply (guint32 rgba)
{
  const guint32 alpha = rgba & 0xff;
  guint32 red_blue = (rgba >> 8 & 0xff00ff) * alpha + 0x800080;
  guint32 green = (rgba >> 16 & 0xff) * alpha + 0x80;

  red_blue = (red_blue + (red_blue >> 8 & 0xff00ff)) >> 8 & 0xff00ff;
  green = (green + (green >> 8)) & 0xff00;
  return alpha << 24 | red_blue | green;
}

/* Takes `image`, and turns its pixels into cairo's in place. */
static cairo_surface_t *
to_surface (NfImage *image)
{
  static const cairo_user_data_key_t key;
  guint32 *words = (guint32 *) image->pixels;
  const gsize count = (gsize) image->width * image->height;
  cairo_surface_t *surface;

  for (gsize i = 0; i < count; i++)
    {
      const guint32 rgba = GUINT32_FROM_BE (words[i]);

      if ((rgba & 0xff) == 0xff)
        words[i] = rgba >> 8 | 0xff000000;
      else if (rgba != 0)
        words[i] = premultiply (rgba);
    }
  surface =
    cairo_image_surface_create_for_data ((guchar *) words, CAIRO_FORMAT_ARGB32, image->width,
                                         image->height, nf_image_bitmap (image).stride);
  cairo_surface_set_user_data (surface, &key, image, (cairo_destroy_func_t) nf_image_unref);
  return surface;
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
  surface = to_surface (image);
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
