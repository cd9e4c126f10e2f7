#include "app/window/jobs.h"

#include <glib/gi18n.h>

#include "doc/editing/worker.h"

#define SPINNER_DELAY_MS 200

typedef struct
{
  const NfJobType *type;
  gpointer data;
  NfProject *snapshot;
  GError *error;
} Job;

struct NfJobs
{
  NfWindow *window;
  GtkSpinner *spinner;
  NfWorker *worker;
  GQueue waiting;
  guint n_writing;
  guint spinner_timer;
  gboolean closes;
};

static void
free_job (gpointer data)
{
  Job *job = data;

  job->type->free (job->data);
  g_clear_pointer (&job->snapshot, nf_project_free);
  g_clear_error (&job->error);
  g_free (job);
}

static gpointer
prepare (gpointer owner)
{
  NfJobs *self = owner;
  const NfProject *project = nf_window_get_project (self->window);
  Job *job = g_queue_pop_head (&self->waiting);

  if (job != NULL && project != NULL)
    job->snapshot = nf_project_copy (project);
  return job;
}

static void
work (gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  job->type->work (job->data, job->snapshot, cancellable, &job->error);
}

/* Drops the waiting jobs that were meant for a document which has since been replaced. */
static void
drop_stale_jobs (NfJobs *self)
{
  for (GList *link = self->waiting.head, *next; link != NULL; link = next)
    {
      Job *job = link->data;

      next = link->next;
      if (!job->type->needs_document)
        continue;
      self->n_writing -= job->type->writes;
      g_queue_delete_link (&self->waiting, link);
      free_job (job);
    }
}

static void
finish (gpointer owner, gpointer data)
{
  NfJobs *self = owner;
  const Job *job = data;
  g_autoptr (NfWindow) window = g_object_ref (self->window);
  g_autoptr (GObject) before = nf_window_get_document (window)
                                 ? g_object_ref (G_OBJECT (nf_window_get_document (window)))
                                 : NULL;

  self->n_writing -= job->type->writes;
  if (job->error != NULL)
    {
      self->closes = FALSE;
      nf_window_show_error (window, _ (job->type->failure), job->error);
    }
  else
    {
      nf_message_bar_withdraw (nf_window_get_message_bar (window), _ (job->type->failure));
      job->type->done (window, job->data, job->snapshot);
    }
  if (before != G_OBJECT (nf_window_get_document (window)))
    drop_stale_jobs (self);

  if (self->waiting.length > 0)
    nf_worker_request (self->worker, 0);
  else
    {
      g_clear_handle_id (&self->spinner_timer, g_source_remove);
      gtk_spinner_stop (self->spinner);
    }
  if (self->closes && self->n_writing == 0)
    {
      self->closes = FALSE;
      gtk_window_close (GTK_WINDOW (window));
    }
}

static gboolean
start_spinner (gpointer data)
{
  NfJobs *self = data;

  self->spinner_timer = 0;
  gtk_spinner_start (self->spinner);
  return G_SOURCE_REMOVE;
}

NfJobs *
nf_jobs_new (NfWindow *window, GtkSpinner *spinner)
{
  static const NfWorkerFuncs funcs = { prepare, work, finish, free_job };
  NfJobs *self = g_new0 (NfJobs, 1);

  *self = (NfJobs){ window, spinner, nf_worker_new (&funcs, self) };
  return self;
}

void
nf_jobs_cancel (NfJobs *self)
{
  g_clear_handle_id (&self->spinner_timer, g_source_remove);
  nf_worker_cancel (self->worker);
  g_queue_clear_full (&self->waiting, free_job);
}

void
nf_jobs_free (NfJobs *self)
{
  nf_jobs_cancel (self);
  nf_worker_free (self->worker);
  g_free (self);
}

void
nf_job_start (NfWindow *window, const NfJobType *type, gpointer data)
{
  NfJobs *self = nf_window_get_jobs (window);

  g_queue_push_tail (&self->waiting, g_memdup2 (&(Job){ type, data }, sizeof (Job)));
  self->n_writing += type->writes;
  if (self->spinner_timer == 0)
    self->spinner_timer = g_timeout_add (SPINNER_DELAY_MS, start_spinner, self);
  nf_worker_request (self->worker, 0);
}

gboolean
nf_jobs_are_busy (const NfJobs *self)
{
  return nf_worker_is_busy (self->worker);
}

gboolean
nf_jobs_are_writing (const NfJobs *self)
{
  return self->n_writing > 0;
}

void
nf_jobs_close_afterwards (NfJobs *self)
{
  self->closes = TRUE;
}

void
nf_jobs_stay_open (NfJobs *self)
{
  self->closes = FALSE;
}
