#include "doc/editing/worker.h"

struct NfWorker
{
  const NfWorkerFuncs *funcs;
  gpointer owner;
  gpointer job; /* while it is running */
  GCancellable *running;
  guint timer;
  gboolean is_due;
};

static void start (NfWorker *self);

static void
work_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const NfWorker *self = data;

  self->funcs->work (self->job, cancellable);
  g_task_return_boolean (task, TRUE);
}

static void
on_done (GObject *source, GAsyncResult *result, gpointer data)
{
  NfWorker *self = data;

  g_clear_object (&self->running);
  if (g_task_propagate_boolean (G_TASK (result), NULL))
    self->funcs->finish (self->owner, self->job);
  self->funcs->free (g_steal_pointer (&self->job));
  start (self);
  g_rc_box_release (self);
}

static void
start (NfWorker *self)
{
  g_autoptr (GTask) task = NULL;

  if (!self->is_due || self->running != NULL)
    return;
  self->is_due = FALSE;
  self->job = self->funcs->prepare (self->owner);
  if (self->job == NULL)
    return;

  self->running = g_cancellable_new ();
  task = g_task_new (NULL, self->running, on_done, g_rc_box_acquire (self));
  g_task_set_task_data (task, self, NULL);
  g_task_run_in_thread (task, work_in_thread);
}

static gboolean
on_timer (gpointer data)
{
  NfWorker *self = data;

  self->timer = 0;
  self->is_due = TRUE;
  start (self);
  return G_SOURCE_REMOVE;
}

NfWorker *
nf_worker_new (const NfWorkerFuncs *funcs, gpointer owner)
{
  NfWorker *self = g_rc_box_new0 (NfWorker);

  self->funcs = funcs;
  self->owner = owner;
  return self;
}

void
nf_worker_free (NfWorker *self)
{
  nf_worker_cancel (self);
  g_rc_box_release (self);
}

void
nf_worker_request (NfWorker *self, guint delay)
{
  if (self->timer == 0 && !self->is_due)
    self->timer = g_timeout_add (delay, on_timer, self);
}

void
nf_worker_cancel (NfWorker *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->is_due = FALSE;
  g_cancellable_cancel (self->running);
}

gboolean
nf_worker_is_busy (const NfWorker *self)
{
  return self->timer != 0 || self->is_due || self->running != NULL;
}
