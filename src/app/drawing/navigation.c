#include "app/drawing/navigation.h"

#include "app/controls/controls.h"

#define TOUCHPAD_UNITS_PER_STEP 30

typedef struct
{
  GtkWidget *widget;
  const NfNavigationFuncs *funcs;
  NfPoint pointer;
  double wheel;      /* what fine wheels have turned since the last step */
  NfViewport origin; /* when the pan or pinch began */
} Navigation;

static void
zoom_from (Navigation *self, NfViewport from, double zoom, NfPoint pivot)
{
  if (self->funcs->limit_zoom != NULL)
    zoom = self->funcs->limit_zoom (self->widget, from.zoom, zoom);
  self->funcs->set_viewport (self->widget, nf_viewport_zoom (from, zoom, pivot));
}

static void
on_pan_begin (Navigation *self)
{
  self->origin = self->funcs->get_viewport (self->widget);
}

static void
on_pan (Navigation *self, double dx, double dy)
{
  self->funcs->set_viewport (self->widget, nf_viewport_pan (self->origin, dx, dy));
}

static void
on_pinch_begin (Navigation *self, GdkEventSequence *sequence, GtkGesture *gesture)
{
  self->origin = self->funcs->get_viewport (self->widget);
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
on_pinch (Navigation *self, double factor, GtkGesture *gesture)
{
  NfPoint center = self->pointer;

  gtk_gesture_get_bounding_box_center (gesture, &center.x, &center.y);
  zoom_from (self, self->origin, nf_viewport_snap (self->origin.zoom * factor), center);
}

static void
on_motion (Navigation *self, double x, double y)
{
  self->pointer = (NfPoint){ x, y };
}

static gboolean
on_scroll (Navigation *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  const NfViewport viewport = self->funcs->get_viewport (self->widget);
  const gboolean is_touchpad =
    gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_SURFACE;
  const GdkModifierType state =
    gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller));
  int steps;

  if (is_touchpad && !(state & GDK_CONTROL_MASK))
    {
      self->funcs->set_viewport (self->widget, nf_viewport_pan (viewport, -dx, -dy));
      return GDK_EVENT_STOP;
    }
  self->wheel -= is_touchpad ? dy / TOUCHPAD_UNITS_PER_STEP : dy;
  steps = (int) self->wheel;
  self->wheel -= steps;
  if (steps != 0)
    zoom_from (self, viewport, nf_viewport_step (viewport.zoom, steps), self->pointer);
  return GDK_EVENT_STOP;
}

GtkGesture *
nf_widget_add_navigation (gpointer widget, const NfNavigationFuncs *funcs)
{
  Navigation *self = g_new (Navigation, 1);

  *self = (Navigation){ widget, funcs };
  g_object_set_data_full (widget, "navigation", self, g_free);
  nf_widget_add_controller (widget, gtk_gesture_zoom_new (), GTK_PHASE_CAPTURE, self, "begin",
                            on_pinch_begin, "scale-changed", on_pinch, NULL);
  nf_widget_add_controller (widget,
                            gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES),
                            GTK_PHASE_BUBBLE, self, "scroll", on_scroll, NULL);
  nf_widget_add_controller (widget, gtk_event_controller_motion_new (), GTK_PHASE_BUBBLE, self,
                            "enter", on_motion, "motion", on_motion, NULL);
  return nf_widget_add_controller (widget, g_object_new (GTK_TYPE_GESTURE_DRAG, "button", 0, NULL),
                                   GTK_PHASE_BUBBLE, self, "drag-begin", on_pan_begin,
                                   "drag-update", on_pan, NULL);
}
