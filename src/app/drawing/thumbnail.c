#include "app/drawing/thumbnail.h"

#include <adwaita.h>

#include "app/drawing/paint.h"

struct _NfThumbnail
{
  GtkWidget parent_instance;

  NfImage *image;
  NfRect part;
  GPtrArray *outlined;
};

G_DEFINE_FINAL_TYPE (NfThumbnail, nf_thumbnail, GTK_TYPE_WIDGET)

gpointer
nf_thumbnail_new (int side)
{
  return g_object_new (NF_TYPE_THUMBNAIL, "width-request", side, "height-request", side, NULL);
}

void
nf_thumbnail_show (NfThumbnail *self, const NfImage *image, NfRect part)
{
  g_autoptr (NfImage) old = self->image;

  part = nf_rect_intersect (part, image != NULL ? nf_image_bounds (image) : (NfRect){ 0 });
  if (image != old || !nf_rect_equal (part, self->part))
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->image = image != NULL ? nf_image_ref (image) : NULL;
  self->part = part;
}

void
nf_thumbnail_show_whole (NfThumbnail *self, const NfImage *image)
{
  nf_thumbnail_show (self, image, image != NULL ? nf_image_bounds (image) : (NfRect){ 0 });
}

void
nf_thumbnail_outline (NfThumbnail *self, GPtrArray *slices)
{
  g_clear_pointer (&self->outlined, g_ptr_array_unref);
  self->outlined = slices != NULL ? g_ptr_array_ref (slices) : NULL;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
nf_thumbnail_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NfThumbnail *self = NF_THUMBNAIL (widget);
  const gboolean is_dark = adw_style_manager_get_dark (adw_style_manager_get_default ());
  g_auto (NfRaster) raster = { 0 };
  NfViewport viewport;
  NfRect extent;

  if (self->part.w == 0)
    return;
  viewport = nf_viewport_fit (self->part, nf_widget_size (widget), 0);
  extent = nf_viewport_to_widget (viewport, self->part);
  extent.w = MAX (extent.w, 1);
  extent.h = MAX (extent.h, 1);
  raster = nf_raster_new (extent, nf_widget_size (widget), gtk_widget_get_scale_factor (widget),
                          nf_checkerboard_for_style (is_dark));
  if (raster.image == NULL)
    return;
  nf_raster_draw_image (&raster, self->image, self->part, viewport);
  for (guint i = 0; self->outlined != NULL && i < self->outlined->len; i++)
    nf_raster_draw_outline (
      &raster, nf_viewport_to_widget (viewport, nf_slices_at (self->outlined, i)->settings.rect),
      viewport.zoom >= 2 ? 3 : 1, NF_OUTLINE_COLOR);
  nf_paint_raster (snapshot, &raster);
}

static void
nf_thumbnail_finalize (GObject *object)
{
  g_clear_pointer (&NF_THUMBNAIL (object)->image, nf_image_unref);
  g_clear_pointer (&NF_THUMBNAIL (object)->outlined, g_ptr_array_unref);

  G_OBJECT_CLASS (nf_thumbnail_parent_class)->finalize (object);
}

static void
nf_thumbnail_class_init (NfThumbnailClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nf_thumbnail_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = nf_thumbnail_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
nf_thumbnail_init (NfThumbnail *self)
{
}
