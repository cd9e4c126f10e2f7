#include "app/drawing/slice-painter.h"

#include <math.h>

#include "app/drawing/paint.h"
#include "doc/formats/interface/engine-layout.h"

NfSlicePainter
nf_slice_painter_new (const NfResolved *resolved,
                      const NfViewOptions *options,
                      NfSize size,
                      float scale)
{
  const NfFormat *engine = nf_view_options_get_engine (options);

  return (NfSlicePainter){
    resolved->image,
    engine != NULL ? nf_nearest_slice (engine, &resolved->settings) : resolved->settings,
    size,
    { .scale = scale, .tint = nf_color_from_rgba (&options->tint), .has_tint = options->has_tint },
    options,
    engine,
  };
}

/* The outset, undone. */
static NfRect
find_layout_box (const NfSlice *slice, NfRect art, float scale)
{
  const NfInsets outset = slice->outset;
  NfSlice inverse = *slice;

  inverse.outset = (NfInsets){ -outset.left, -outset.top, -outset.right, -outset.bottom };
  return nf_outer_rect (&inverse, art, scale);
}

double
nf_slice_painter_fit (const NfSlicePainter *self, NfSize room)
{
  return MIN (
    1, MIN ((double) MAX (room.w, 1) / self->size.w, (double) MAX (room.h, 1) / self->size.h));
}

NfRect
nf_slice_painter_place (const NfSlicePainter *self, NfSize room, double zoom)
{
  const int w = MAX (1, (int) round (self->size.w * zoom));
  const int h = MAX (1, (int) round (self->size.h * zoom));

  return (NfRect){ (room.w - w) / 2, (room.h - h) / 2, w, h };
}

static NfColor
choose_text_color (const NfRaster *raster, NfRect content)
{
  const NfRect visible = nf_rect_intersect (content, raster->area);
  const int x = (visible.x + visible.w / 2 - raster->area.x) * raster->density;
  const int y = (visible.y + visible.h / 2 - raster->area.y) * raster->density;

  return nf_color_contrasting (visible.w > 0 ? *nf_image_at (raster->image, x, y) : (NfColor){ 0 });
}

static void
paint_text (const NfSlicePainter *self,
            GtkWidget *widget,
            GtkSnapshot *snapshot,
            NfRect content,
            double zoom,
            NfColor text_color)
{
  g_autofree char *text = g_utf8_make_valid (self->options->text, -1);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  int height;

  pango_attr_list_insert (attributes, pango_attr_scale_new (MAX (zoom, 0.2)));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD);
  pango_layout_set_width (layout, content.w * PANGO_SCALE);
  pango_layout_get_pixel_size (layout, NULL, &height);

  gtk_snapshot_push_clip (snapshot,
                          &GRAPHENE_RECT_INIT (content.x, content.y, content.w, content.h));
  nf_paint_text (snapshot, layout, content.x, content.y + MAX (0, content.h - height) / 2,
                 text_color);
  gtk_snapshot_pop (snapshot);
}

void
nf_slice_painter_paint (
  const NfSlicePainter *self, GtkWidget *widget, GtkSnapshot *snapshot, NfRect extent, double zoom)
{
  /* At its true size it is the very image that an export gives, whatever the display's density. */
  const int density = zoom < 1 ? gtk_widget_get_scale_factor (widget) : 1;
  const gboolean shows_box =
    self->options->mode == NF_MODE_PADDING || self->options->mode == NF_MODE_OUTSET;
  g_auto (NfRaster) raster = nf_raster_new (extent, nf_widget_size (widget), density,
                                            nf_checkerboard_for_options (self->options));
  NfDrawOptions options = self->draw_options;
  const NfSlice art = nf_slice_get_art (&self->slice);
  NfRect content;
  NfColor text_color;
  NfEnginePart parts[NF_PIECE_COUNT];
  int count;

  if (raster.image == NULL)
    return;
  options.scale *= (float) zoom;
  content = nf_content_rect (&art, extent, options.scale);
  count = nf_engine_split (self->engine, &self->slice, extent, options.scale, parts);
  for (int i = 0; i < count; i++)
    nf_raster_draw_slice (&raster, parts[i].extent, self->image, &parts[i].slice, options);
  text_color = choose_text_color (&raster, content);
  nf_paint_raster (snapshot, &raster);

  if (content.w > 0 && content.h > 0 && (self->options->shows_text || shows_box))
    paint_text (self, widget, snapshot, content, zoom, text_color);
  if (!nf_insets_equal (self->slice.outset, (NfInsets){ 0 }) && shows_box)
    nf_paint_outline (snapshot, find_layout_box (&self->slice, extent, options.scale), 1,
                      nf_mode_color (NF_MODE_OUTSET));
  if (shows_box)
    nf_paint_outline (snapshot, nf_rect_inset (content, 1), 1, nf_mode_color (NF_MODE_PADDING));
}
