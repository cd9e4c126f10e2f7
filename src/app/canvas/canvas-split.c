#include "app/canvas/canvas-split.h"

#include "app/canvas/canvas-tool.h"
#include "doc/editing/cut.h"

typedef struct
{
  NfCanvas *canvas;
  NfCut cut;
  gboolean is_active;
} Splitter;

static void
show_cut (Splitter *self, NfCut cut)
{
  self->cut = cut;
  nf_canvas_set_stroke (self->canvas, nf_cut_get_line (cut));
}

static void
stop (Splitter *self)
{
  g_object_set (nf_panel_get_options (self->canvas), "is-splitting", FALSE, NULL);
}

static void
split (Splitter *self)
{
  nf_canvas_hold_view (self->canvas, TRUE);
  if (nf_edit_split (nf_panel_get_document (self->canvas), self->cut))
    stop (self);
  else
    gtk_widget_error_bell (GTK_WIDGET (self->canvas));
  nf_canvas_hold_view (self->canvas, FALSE);
}

/* An arrow along the line turns it. */
static void
move_cut (Splitter *self, NfDirection direction, int distance)
{
  g_auto (NfResolved) current = nf_panel_resolve_current (self->canvas);
  const NfProfile profile = nf_profile_get (&current.settings, direction);
  NfCut cut = nf_cut_suggest (current.image, current.settings.rect, direction);

  if (direction == self->cut.direction && distance != 0)
    cut.position = MAX (profile.origin + 1,
                        MIN (self->cut.position + distance, profile.origin + profile.length - 1));
  show_cut (self, cut);
}

static void
follow (NfCanvas *canvas, guint changes)
{
  Splitter *self = g_object_get_data (G_OBJECT (canvas), "splitter");
  g_auto (NfResolved) current = nf_panel_resolve_current (canvas);
  const gboolean was_active = self->is_active;

  self->is_active = nf_panel_get_options (canvas)->is_splitting;
  if (self->is_active &&
      (!nf_resolved_can_draw (&current) || (changes & (NF_CHANGE_SELECTION | NF_CHANGE_RECTS))))
    stop (self);
  else if (self->is_active && !was_active)
    {
      move_cut (self, current.settings.rect.w >= current.settings.rect.h ? NF_ACROSS : NF_DOWN, 0);
      gtk_widget_grab_focus (GTK_WIDGET (canvas));
    }
  else if (!self->is_active && was_active)
    show_cut (self, (NfCut){ 0 });
}

static void
on_stroke_begin (Splitter *self, double x, double y, GtkGesture *gesture)
{
  gtk_gesture_set_state (gesture,
                         self->is_active ? GTK_EVENT_SEQUENCE_CLAIMED : GTK_EVENT_SEQUENCE_DENIED);
}

static void
on_stroke_update (Splitter *self, double dx, double dy, GtkGestureDrag *drag)
{
  const NfViewport viewport = nf_canvas_get_viewport (self->canvas);
  NfPoint start;

  if (self->is_active && gtk_gesture_drag_get_start_point (drag, &start.x, &start.y))
    show_cut (self, nf_cut_from_stroke (
                      nf_viewport_to_image (viewport, start),
                      nf_viewport_to_image (viewport, (NfPoint){ start.x + dx, start.y + dy })));
}

static void
on_stroke_end (Splitter *self, double dx, double dy, GtkGestureDrag *drag)
{
  on_stroke_update (self, dx, dy, drag);
  if (self->is_active)
    split (self);
  /* A stroke that missed leaves the line that the keyboard can use. */
  if (self->is_active)
    move_cut (self, self->cut.direction, 0);
}

static gboolean
on_key_pressed (Splitter *self, guint key, guint code, GdkModifierType state)
{
  NfDirection direction;
  int distance;

  if (!self->is_active)
    return GDK_EVENT_PROPAGATE;
  if (key == GDK_KEY_Escape)
    stop (self);
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    split (self);
  else if (nf_read_arrow (key, state, &direction, &distance))
    move_cut (self, direction, distance);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

void
nf_canvas_add_splitting (NfCanvas *canvas)
{
  Splitter *self = g_new0 (Splitter, 1);
  GtkEventController *stroke = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->canvas = canvas;
  g_object_set_data_full (G_OBJECT (canvas), "splitter", self, g_free);
  g_object_connect (stroke, "swapped-signal::drag-begin", on_stroke_begin, self,
                    "swapped-signal::drag-update", on_stroke_update, self,
                    "swapped-signal::drag-end", on_stroke_end, self, NULL);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_event_controller_set_propagation_phase (stroke, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (canvas), stroke);
  gtk_widget_add_controller (GTK_WIDGET (canvas), keys);
  nf_workspace_follow (nf_panel_get_workspace (canvas), canvas, (NfFollowFunc) follow);
}
