#include "doc/editing/worker.h"

struct NfWorker
{
  const NfWorkerFuncs *funcs;
  gpointer owner; /* NULL once freed */
  GCancellable *running;
  guint timer;
  gboolean is_due;
};

typedef struct
{
  NfWorker *worker;
  gpointer job;
} Run;

static void start (NfWorker *self);

static void
work_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Run *run = data;

  run->worker->funcs->work (run->job, cancellable);
  g_task_return_boolean (task, TRUE);
}

static void
on_done (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Run *run = data;
  NfWorker *self = run->worker;

  g_clear_object (&self->running);
  if (g_task_propagate_boolean (G_TASK (result), NULL) && self->funcs->finish != NULL)
    self->funcs->finish (self->owner, run->job);
  self->funcs->free (run->job);
  start (self);
  g_rc_box_release (self);
}

static void
start (NfWorker *self)
{
  g_autoptr (GTask) task = NULL;
  Run *run;
  gpointer job;

  if (!self->is_due || self->running != NULL)
    return;
  self->is_due = FALSE;
  job = self->funcs->prepare (self->owner);
  if (job == NULL)
    return;

  run = g_new (Run, 1);
  *run = (Run){ g_rc_box_acquire (self), job };
  self->running = g_cancellable_new ();
  task = g_task_new (NULL, self->running, on_done, run);
  g_task_set_task_data (task, run, NULL);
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
  self->owner = NULL;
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
