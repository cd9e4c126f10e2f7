#include "app/canvas/canvas-navigation.h"

#include <math.h>

#include "doc/editing/drag.h"

#define TOUCHPAD_UNITS_PER_STEP 30

typedef struct
{
  NfCanvas *canvas;
  GtkEventControllerMotion *motion;
  NfPoint pointer;
  gboolean space_is_down;
  double wheel;      /* what fine wheels have turned since the last step */
  NfViewport origin; /* when the pan or pinch began */
} Navigation;

static void
pan_from (Navigation *self, NfViewport origin, double dx, double dy)
{
  nf_canvas_set_viewport (self->canvas, (NfViewport){ origin.zoom, origin.x + (int) round (dx),
                                                      origin.y + (int) round (dy) });
}

static void
on_pan_begin (Navigation *self, double x, double y, GtkGesture *gesture)
{
  const gboolean pans = self->space_is_down || gtk_gesture_single_get_current_button (
                                                 GTK_GESTURE_SINGLE (gesture)) == GDK_BUTTON_MIDDLE;

  self->origin = nf_canvas_get_viewport (self->canvas);
  gtk_gesture_set_state (gesture, pans ? GTK_EVENT_SEQUENCE_CLAIMED : GTK_EVENT_SEQUENCE_DENIED);
  if (pans)
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self->canvas), "grabbing");
}

static void
on_pan_update (Navigation *self, double dx, double dy)
{
  pan_from (self, self->origin, dx, dy);
}

static gboolean
on_scroll (Navigation *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  const NfViewport viewport = nf_canvas_get_viewport (self->canvas);
  const gboolean is_touchpad =
    gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_SURFACE;
  const GdkModifierType state =
    gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller));
  int steps;

  if (is_touchpad && !(state & GDK_CONTROL_MASK))
    {
      pan_from (self, viewport, -dx, -dy);
      return GDK_EVENT_STOP;
    }
  self->wheel -= is_touchpad ? dy / TOUCHPAD_UNITS_PER_STEP : dy;
  steps = (int) self->wheel;
  self->wheel -= steps;
  if (steps != 0)
    nf_canvas_set_viewport (
      self->canvas,
      nf_viewport_zoom (viewport, nf_viewport_step (viewport.zoom, steps), self->pointer));
  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (Navigation *self, GdkEventSequence *sequence, GtkGesture *gesture)
{
  self->origin = nf_canvas_get_viewport (self->canvas);
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
on_pinch (Navigation *self, double factor, GtkGesture *gesture)
{
  NfPoint center = self->pointer;

  gtk_gesture_get_bounding_box_center (gesture, &center.x, &center.y);
  nf_canvas_set_viewport (
    self->canvas,
    nf_viewport_zoom (self->origin, nf_viewport_snap (self->origin.zoom * factor), center));
}

static void
on_motion (Navigation *self, double x, double y)
{
  self->pointer = (NfPoint){ x, y };
  if (self->space_is_down)
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self->canvas), "grab");
}

static gboolean
on_key_pressed (Navigation *self, guint key)
{
  if (key != GDK_KEY_space)
    return GDK_EVENT_PROPAGATE;
  self->space_is_down = TRUE;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->canvas), "grab");
  return GDK_EVENT_STOP;
}

static void
release_space (Navigation *self)
{
  if (self->space_is_down)
    gtk_widget_set_cursor (GTK_WIDGET (self->canvas), NULL);
  self->space_is_down = FALSE;
}

static void
on_key_released (Navigation *self, guint key)
{
  if (key == GDK_KEY_space)
    release_space (self);
}

/* Space over the canvas means a pan, even if a button was the last thing clicked. */
static gboolean
take_space (GtkWidget *canvas, GVariant *arguments, gpointer data)
{
  Navigation *self = data;
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (canvas));
  GtkWidget *focus = gtk_window_get_focus (window);
  const gboolean is_typing =
    GTK_IS_TEXT (focus) && !GTK_IS_SPIN_BUTTON (gtk_widget_get_parent (focus));

  if (!gtk_event_controller_motion_contains_pointer (self->motion) || is_typing ||
      (focus != NULL && gtk_widget_has_visible_focus (focus) && !GTK_IS_TEXT (focus)))
    return FALSE;
  gtk_widget_grab_focus (canvas);
  return on_key_pressed (self, GDK_KEY_space);
}

static void
add (Navigation *self, gpointer controller, GtkPropagationPhase phase)
{
  gtk_event_controller_set_propagation_phase (controller, phase);
  gtk_widget_add_controller (GTK_WIDGET (self->canvas), controller);
}

void
nf_canvas_add_navigation (NfCanvas *canvas)
{
  Navigation *self = g_new0 (Navigation, 1);
  GtkGesture *pan = gtk_gesture_drag_new ();
  GtkGesture *pinch = gtk_gesture_zoom_new ();
  GtkEventController *scroll =
    gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkShortcutController *space = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());

  self->canvas = canvas;
  self->motion = GTK_EVENT_CONTROLLER_MOTION (motion);
  g_object_set_data_full (G_OBJECT (canvas), "navigation", self, g_free);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (pan), 0);
  gtk_shortcut_controller_set_scope (space, GTK_SHORTCUT_SCOPE_GLOBAL);
  gtk_shortcut_controller_add_shortcut (
    space, gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_space, 0),
                             gtk_callback_action_new (take_space, self, NULL)));
  g_object_connect (pan, "swapped-signal::drag-begin", on_pan_begin, self,
                    "swapped-signal::drag-update", on_pan_update, self, NULL);
  g_object_connect (pinch, "swapped-signal::begin", on_pinch_begin, self,
                    "swapped-signal::scale-changed", on_pinch, self, NULL);
  g_object_connect (motion, "swapped-signal::enter", on_motion, self, "swapped-signal::motion",
                    on_motion, self, NULL);
  g_object_connect (keys, "swapped-signal::key-pressed", on_key_pressed, self,
                    "swapped-signal::key-released", on_key_released, self, NULL);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (release_space), self);

  add (self, pan, GTK_PHASE_CAPTURE);
  add (self, pinch, GTK_PHASE_CAPTURE);
  add (self, space, GTK_PHASE_CAPTURE);
  add (self, scroll, GTK_PHASE_BUBBLE);
  add (self, motion, GTK_PHASE_BUBBLE);
  add (self, keys, GTK_PHASE_BUBBLE);
  add (self, focus, GTK_PHASE_BUBBLE);
}
