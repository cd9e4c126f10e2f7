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

static double
get_zoom (NfSwatch *self, NfSize room)
{
  return MIN (
    1, MIN ((double) MAX (room.w, 1) / self->size.w, (double) MAX (room.h, 1) / self->size.h));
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
  const int width = orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0 ? for_size : G_MAXINT;
  const double zoom = get_zoom (self, (NfSize){ width, MAX_HEIGHT });

  *natural =
    (int) ceil (zoom * (orientation == GTK_ORIENTATION_HORIZONTAL ? self->size.w : self->size.h));
  /* GTK forbids a minimum height that grows with the width, so views scroll by the natural one. */
  *minimum = 1;
}

static void
nf_swatch_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NfSwatch *self = NF_SWATCH (widget);
  const NfSize room = nf_widget_size (widget);
  const double zoom = get_zoom (self, room);
  const NfSlicePainter painter = { nf_panel_get_workspace (self), &self->resolved, self->size,
                                   self->scale };
  g_autofree char *caption = g_strdup_printf (_ ("%d%%"), (int) MAX (1, 100 * zoom));

  if (!nf_resolved_can_draw (&self->resolved))
    return;
  nf_slice_painter_paint (&painter, widget, snapshot,
                          (NfViewport){ zoom, (room.w - (int) round (self->size.w * zoom)) / 2,
                                        (room.h - (int) round (self->size.h * zoom)) / 2 });
  /* A reduced picture must not be mistaken for the true size. */
  if (zoom < 1)
    nf_paint_caption (snapshot, widget, caption, room.w / 2, room.h / 2);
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
