#include "app/canvas/canvas-navigation.h"

#include "app/controls/controls.h"
#include "app/drawing/navigation.h"
#include "doc/editing/drag.h"

typedef struct
{
  NfCanvas *canvas;
  GtkEventControllerMotion *motion;
  gboolean space_is_down;
} Navigation;

static void
on_pan_begin (Navigation *self, double x, double y, GtkGesture *gesture)
{
  const gboolean pans = self->space_is_down || gtk_gesture_single_get_current_button (
                                                 GTK_GESTURE_SINGLE (gesture)) == GDK_BUTTON_MIDDLE;

  gtk_gesture_set_state (gesture, pans ? GTK_EVENT_SEQUENCE_CLAIMED : GTK_EVENT_SEQUENCE_DENIED);
  if (pans)
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self->canvas), "grabbing");
}

static void
on_motion (Navigation *self)
{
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

static NfViewport
get_viewport (gpointer canvas)
{
  return nf_canvas_get_viewport (canvas);
}

static void
set_viewport (gpointer canvas, NfViewport viewport)
{
  nf_canvas_set_viewport (canvas, viewport);
}

void
nf_canvas_add_navigation (NfCanvas *canvas)
{
  static const NfNavigationFuncs funcs = { get_viewport, set_viewport };
  Navigation *self = g_new0 (Navigation, 1);
  GtkGesture *pan = nf_widget_add_navigation (canvas, &funcs);
  GtkShortcutController *space = nf_widget_add_controller (canvas, gtk_shortcut_controller_new (),
                                                           GTK_PHASE_CAPTURE, self, NULL);

  self->canvas = canvas;
  g_object_set_data_full (G_OBJECT (canvas), "canvas-navigation", self, g_free);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (pan), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (pan, "drag-begin", G_CALLBACK (on_pan_begin), self);

  gtk_shortcut_controller_set_scope (space, GTK_SHORTCUT_SCOPE_GLOBAL);
  gtk_shortcut_controller_add_shortcut (
    space, gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_space, 0),
                             gtk_callback_action_new (take_space, self, NULL)));
  self->motion =
    nf_widget_add_controller (canvas, gtk_event_controller_motion_new (), GTK_PHASE_BUBBLE, self,
                              "enter", on_motion, "motion", on_motion, NULL);
  nf_widget_add_controller (canvas, gtk_event_controller_key_new (), GTK_PHASE_BUBBLE, self,
                            "key-pressed", on_key_pressed, "key-released", on_key_released, NULL);
  nf_widget_add_controller (canvas, gtk_event_controller_focus_new (), GTK_PHASE_BUBBLE, self,
                            "leave", release_space, NULL);
}
