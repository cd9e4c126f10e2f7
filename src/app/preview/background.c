#include "app/preview/background.h"

#include "app/drawing/paint.h"

struct _NfPreviewBackground
{
  NfPanel parent_instance;

  NfCheckerboard checkerboard;
};

G_DEFINE_FINAL_TYPE (NfPreviewBackground, nf_preview_background, NF_TYPE_PANEL)

static void
nf_preview_background_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const NfSize size = nf_widget_size (widget);
  g_auto (NfRaster) raster = nf_raster_new ((NfRect){ 0, 0, size.w, size.h }, size, 1,
                                            NF_PREVIEW_BACKGROUND (widget)->checkerboard);

  nf_paint_raster (snapshot, &raster);
}

static void
nf_preview_background_update (NfPanel *panel, const NfResolved *current, guint changes)
{
  NfPreviewBackground *self = NF_PREVIEW_BACKGROUND (panel);
  const NfCheckerboard checkerboard = nf_checkerboard_for_options (nf_panel_get_options (self));

  if (memcmp (&checkerboard, &self->checkerboard, sizeof checkerboard) != 0)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->checkerboard = checkerboard;
}

static void
nf_preview_background_class_init (NfPreviewBackgroundClass *klass)
{
  NF_PANEL_CLASS (klass)->update = nf_preview_background_update;
  GTK_WIDGET_CLASS (klass)->snapshot = nf_preview_background_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
nf_preview_background_init (NfPreviewBackground *self)
{
}
