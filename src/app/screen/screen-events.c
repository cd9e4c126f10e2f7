#include "app/screen/screen-events.h"

#include <glib/gi18n.h>

#include "app/controls/accessible.h"
#include "app/controls/controls.h"

static NfInteraction *
get_input (gpointer view)
{
  return &nf_screen_view_get_screen (view)->input;
}

/* From the widget's units to source pixels. A drag stays with the copy in which it began. */
static NfPoint
to_source (NfScreenView *view, double x, double y)
{
  NfScreen *screen = nf_screen_view_get_screen (view);
  const NfPoint point =
    nf_viewport_to_image (nf_picture_view_get_viewport (view), (NfPoint){ x, y });

  if (screen->input.pressed == 0)
    nf_screen_activate_copy (screen, point.x, point.y);
  return (NfPoint){ (point.x - screen->active->cell.x) / screen->active->scale,
                    (point.y - screen->active->cell.y) / screen->active->scale };
}

/* The view is one object to a screen reader, so its name says which item has the focus. */
static void
show_change (gpointer view)
{
  const NfItem *item = nf_interaction_get_focus (get_input (view));
  /* Translators: the label of a control on the game's screen, and the name of its widget. */
  g_autofree char *name =
    item != NULL ? g_strdup_printf (_ ("Screen: %s (%s)"),
                                    item->label != NULL ? item->label : item->art->entry->name,
                                    item->art->entry->name)
                 : NULL;

  nf_accessible_set_label (view, name != NULL ? name : _ ("Screen"));
  gtk_widget_queue_draw (view);
}

static void
move_to (NfScreenView *view, NfPoint point)
{
  if (nf_interaction_move (get_input (view), point.x, point.y))
    gtk_widget_queue_draw (GTK_WIDGET (view));
}

static void
on_motion (NfScreenView *view, double x, double y)
{
  if (get_input (view)->pressed != 0)
    return;
  move_to (view, to_source (view, x, y));
  nf_picture_view_set_cursor (view, get_input (view)->hovered != 0 ? "default" : NULL);
}

static void
on_leave (NfScreenView *view)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (view)) && get_input (view)->pressed == 0)
    move_to (view, (NfPoint){ G_MININT, G_MININT });
}

/* A press on anything else is left to pan. */
static void
on_drag_begin (NfScreenView *view, double x, double y, GtkGesture *gesture)
{
  const NfPoint point = to_source (view, x, y);

  if (nf_interaction_press (get_input (view), point.x, point.y))
    {
      gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
      gtk_widget_grab_focus (GTK_WIDGET (view));
    }
  show_change (view);
}

static void
on_drag_update (NfScreenView *view, double dx, double dy, GtkGestureDrag *gesture)
{
  NfPoint start;

  if (get_input (view)->pressed != 0 &&
      gtk_gesture_drag_get_start_point (gesture, &start.x, &start.y))
    move_to (view, to_source (view, start.x + dx, start.y + dy));
}

static void
on_drag_end (NfScreenView *view)
{
  nf_interaction_release (get_input (view));
  show_change (view);
}

static void
select_at (NfScreenView *view, NfPoint point)
{
  const guint id = nf_interaction_find_slice (get_input (view), point.x, point.y);

  if (id != 0)
    nf_document_select (nf_panel_get_document (view), id);
}

static void
on_click (NfScreenView *view, int count, double x, double y)
{
  if (count == 2)
    select_at (view, to_source (view, x, y));
}

static gboolean
on_key_pressed (NfScreenView *view, guint key, guint code, GdkModifierType state)
{
  NfInteraction *input = get_input (view);
  const NfItem *item = nf_interaction_get_focus (input);

  if (item == NULL || (state & gtk_accelerator_get_default_mod_mask ()) != 0)
    return GDK_EVENT_PROPAGATE;
  if (key == GDK_KEY_space)
    nf_interaction_press_focus (input);
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    select_at (view,
               (NfPoint){ item->rect.x + item->rect.w / 2., item->rect.y + item->rect.h / 2. });
  else if (key >= GDK_KEY_Left && key <= GDK_KEY_Down)
    nf_interaction_nudge (input, key == GDK_KEY_Up || key == GDK_KEY_Down ? NF_DOWN : NF_ACROSS,
                          key <= GDK_KEY_Up ? -1 : 1);
  else
    return GDK_EVENT_PROPAGATE;
  show_change (view);
  return GDK_EVENT_STOP;
}

static void
on_key_released (NfScreenView *view, guint key)
{
  if (key != GDK_KEY_space)
    return;
  on_drag_end (view);
  get_input (view)->hovered = 0;
}

static void
on_focus_leave (NfScreenView *view)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (view)))
    return;
  get_input (view)->focused = get_input (view)->pressed = 0;
  show_change (view);
}

gboolean
nf_screen_events_move_focus (GtkWidget *view, GtkDirectionType direction)
{
  const gboolean goes_back =
    direction == GTK_DIR_TAB_BACKWARD || direction == GTK_DIR_UP || direction == GTK_DIR_LEFT;
  const gboolean had_focus = gtk_widget_is_focus (view);
  gboolean has_item;

  if (!had_focus)
    get_input (view)->focused = 0;
  has_item = nf_interaction_step_focus (get_input (view), goes_back ? -1 : 1);
  show_change (view);
  return had_focus ? has_item : gtk_widget_grab_focus (view);
}

/* Presses and keys are captured, so that they come before the view's own panning. */
void
nf_screen_events_connect (NfScreenView *view)
{
  GtkGesture *drag = nf_widget_add_controller (view, gtk_gesture_drag_new (), GTK_PHASE_CAPTURE,
                                               view, "drag-begin", on_drag_begin, "drag-update",
                                               on_drag_update, "drag-end", on_drag_end, NULL);
  GtkGesture *click = nf_widget_add_controller (view, gtk_gesture_click_new (), GTK_PHASE_CAPTURE,
                                                view, "pressed", on_click, NULL);

  gtk_gesture_group (drag, click);
  nf_widget_add_controller (view, gtk_event_controller_motion_new (), GTK_PHASE_BUBBLE, view,
                            "enter", on_motion, "motion", on_motion, "leave", on_leave, NULL);
  nf_widget_add_controller (view, gtk_event_controller_key_new (), GTK_PHASE_CAPTURE, view,
                            "key-pressed", on_key_pressed, "key-released", on_key_released, NULL);
  nf_widget_add_controller (view, gtk_event_controller_focus_new (), GTK_PHASE_BUBBLE, view,
                            "leave", on_focus_leave, NULL);
}
