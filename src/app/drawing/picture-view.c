#include "app/drawing/picture-view.h"

#include <math.h>

#include "app/drawing/navigation.h"
#include "app/drawing/paint.h"

#define KEY_STRIDE 48

typedef struct
{
  double held_zoom; /* or 0 */
} NfPictureViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (NfPictureView, nf_picture_view, NF_TYPE_PANEL)

static guint framed_signal;

static NfFit
get_fit (gpointer self)
{
  return NF_PICTURE_VIEW_GET_CLASS (self)->get_fit (self);
}

static NfFraming
get_framing (gpointer self)
{
  return nf_panel_get_options (self)->framings[NF_PICTURE_VIEW_GET_CLASS (self)->view];
}

static void
set_framing (gpointer self, NfFraming framing)
{
  nf_view_options_set_framing (nf_panel_get_options (self), NF_PICTURE_VIEW_GET_CLASS (self)->view,
                               framing);
}

static NfSize
get_room (gpointer self, NfFit fit)
{
  const NfSize size = nf_widget_size (self);

  return (NfSize){ MAX (size.w - 2 * fit.margin.w, 1), MAX (size.h - 2 * fit.margin.h, 1) };
}

/* The largest at which all of the picture shows. */
static double
get_whole_zoom (gpointer self, NfFit fit)
{
  const NfSize room = get_room (self, fit);
  const double zoom = MIN ((double) room.w / fit.size.w, (double) room.h / fit.size.h);

  return zoom > 1 ? floor (zoom) : zoom;
}

static double
get_fitted_zoom (gpointer self, NfFit fit)
{
  const double zoom = get_whole_zoom (self, fit);

  return CLAMP (zoom, fit.least_zoom, fit.most_zoom);
}

/* The picture is centred, but for a pan that stops once its edge is in view. */
static NfViewport
frame (gpointer self, NfFit fit, NfFraming framing)
{
  const NfSize size = nf_widget_size (self), room = get_room (self, fit);
  const NfSize shown = { (int) round (fit.size.w * framing.zoom),
                         (int) round (fit.size.h * framing.zoom) };
  const int x = MAX (shown.w - room.w + 1, 0) / 2, y = MAX (shown.h - room.h + 1, 0) / 2;

  return (NfViewport){ framing.zoom, (size.w - shown.w) / 2 + CLAMP (framing.x, -x, x),
                       (size.h - shown.h) / 2 + CLAMP (framing.y, -y, y) };
}

NfViewport
nf_picture_view_get_viewport (gpointer self)
{
  const NfPictureViewPrivate *priv = nf_picture_view_get_instance_private (self);
  const NfFit fit = get_fit (self);
  NfFraming framing = get_framing (self);

  if (framing.zoom == 0)
    framing.zoom = priv->held_zoom > 0 ? priv->held_zoom : get_fitted_zoom (self, fit);
  return frame (self, fit, framing);
}

static void
set_viewport (gpointer self, NfViewport viewport)
{
  const NfFit fit = get_fit (self);
  const NfViewport centred = frame (self, fit, (NfFraming){ viewport.zoom });
  const NfViewport confined =
    frame (self, fit, (NfFraming){ viewport.zoom, viewport.x - centred.x, viewport.y - centred.y });

  set_framing (self, (NfFraming){ viewport.zoom == get_fitted_zoom (self, fit) ? 0 : viewport.zoom,
                                  confined.x - centred.x, confined.y - centred.y });
}

NfRect
nf_picture_view_get_extent (gpointer self)
{
  const NfSize size = get_fit (self).size;

  return nf_viewport_to_widget (nf_picture_view_get_viewport (self),
                                (NfRect){ 0, 0, size.w, size.h });
}

NfPicture *
nf_picture_view_take_picture (gpointer self)
{
  return NF_PICTURE_VIEW_GET_CLASS (self)->take_picture (self);
}

void
nf_picture_view_toggle_zoom (gpointer self)
{
  /* The true size opens on a corner, which has more to see than the middle. */
  set_framing (self, get_framing (self).zoom == 0 ? (NfFraming){ 1, NF_MAX_PAN, NF_MAX_PAN }
                                                  : (NfFraming){ 0 });
}

void
nf_picture_view_hold_zoom (gpointer self, gboolean holds)
{
  NfPictureViewPrivate *priv = nf_picture_view_get_instance_private (self);

  priv->held_zoom = holds ? nf_picture_view_get_viewport (self).zoom : 0;
  gtk_widget_queue_draw (self);
  g_signal_emit (self, framed_signal, 0);
}

void
nf_picture_view_set_cursor (gpointer self, const char *name)
{
  const gboolean can_pan =
    nf_picture_view_get_viewport (self).zoom > get_whole_zoom (self, get_fit (self));
  GdkCursor *old = gtk_widget_get_cursor (self);

  name = name != NULL ? name : can_pan ? "grab" : "default";
  if (old == NULL || g_strcmp0 (gdk_cursor_get_name (old), name) != 0)
    gtk_widget_set_cursor_from_name (self, name);
}

/* Zooming stops at the fitted zoom on its way, and goes no further out than shows everything. */
static double
limit_zoom (gpointer self, double from, double to)
{
  const NfFit fit = get_fit (self);
  const double fitted = get_fitted_zoom (self, fit), least = MIN (get_whole_zoom (self, fit), 1);

  return MAX ((from - fitted) * (to - fitted) < 0 ? fitted : to, least);
}

static gboolean
on_zoom_key (GtkWidget *self, GVariant *arguments, gpointer data)
{
  const NfSize size = nf_widget_size (self);
  const NfViewport from = nf_picture_view_get_viewport (self);
  const int steps = g_variant_get_int32 (arguments);
  const double zoom = limit_zoom (self, from.zoom, nf_viewport_step (from.zoom, steps));

  if (steps == 0)
    set_framing (self, (NfFraming){ 0 });
  else
    set_viewport (self, nf_viewport_zoom (from, zoom, (NfPoint){ size.w / 2., size.h / 2. }));
  return TRUE;
}

static gboolean
on_pan_key (GtkWidget *self, GVariant *arguments, gpointer data)
{
  int dx, dy;

  g_variant_get (arguments, "(ii)", &dx, &dy);
  set_viewport (
    self, nf_viewport_pan (nf_picture_view_get_viewport (self), dx * KEY_STRIDE, dy * KEY_STRIDE));
  return TRUE;
}

static void
nf_picture_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  g_signal_emit (widget, framed_signal, 0);
}

static void
nf_picture_view_class_init (NfPictureViewClass *klass)
{
  static const int zoom_keys[][2] = {
    { GDK_KEY_plus, 1 },   { GDK_KEY_equal, 1 },        { GDK_KEY_KP_Add, 1 },
    { GDK_KEY_minus, -1 }, { GDK_KEY_KP_Subtract, -1 }, { GDK_KEY_0, 0 },
  };
  static const int pan_keys[][3] = {
    { GDK_KEY_Left, 1, 0 },
    { GDK_KEY_Right, -1, 0 },
    { GDK_KEY_Up, 0, 1 },
    { GDK_KEY_Down, 0, -1 },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->size_allocate = nf_picture_view_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "picture-view");
  for (gsize i = 0; i < G_N_ELEMENTS (zoom_keys); i++)
    gtk_widget_class_add_binding (widget_class, zoom_keys[i][0], 0, on_zoom_key, "i",
                                  zoom_keys[i][1]);
  for (gsize i = 0; i < 2 * G_N_ELEMENTS (pan_keys); i++)
    gtk_widget_class_add_binding (widget_class, pan_keys[i / 2][0], i % 2 ? GDK_SHIFT_MASK : 0,
                                  on_pan_key, "(ii)", pan_keys[i / 2][1], pan_keys[i / 2][2]);

  framed_signal = g_signal_new ("framed", NF_TYPE_PICTURE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
nf_picture_view_init (NfPictureView *self)
{
  static const NfNavigationFuncs funcs = { nf_picture_view_get_viewport, set_viewport, limit_zoom };

  nf_widget_add_navigation (self, &funcs);
  g_object_set (self, "layout-manager", NULL, "overflow", GTK_OVERFLOW_HIDDEN, "focusable", TRUE,
                NULL);
}
