#include "app/canvas/canvas-tool.h"

#include <math.h>

#include "app/canvas/overlay.h"
#include "doc/editing/edit.h"

#define GUIDE_REACH 10
#define EDGE_REACH 5 /* less, so that the inside of a small pin or rectangle can be grabbed too */
#define DRAG_THRESHOLD 4
#define BIG_STEP 8
#define LINK_MODIFIERS (GDK_CONTROL_MASK | GDK_ALT_MASK)

typedef struct
{
  NfCanvas *canvas;
  const NfViewOptions *options;
  NfDocument *document;
  GtkGesture *drag;
  NfGrab grab;
  gboolean is_dragging, has_moved;
  guint held_key;
} Tool;

static NfPoint
to_image (const Tool *self, double x, double y)
{
  return nf_viewport_to_image (nf_canvas_get_viewport (self->canvas), (NfPoint){ x, y });
}

static NfGrab
grab_at (const Tool *self, double x, double y)
{
  const NfMode mode = self->options->mode;
  const double zoom = nf_canvas_get_viewport (self->canvas).zoom;
  const int reach = nf_mode_has_insets (mode) ? GUIDE_REACH : EDGE_REACH;

  return nf_grab_at (self->document, mode, to_image (self, x, y), reach / zoom,
                     NF_GUIDE_OVERHANG / zoom);
}

static const char *
choose_cursor (const NfGrab *grab)
{
  static const char *const cursors[] = {
    [NF_GRAB_NOTHING] = "default",    [NF_GRAB_PAIRS] = "move",    [NF_GRAB_NEW_PIN] = "crosshair",
    [NF_GRAB_NEW_RECT] = "crosshair", [NF_GRAB_SLICE] = "pointer",
  };

  if (grab->kind != NF_GRAB_GUIDES)
    return cursors[grab->kind];
  if (grab->index[NF_ACROSS] < 0 || grab->index[NF_DOWN] < 0)
    return grab->index[NF_DOWN] < 0 ? "ew-resize" : "ns-resize";
  return (grab->index[NF_ACROSS] + grab->index[NF_DOWN]) % 2 == 0 ? "nwse-resize" : "nesw-resize";
}

static void
on_motion (Tool *self, double x, double y)
{
  const NfGrab hovered = grab_at (self, x, y);

  if (self->is_dragging)
    return;
  nf_canvas_set_held (self->canvas, &hovered);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->canvas), choose_cursor (&hovered));
}

static void
on_leave (Tool *self)
{
  if (!self->is_dragging)
    nf_canvas_set_held (self->canvas, &NF_NO_GRAB);
}

static void
pick_from_grab (Tool *self)
{
  const NfDirection direction = self->grab.index[NF_ACROSS] >= 0 ? NF_ACROSS : NF_DOWN;
  const NfGuide guide = { self->grab.mode, direction, self->grab.index[direction] };
  const gboolean is_whole_rect =
    self->grab.mode == NF_MODE_RECT && self->grab.kind == NF_GRAB_PAIRS;

  nf_canvas_set_picked (self->canvas, guide.index >= 0 && !is_whole_rect ? &guide : NULL);
}

static void
select_grabbed (Tool *self, double x, double y)
{
  const GdkModifierType state =
    gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (self->drag));
  const gboolean extends = state & (GDK_SHIFT_MASK | GDK_CONTROL_MASK);

  if (extends && (self->grab.kind == NF_GRAB_SLICE || self->grab.mode == NF_MODE_RECT))
    nf_document_toggle_selected (self->document, self->grab.slice_id);
  else if (!nf_selection_contains (nf_document_get_selection (self->document),
                                   self->grab.slice_id) ||
           self->grab.mode != NF_MODE_RECT)
    nf_document_select (self->document, self->grab.slice_id);

  /* A rectangle can be moved by the press that selects it. */
  if (self->grab.mode == NF_MODE_RECT && !extends)
    self->grab = (NfGrab){ NF_GRAB_PAIRS, NF_MODE_RECT, to_image (self, x, y), { 0, 0 } };
  else
    self->grab = NF_NO_GRAB;
}

static void
on_drag_begin (Tool *self, double x, double y)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  nf_document_commit_gesture (self->document);
  nf_canvas_hold_view (self->canvas, TRUE);

  self->grab = grab_at (self, x, y);
  if ((self->grab.kind == NF_GRAB_SLICE || self->grab.kind == NF_GRAB_PAIRS) &&
      self->grab.slice_id != 0)
    select_grabbed (self, x, y);
  pick_from_grab (self);
  self->is_dragging = TRUE;
  self->has_moved = FALSE;
  nf_document_begin_gesture (self->document);
}

static void
on_drag_update (Tool *self, double dx, double dy)
{
  const GdkModifierType state =
    gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (self->drag));
  const gboolean inverts = (state & (LINK_MODIFIERS | GDK_SHIFT_MASK)) != 0;
  double x;
  double y;

  /* A command such as undo has ended the gesture. */
  if (!nf_document_is_in_gesture (self->document))
    self->grab = NF_NO_GRAB;

  /* A click must not draw or move anything, but a guide follows even the smallest motion. */
  self->has_moved |= self->grab.kind == NF_GRAB_GUIDES || hypot (dx, dy) >= DRAG_THRESHOLD;
  if (!self->is_dragging || !self->has_moved || self->grab.kind == NF_GRAB_NOTHING)
    return;
  gtk_gesture_drag_get_start_point (GTK_GESTURE_DRAG (self->drag), &x, &y);
  nf_grab_drag (&self->grab, self->document, to_image (self, x + dx, y + dy),
                self->options->linked != inverts);
  nf_canvas_set_held (self->canvas, &self->grab);
  pick_from_grab (self);
}

static void
end_drag (Tool *self, void (*end_gesture) (NfDocument *))
{
  if (!self->is_dragging)
    return;
  self->is_dragging = FALSE;
  end_gesture (self->document);
  nf_canvas_hold_view (self->canvas, FALSE);
}

static void
on_drag_end (Tool *self, double dx, double dy)
{
  on_drag_update (self, dx, dy);
  if (self->is_dragging && self->has_moved && self->grab.kind == NF_GRAB_NEW_RECT)
    nf_grab_finish_rect (&self->grab, self->document);
  end_drag (self, nf_document_commit_gesture);
}

static void
cancel_drag (Tool *self)
{
  end_drag (self, nf_document_cancel_gesture);
}

static gboolean
remove_picked_pin (Tool *self)
{
  const NfGuide *guide = nf_canvas_get_picked (self->canvas);

  if (guide == NULL || guide->mode != NF_MODE_PINS)
    return FALSE;
  nf_edit_remove_pin (self->document, guide->direction, guide->index / 2);
  nf_canvas_set_picked (self->canvas, NULL);
  return TRUE;
}

static void
on_click (Tool *self, int n_press, double x, double y, GtkGestureSingle *click)
{
  const guint button = gtk_gesture_single_get_current_button (click);
  const NfGrab grab = grab_at (self, x, y);

  if (button == GDK_BUTTON_PRIMARY && n_press == 2 && grab.mode != NF_MODE_RECT &&
      grab.kind != NF_GRAB_PAIRS &&
      (grab.kind != NF_GRAB_GUIDES || nf_canvas_get_viewport (self->canvas).zoom < 2))
    nf_canvas_zoom (self->canvas, NF_ZOOM_SLICE);
  if (button == GDK_BUTTON_SECONDARY && !self->is_dragging)
    {
      self->grab = grab;
      pick_from_grab (self);
      remove_picked_pin (self);
    }
}

static void
nudge (Tool *self, NfDirection direction, int distance, gboolean inverts)
{
  g_auto (NfResolved) current = nf_document_resolve_current (self->document);
  const NfGuide *picked = nf_canvas_get_picked (self->canvas);

  if (picked == NULL && self->options->mode == NF_MODE_RECT)
    nf_edit_move_pair (self->document, (NfGuide){ NF_MODE_RECT, direction, 0 }, distance);
  else if (picked == NULL || picked->direction != direction)
    /* An arrow across the picked guide picks the one that it points to. */
    nf_canvas_set_picked (self->canvas, &(NfGuide){ self->options->mode, direction, distance > 0 });
  else
    nf_edit_set_guide (self->document, *picked,
                       nf_guide_value_after (*picked, &current.settings, distance),
                       self->options->linked != inverts);
}

static gboolean
on_key_pressed (Tool *self, guint key, guint code, GdkModifierType state)
{
  static const struct
  {
    guint key;
    NfDirection direction;
    int distance;
  } arrows[] = {
    { GDK_KEY_Left, NF_ACROSS, -1 },
    { GDK_KEY_Right, NF_ACROSS, 1 },
    { GDK_KEY_Up, NF_DOWN, -1 },
    { GDK_KEY_Down, NF_DOWN, 1 },
  };

  if (key == GDK_KEY_Escape && !self->is_dragging)
    nf_canvas_set_picked (self->canvas, NULL);
  if (key == GDK_KEY_Escape)
    cancel_drag (self);
  if (key == GDK_KEY_Escape || (self->is_dragging && key != GDK_KEY_space))
    return GDK_EVENT_STOP;
  if (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace)
    return remove_picked_pin (self) || self->options->mode != NF_MODE_RECT;

  for (gsize i = 0; i < G_N_ELEMENTS (arrows); i++)
    if (arrows[i].key == key)
      {
        /* A key that is held down repeats, and all of that is one step. */
        self->held_key = key;
        nf_document_begin_gesture (self->document);
        nudge (self, arrows[i].direction,
               arrows[i].distance * (state & GDK_SHIFT_MASK ? BIG_STEP : 1),
               (state & LINK_MODIFIERS) != 0);
        return GDK_EVENT_STOP;
      }
  return GDK_EVENT_PROPAGATE;
}

static void
release_key (Tool *self)
{
  if (self->held_key != 0 && !self->is_dragging)
    nf_document_commit_gesture (self->document);
  self->held_key = 0;
}

void
nf_canvas_add_tool (NfCanvas *canvas)
{
  Tool *self = g_new0 (Tool, 1);
  GtkGesture *click = gtk_gesture_click_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  *self = (Tool){ canvas, nf_panel_get_options (canvas), nf_panel_get_document (canvas),
                  gtk_gesture_drag_new (), NF_NO_GRAB };
  g_object_set_data_full (G_OBJECT (canvas), "tool", self, g_free);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), 0);
  g_object_connect (self->drag, "swapped-signal::drag-begin", on_drag_begin, self,
                    "swapped-signal::drag-update", on_drag_update, self, "swapped-signal::drag-end",
                    on_drag_end, self, "swapped-signal::cancel", cancel_drag, self, NULL);
  g_object_connect (motion, "swapped-signal::motion", on_motion, self, "swapped-signal::leave",
                    on_leave, self, NULL);
  g_object_connect (keys, "swapped-signal::key-pressed", on_key_pressed, self,
                    "swapped-signal::key-released", release_key, self, NULL);
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_click), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (release_key), self);

  gtk_widget_add_controller (GTK_WIDGET (canvas), GTK_EVENT_CONTROLLER (self->drag));
  gtk_widget_add_controller (GTK_WIDGET (canvas), GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (GTK_WIDGET (canvas), motion);
  gtk_widget_add_controller (GTK_WIDGET (canvas), keys);
  gtk_widget_add_controller (GTK_WIDGET (canvas), focus);
}
