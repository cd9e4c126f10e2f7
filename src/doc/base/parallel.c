#include "doc/base/parallel.h"

#define MAX_THREADS 16

typedef struct
{
  NfParallelFunc func;
  gpointer data;
  guint count;
  int next;
  int stopped;
} Job;

typedef struct
{
  Job *job;
  GThread *thread;
  guint index;
  GError *error;
} Worker;

static gpointer
work (gpointer data)
{
  Worker *worker = data;
  Job *job = worker->job;

  while (!g_atomic_int_get (&job->stopped))
    {
      worker->index = g_atomic_int_add (&job->next, 1);
      if (worker->index >= job->count)
        break;
      if (!job->func (worker->index, job->data, &worker->error))
        g_atomic_int_set (&job->stopped, TRUE);
    }
  return NULL;
}

gboolean
nf_parallel_for (guint count, NfParallelFunc func, gpointer data, GError **error)
{
  const guint n_workers = MIN (MIN (count, MAX_THREADS), g_get_num_processors ());
  Job job = { func, data, count };
  Worker workers[MAX_THREADS] = { { &job } };
  Worker *first = NULL;

  for (guint i = 1; i < n_workers; i++)
    {
      workers[i].job = &job;
      /* Under a limit on memory or processes, fewer threads share the work. */
      workers[i].thread = g_thread_try_new ("batch", work, &workers[i], NULL);
    }
  work (&workers[0]);

  for (guint i = 0; i < n_workers; i++)
    {
      g_clear_pointer (&workers[i].thread, g_thread_join);
      if (workers[i].error != NULL && (first == NULL || workers[i].index < first->index))
        first = &workers[i];
    }
  if (first != NULL)
    g_propagate_error (error, g_steal_pointer (&first->error));
  for (guint i = 0; i < n_workers; i++)
    g_clear_error (&workers[i].error);
  return !job.stopped;
}
