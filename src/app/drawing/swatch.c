#include "app/drawing/swatch.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/drawing/paint.h"
#include "app/drawing/slice-painter.h"

/* However large the slice, a swatch leaves room for others. */
#define MAX_HEIGHT 320

struct _NfSwatch
{
  NfPanel parent_instance;

  NfResolved resolved;
  NfSize size;
  float scale;
};

G_DEFINE_FINAL_TYPE (NfSwatch, nf_swatch, NF_TYPE_PANEL)

void
nf_swatch_show (NfSwatch *self, guint id, NfSize size, float scale, guint changes)
{
  g_auto (NfResolved) old = self->resolved;

  self->resolved = nf_document_resolve (nf_panel_get_document (self), id);
  if (size.w != self->size.w || size.h != self->size.h)
    gtk_widget_queue_resize (GTK_WIDGET (self));
  if (old.slice != self->resolved.slice || old.image != self->resolved.image ||
      scale != self->scale || (changes & NF_CHANGE_VIEW))
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->size = size;
  self->scale = scale;
}

static GtkSizeRequestMode
nf_swatch_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
nf_swatch_measure (GtkWidget *widget,
                   GtkOrientation orientation,
                   int for_size,
                   int *minimum,
                   int *natural,
                   int *minimum_baseline,
                   int *natural_baseline)
{
  NfSwatch *self = NF_SWATCH (widget);
  const NfSlicePainter painter = { .size = self->size };
  const int width = orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0 ? for_size : G_MAXINT;
  const double zoom = nf_slice_painter_fit (&painter, (NfSize){ width, MAX_HEIGHT });

  *natural =
    (int) ceil (zoom * (orientation == GTK_ORIENTATION_HORIZONTAL ? self->size.w : self->size.h));
  /* GTK forbids a minimum height that grows with the width, so views scroll by the natural one. */
  *minimum = 1;
}

/* Labels a reduced picture, so that it is not mistaken for the true size. */
static void
paint_zoom (GtkWidget *widget, GtkSnapshot *snapshot, NfRect extent, double zoom)
{
  g_autofree char *text = g_strdup_printf (_ ("%d%%"), (int) MAX (1, 100 * zoom));
  g_autoptr (PangoLayout) layout = nf_badge_layout_new (widget);
  NfSize text_size;

  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &text_size.w, &text_size.h);
  extent = (NfRect){ extent.x + (extent.w - text_size.w) / 2,
                     extent.y + (extent.h - text_size.h) / 2, text_size.w, text_size.h };
  nf_paint_rounded (snapshot, nf_rect_inset (extent, -2), 6, (NfColor){ 0, 0, 0, 160 });
  nf_paint_text (snapshot, layout, extent.x, extent.y, (NfColor){ 255, 255, 255, 255 });
}

static void
nf_swatch_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NfSwatch *self = NF_SWATCH (widget);
  const NfSize room = nf_widget_size (widget);
  NfSlicePainter painter;
  NfRect extent;
  double zoom;

  if (!nf_resolved_can_draw (&self->resolved))
    return;
  painter =
    nf_slice_painter_new (&self->resolved, nf_panel_get_options (self), self->size, self->scale);
  zoom = nf_slice_painter_fit (&painter, room);
  extent = nf_slice_painter_place (&painter, room, zoom);
  nf_slice_painter_paint (&painter, widget, snapshot, extent, zoom);
  if (zoom < 1)
    paint_zoom (widget, snapshot, extent, zoom);
}

static void
nf_swatch_finalize (GObject *object)
{
  nf_resolved_clear (&NF_SWATCH (object)->resolved);

  G_OBJECT_CLASS (nf_swatch_parent_class)->finalize (object);
}

static void
nf_swatch_class_init (NfSwatchClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nf_swatch_finalize;
  widget_class->get_request_mode = nf_swatch_get_request_mode;
  widget_class->measure = nf_swatch_measure;
  widget_class->snapshot = nf_swatch_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
nf_swatch_init (NfSwatch *self)
{
  self->size = (NfSize){ 1, 1 };
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
}
