#include "app/canvas/canvas-tool.h"

#include <math.h>

#include "app/canvas/overlay.h"
#include "app/controls/controls.h"
#include "doc/editing/edit-guides.h"

#define GUIDE_REACH 10
#define EDGE_REACH 5 /* less, so that the inside of a small pin or rectangle can be grabbed too */
#define DRAG_THRESHOLD 4
#define BIG_STEP 8
#define EXTEND_MODIFIERS (GDK_CONTROL_MASK | GDK_SHIFT_MASK)
#define LINK_MODIFIERS (GDK_CONTROL_MASK | GDK_ALT_MASK)

typedef struct
{
  NfCanvas *canvas;
  const NfViewOptions *options;
  NfDocument *document;
  GtkGesture *drag;
  NfGrab grab;
  gboolean is_dragging, has_moved;
  gboolean draws_band;
  guint previous_id;      /* the current slice before the press */
  gboolean clicked_slice; /* with the first click of two, after which the view may have moved */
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

  if (!nf_canvas_shows_guides (self->canvas))
    return nf_grab_at (self->document, NF_MODE_BORDERS, to_image (self, x, y), 0, 0);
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
  nf_canvas_set_held (self->canvas, self->options->is_splitting ? &NF_NO_GRAB : &hovered);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->canvas), self->options->is_splitting
                                                                ? "crosshair"
                                                                : choose_cursor (&hovered));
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

static GdkModifierType
get_modifiers (gpointer gesture)
{
  return gtk_event_controller_get_current_event_state (gesture);
}

/* A rectangle can be moved by the press that selects it. */
static void
hold_rect (Tool *self)
{
  if (!nf_selection_contains (nf_document_get_selection (self->document), self->grab.slice_id))
    nf_document_select (self->document, self->grab.slice_id);
  self->grab = (NfGrab){ NF_GRAB_PAIRS, NF_MODE_RECT, self->grab.start, { 0, 0 } };
}

/* Where nothing else can be dragged. While cutting, that takes Ctrl or Shift. */
static gboolean
starts_band (const Tool *self)
{
  if (self->options->mode == NF_MODE_RECT)
    return self->grab.kind != NF_GRAB_GUIDES && (get_modifiers (self->drag) & EXTEND_MODIFIERS);
  if (self->grab.kind == NF_GRAB_NOTHING && self->grab.slice_id != 0 &&
      nf_canvas_shows_guides (self->canvas))
    return FALSE;
  return nf_canvas_is_on_sheet (self->canvas) &&
         (self->grab.kind == NF_GRAB_NOTHING || self->grab.kind == NF_GRAB_SLICE);
}

static void
on_drag_begin (Tool *self, double x, double y)
{
  /* A guide that is picked shows, and so can be grabbed, until the focus moves. */
  self->grab = grab_at (self, x, y);
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  nf_document_commit_gesture (self->document);
  nf_canvas_hold_view (self->canvas, TRUE);

  self->previous_id = nf_document_get_selection (self->document)->current;
  self->draws_band = starts_band (self);
  if (!self->draws_band && self->grab.kind == NF_GRAB_SLICE)
    hold_rect (self);
  pick_from_grab (self);
  self->is_dragging = TRUE;
  self->has_moved = FALSE;
  nf_document_begin_gesture (self->document);
}

static NfPoint
get_pointer (const Tool *self, double dx, double dy)
{
  double x, y;

  gtk_gesture_drag_get_start_point (GTK_GESTURE_DRAG (self->drag), &x, &y);
  return to_image (self, x + dx, y + dy);
}

static void
on_drag_update (Tool *self, double dx, double dy)
{
  const gboolean inverts = (get_modifiers (self->drag) & (LINK_MODIFIERS | GDK_SHIFT_MASK)) != 0;

  /* A command such as undo has ended the gesture. */
  if (!nf_document_is_in_gesture (self->document) && !self->draws_band)
    self->grab = NF_NO_GRAB;

  /* A click must not draw or move anything, but a guide follows even the smallest motion. */
  self->has_moved |= hypot (dx, dy) >= (self->grab.kind == NF_GRAB_GUIDES ? 1 : DRAG_THRESHOLD);
  if (!self->is_dragging || !self->has_moved)
    return;
  if (self->draws_band)
    {
      nf_canvas_set_held (self->canvas, &NF_NO_GRAB);
      nf_canvas_set_stroke (self->canvas,
                            nf_grab_get_swept (&self->grab, get_pointer (self, dx, dy)));
    }
  else if (self->grab.kind != NF_GRAB_NOTHING)
    {
      nf_grab_drag (&self->grab, self->document, get_pointer (self, dx, dy),
                    self->options->linked != inverts);
      nf_canvas_set_held (self->canvas, &self->grab);
      pick_from_grab (self);
    }
}

static void
end_drag (Tool *self, void (*end_gesture) (NfDocument *))
{
  if (!self->is_dragging)
    return;
  self->is_dragging = FALSE;
  end_gesture (self->document);
  nf_canvas_set_stroke (self->canvas, (NfRect){ 0 });
  nf_canvas_hold_view (self->canvas, FALSE);
}

static void
on_drag_end (Tool *self, double dx, double dy)
{
  on_drag_update (self, dx, dy);
  if (self->is_dragging && self->has_moved && self->draws_band)
    nf_document_select_area (self->document,
                             nf_grab_get_swept (&self->grab, get_pointer (self, dx, dy)),
                             (get_modifiers (self->drag) & EXTEND_MODIFIERS) != 0);
  else if (self->is_dragging && self->has_moved && self->grab.kind == NF_GRAB_NEW_RECT)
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

/* The view stays as it is, unless the slice is then partly out of sight. */
static void
select_slice (Tool *self, guint id, gboolean extends)
{
  nf_canvas_hold_view (self->canvas, TRUE);
  (extends ? nf_document_toggle_selected : nf_document_select) (self->document, id);
  nf_canvas_hold_view (self->canvas, FALSE);
  if (!extends && id != self->previous_id)
    nf_canvas_reveal (self->canvas);
}

static void
on_click (Tool *self, int n_press, double x, double y, GtkGesture *click)
{
  const gboolean extends = (get_modifiers (click) & EXTEND_MODIFIERS) != 0;
  const guint id = nf_document_find_at (self->document, to_image (self, x, y));
  const gboolean is_current = id == nf_document_get_selection (self->document)->current;
  /* The ends of guides lie over the neighbours, but a rectangle's sides need no clicking. */
  const gboolean picks_guide =
    self->grab.kind == NF_GRAB_GUIDES && (is_current || self->grab.mode != NF_MODE_RECT);

  if (self->has_moved)
    return;
  if (n_press == 1)
    self->clicked_slice = id != 0;
  if (id != 0 && (extends || (n_press == 1 && !picks_guide)))
    select_slice (self, id, extends);
  else if (n_press == 2 && !extends && !picks_guide)
    nf_canvas_zoom (self->canvas, self->clicked_slice ? NF_ZOOM_SLICE : NF_ZOOM_TOGGLE);
}

/* It removes a pin, and anywhere else asks for the menu. */
static void
on_secondary_click (Tool *self, int n_press, double x, double y)
{
  const guint id = nf_document_find_at (self->document, to_image (self, x, y));

  if (self->is_dragging)
    return;
  self->grab = grab_at (self, x, y);
  pick_from_grab (self);
  if (remove_picked_pin (self))
    return;
  nf_canvas_set_picked (self->canvas, NULL);
  nf_canvas_hold_view (self->canvas, TRUE);
  if (id != 0 && !nf_selection_contains (nf_document_get_selection (self->document), id))
    nf_document_select (self->document, id);
  nf_canvas_hold_view (self->canvas, FALSE);
  gtk_widget_activate_action (GTK_WIDGET (self->canvas), "canvas.menu", "(dd)", x, y);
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
                       nf_guide_value_after_steps (*picked, &current, distance),
                       self->options->linked != inverts);
}

gboolean
nf_read_arrow (guint key, GdkModifierType state, NfDirection *direction, int *distance)
{
  *direction = key == GDK_KEY_Left || key == GDK_KEY_Right ? NF_ACROSS : NF_DOWN;
  *distance =
    (key == GDK_KEY_Left || key == GDK_KEY_Up ? -1 : 1) * (state & GDK_SHIFT_MASK ? BIG_STEP : 1);
  return key >= GDK_KEY_Left && key <= GDK_KEY_Down;
}

static gboolean
on_key_pressed (Tool *self, guint key, guint code, GdkModifierType state)
{
  NfDirection direction;
  int distance;

  if (key == GDK_KEY_Escape && !self->is_dragging)
    nf_canvas_set_picked (self->canvas, NULL);
  if (key == GDK_KEY_Escape)
    cancel_drag (self);
  if (key == GDK_KEY_Escape || (self->is_dragging && key != GDK_KEY_space))
    return GDK_EVENT_STOP;
  if (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace)
    return remove_picked_pin (self) ||
           (self->options->mode != NF_MODE_RECT && nf_canvas_is_close_up (self->canvas));

  if (!nf_read_arrow (key, state, &direction, &distance))
    return GDK_EVENT_PROPAGATE;

  /* A key that is held down repeats, and all of that is one step. */
  self->held_key = key;
  nf_document_begin_gesture (self->document);
  nudge (self, direction, distance, (state & LINK_MODIFIERS) != 0);
  return GDK_EVENT_STOP;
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
  Tool *self = g_new (Tool, 1);

  *self = (Tool){ canvas, nf_panel_get_options (canvas), nf_panel_get_document (canvas),
                  gtk_gesture_drag_new (), NF_NO_GRAB };
  g_object_set_data_full (G_OBJECT (canvas), "tool", self, g_free);
  nf_widget_add_controller (canvas, self->drag, GTK_PHASE_BUBBLE, self, "drag-begin", on_drag_begin,
                            "drag-update", on_drag_update, "drag-end", on_drag_end, "cancel",
                            cancel_drag, NULL);
  nf_widget_add_controller (canvas, gtk_gesture_click_new (), GTK_PHASE_BUBBLE, self, "released",
                            on_click, NULL);
  nf_widget_add_controller (
    canvas, g_object_new (GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL),
    GTK_PHASE_BUBBLE, self, "released", on_secondary_click, NULL);
  nf_widget_add_controller (canvas, gtk_event_controller_motion_new (), GTK_PHASE_BUBBLE, self,
                            "motion", on_motion, "leave", on_leave, NULL);
  nf_widget_add_controller (canvas, gtk_event_controller_key_new (), GTK_PHASE_BUBBLE, self,
                            "key-pressed", on_key_pressed, "key-released", release_key, NULL);
  nf_widget_add_controller (canvas, gtk_event_controller_focus_new (), GTK_PHASE_BUBBLE, self,
                            "leave", release_key, NULL);
}
