#include "app/canvas/canvas-split.h"

#include "app/canvas/canvas-tool.h"
#include "app/controls/controls.h"
#include "doc/editing/cut.h"
#include "doc/editing/worker.h"

typedef struct
{
  NfCanvas *canvas;
  NfCut cut;
  gboolean is_active;
  NfWorker *worker;
} Splitter;

typedef struct
{
  NfProject *project;
  NfResolved current;
  NfCut cut;
  NfSelection *parts;
  GPtrArray *slices; /* NULL where the cut misses */
} Job;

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

static gpointer
prepare (gpointer owner)
{
  const Splitter *self = owner;
  NfDocument *document = nf_panel_get_document (self->canvas);
  const Job job = { nf_project_copy (nf_document_get_project (document)),
                    nf_document_resolve_current (document), self->cut, nf_selection_new (0) };

  return g_memdup2 (&job, sizeof job);
}

static void
work (gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  job->slices = nf_cut_slices (job->project, &job->current, job->cut, job->parts, cancellable);
}

static void
finish (gpointer owner, gpointer data)
{
  Splitter *self = owner;
  Job *job = data;
  NfDocument *document = nf_panel_get_document (self->canvas);

  if (job->slices == NULL)
    {
      /* A stroke that missed leaves the line that the keyboard can use. */
      gtk_widget_error_bell (GTK_WIDGET (self->canvas));
      move_cut (self, self->cut.direction, 0);
    }
  else if (job->project->state->slices != nf_document_get_slices (document))
    /* An edit that came meanwhile must not be lost. */
    nf_worker_request (self->worker, 0);
  else
    {
      nf_canvas_hold_view (self->canvas, TRUE);
      nf_document_set_slices (document, g_steal_pointer (&job->slices), job->parts);
      stop (self);
      nf_canvas_hold_view (self->canvas, FALSE);
    }
}

static void
free_job (gpointer data)
{
  Job *job = data;

  nf_project_free (job->project);
  nf_resolved_clear (&job->current);
  nf_selection_unref (job->parts);
  g_clear_pointer (&job->slices, g_ptr_array_unref);
  g_free (job);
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
    {
      nf_worker_cancel (self->worker);
      show_cut (self, (NfCut){ 0 });
    }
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
    nf_worker_request (self->worker, 0);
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
    nf_worker_request (self->worker, 0);
  else if (nf_read_arrow (key, state, &direction, &distance))
    move_cut (self, direction, distance);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
on_destroy (Splitter *self)
{
  g_clear_pointer (&self->worker, nf_worker_free);
}

void
nf_canvas_add_splitting (NfCanvas *canvas)
{
  static const NfWorkerFuncs funcs = { prepare, work, finish, free_job };
  Splitter *self = g_new (Splitter, 1);

  *self = (Splitter){ canvas, .worker = nf_worker_new (&funcs, self) };
  g_object_set_data_full (G_OBJECT (canvas), "splitter", self, g_free);
  g_signal_connect_swapped (canvas, "destroy", G_CALLBACK (on_destroy), self);
  nf_widget_add_controller (canvas, gtk_gesture_drag_new (), GTK_PHASE_CAPTURE, self, "drag-begin",
                            on_stroke_begin, "drag-update", on_stroke_update, "drag-end",
                            on_stroke_end, NULL);
  nf_widget_add_controller (canvas, gtk_event_controller_key_new (), GTK_PHASE_CAPTURE, self,
                            "key-pressed", on_key_pressed, NULL);
  nf_workspace_follow (nf_panel_get_workspace (canvas), canvas, (NfFollowFunc) follow);
}
