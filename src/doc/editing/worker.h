/* Runs one job at a time in a thread. Requests that arrive meanwhile become a single next run. */

#pragma once

#include <gio/gio.h>

typedef struct
{
  /* Takes what the job needs from the owner. Returning NULL skips the run. */
  gpointer (*prepare) (gpointer owner);
  /* Runs in the thread, and sees nothing but the job. */
  void (*work) (gpointer job, GCancellable *cancellable);
  /* Hands the result back, unless the run was cancelled. */
  void (*finish) (gpointer owner, gpointer job);
  GDestroyNotify free;
} NfWorkerFuncs;

typedef struct NfWorker NfWorker;

NfWorker *nf_worker_new (const NfWorkerFuncs *funcs, gpointer owner);

/* Cancels any run, after which the owner is not called again. */
void nf_worker_free (NfWorker *self);

/* Asks for a run in `delay` milliseconds, unless one has been asked for already. */
void nf_worker_request (NfWorker *self, guint delay);

/* Cancels the run in progress and any that is waiting. */
void nf_worker_cancel (NfWorker *self);

gboolean nf_worker_is_busy (const NfWorker *self);
