#include "app/drawing/paint.h"

#define BLOCK 32 /* pixels converted at once, which compilers turn into vector instructions */

NfCheckerboard
nf_checkerboard_for_style (gboolean is_dark)
{
  /* Middle greys, so that both pale art and dark outlines stand out. */
  static const NfCheckerboard light = { { { 176, 176, 182, 255 }, { 166, 166, 172, 255 } } };
  static const NfCheckerboard dark = { { { 102, 102, 108, 255 }, { 93, 93, 99, 255 } } };

  return is_dark ? dark : light;
}

NfCheckerboard
nf_checkerboard_for_options (const NfViewOptions *options)
{
  const NfColor colors[] = {
    [NF_BACKGROUND_DARK] = { 16, 16, 20, 255 },
    [NF_BACKGROUND_LIGHT] = { 255, 255, 255, 255 },
    [NF_BACKGROUND_COLOR] =
      nf_color_with_alpha (nf_color_from_rgba (&options->background_color), 255),
  };

  if (options->background == NF_BACKGROUND_CHECKS)
    return nf_checkerboard_for_style (options->is_dark);
  return (NfCheckerboard){ { colors[options->background], colors[options->background] } };
}

NfSize
nf_widget_size (GtkWidget *widget)
{
  return (NfSize){ gtk_widget_get_width (widget), gtk_widget_get_height (widget) };
}

static graphene_rect_t
to_graphene (NfRect rect)
{
  return GRAPHENE_RECT_INIT (rect.x, rect.y, rect.w, rect.h);
}

static inline guint32
premultiply (guint32 argb)
{
  const guint32 alpha = argb >> 24;
  guint32 red_blue = (argb & 0xff00ff) * alpha + 0x800080;
  guint32 green = (argb >> 8 & 0xff) * alpha + 0x80;

  red_blue = (red_blue + (red_blue >> 8 & 0xff00ff)) >> 8 & 0xff00ff;
  green = (green + (green >> 8)) & 0xff00;
  return alpha << 24 | red_blue | green;
}

/* Most blocks are all opaque or all clear, and need only their red and blue swapped. */
static inline void
convert_pixels (guint32 *words, gsize count)
{
  guint32 all = G_MAXUINT32, any = 0;

  for (gsize i = 0; i < count; i++)
    {
      const guint32 abgr = GUINT32_FROM_LE (words[i]);

      words[i] = (abgr & 0xff00ff00) | (abgr >> 16 & 0xff) | (abgr & 0xff) << 16;
      all &= abgr;
      any |= abgr;
    }
  if (all >> 24 != 0xff && any != 0)
    for (gsize i = 0; i < count; i++)
      words[i] = premultiply (words[i]);
}

cairo_surface_t *
nf_image_to_surface (NfImage *image, cairo_format_t format)
{
  static const cairo_user_data_key_t key;
  guint32 *words = (guint32 *) image->pixels;
  const gsize count = (gsize) image->width * image->height;
  cairo_surface_t *surface;

  convert_pixels (words, count % BLOCK);
  for (gsize i = count % BLOCK; i < count; i += BLOCK)
    convert_pixels (words + i, BLOCK);
  surface = cairo_image_surface_create_for_data ((guchar *) words, format, image->width,
                                                 image->height, nf_image_bitmap (image).stride);
  cairo_surface_set_user_data (surface, &key, image, (cairo_destroy_func_t) nf_image_unref);
  return surface;
}

/* Of GTK's nodes, only a cairo node is never smoothed, in any renderer and at any display scale. */
GskRenderNode *
nf_raster_to_node (NfRaster *raster)
{
  const graphene_rect_t bounds = to_graphene (raster->area);
  cairo_surface_t *surface;
  GskRenderNode *node;
  cairo_t *cr;

  if (raster->image == NULL)
    return NULL;
  surface = nf_image_to_surface (g_steal_pointer (&raster->image), CAIRO_FORMAT_RGB24);
  cairo_surface_set_device_scale (surface, raster->density, raster->density);
  node = gsk_cairo_node_new (&bounds);
  cr = gsk_cairo_node_get_draw_context (node);
  cairo_set_source_surface (cr, surface, raster->area.x, raster->area.y);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return node;
}

void
nf_paint_raster (GtkSnapshot *snapshot, NfRaster *raster)
{
  g_autoptr (GskRenderNode) node = nf_raster_to_node (raster);

  if (node != NULL)
    gtk_snapshot_append_node (snapshot, node);
}

void
nf_paint_fill (GtkSnapshot *snapshot, NfRect rect, NfColor color)
{
  /* At a high zoom a rectangle reaches far past what cairo's coordinates can hold. */
  static const NfRect any_screen = { -1, -1, 16384, 16384 };
  const graphene_rect_t bounds = to_graphene (nf_rect_intersect (rect, any_screen));
  const GdkRGBA rgba = nf_color_to_rgba (color);

  if (bounds.size.width > 0)
    gtk_snapshot_append_color (snapshot, &rgba, &bounds);
}

void
nf_paint_rounded (GtkSnapshot *snapshot, NfRect rect, int radius, NfColor color)
{
  const graphene_rect_t bounds = to_graphene (rect);
  GskRoundedRect rounded;

  gtk_snapshot_push_rounded_clip (
    snapshot, gsk_rounded_rect_init_from_rect (&rounded, &bounds, (float) radius));
  nf_paint_fill (snapshot, rect, color);
  gtk_snapshot_pop (snapshot);
}

void
nf_paint_frame (GtkSnapshot *snapshot, NfRect outer, NfRect inner, NfColor color)
{
  NfRect sides[4];

  nf_rect_frame (outer, inner, sides);
  for (int i = 0; i < 4; i++)
    nf_paint_fill (snapshot, sides[i], color);
}

void
nf_paint_outline (GtkSnapshot *snapshot, NfRect rect, int width, NfColor color)
{
  nf_paint_frame (snapshot, nf_rect_inset (rect, -width), rect, color);
}

void
nf_paint_text (GtkSnapshot *snapshot, PangoLayout *layout, int x, int y, NfColor color)
{
  const GdkRGBA rgba = nf_color_to_rgba (color);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (x, y));
  gtk_snapshot_append_layout (snapshot, layout, &rgba);
  gtk_snapshot_restore (snapshot);
}

void
nf_paint_flattened (GtkSnapshot *snapshot, GtkSnapshot *layer, NfSize room)
{
  g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (layer);
  graphene_rect_t bounds;
  cairo_t *cr;

  if (node == NULL)
    return;
  gsk_render_node_get_bounds (node, &bounds);
  if (!graphene_rect_intersection (&bounds, &GRAPHENE_RECT_INIT (0, 0, room.w, room.h), &bounds))
    return;
  cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
}

PangoLayout *
nf_badge_layout_new (GtkWidget *widget)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (widget, NULL);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  pango_attr_list_insert (attributes, pango_attr_scale_new (PANGO_SCALE_SMALL));
  pango_layout_set_attributes (layout, attributes);
  return layout;
}

PangoLayout *
nf_name_layout_new (GtkWidget *widget, const char *name, int width, double scale)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (widget, name);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_scale_new (scale));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_alignment (layout, PANGO_ALIGN_LEFT);
  pango_layout_set_width (layout, width * PANGO_SCALE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_MIDDLE);
  return layout;
}

NfColor
nf_mode_color (NfMode mode)
{
  static const NfColor colors[] = {
    [NF_MODE_BORDERS] = { 28, 113, 216, 255 }, [NF_MODE_PADDING] = { 27, 133, 83, 255 },
    [NF_MODE_OUTSET] = { 129, 61, 156, 255 },  [NF_MODE_PINS] = { 198, 70, 0, 255 },
    [NF_MODE_RECT] = { 28, 113, 216, 255 },
  };

  return colors[mode];
}
