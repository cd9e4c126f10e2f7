/* A window's slow work. Jobs run in a thread, one at a time and in order, so two saves never race.
 */

#pragma once

#include "app/window/window.h"

typedef struct
{
  const char *failure;     /* the heading of its errors, marked with N_() */
  gboolean needs_document; /* it is dropped if the window goes on to another */
  gboolean writes;         /* closing the window waits for it, where others are cancelled */

  /* `snapshot` is the document as the job starts, or NULL where there is none. */
  gboolean (*work) (gpointer data,
                    const NfProject *snapshot,
                    GCancellable *cancellable,
                    GError **error);
  /* Called on the main thread after success. */
  void (*done) (NfWindow *window, gpointer data, const NfProject *snapshot);
  GDestroyNotify free;
} NfJobType;

NfJobs *nf_jobs_new (NfWindow *window, GtkSpinner *spinner);
void nf_jobs_free (NfJobs *self);

/* Drops every job, and calls back for none. */
void nf_jobs_cancel (NfJobs *self);

/* Takes `data`. */
void nf_job_start (NfWindow *window, const NfJobType *type, gpointer data);

gboolean nf_jobs_are_busy (const NfJobs *self);
gboolean nf_jobs_are_writing (const NfJobs *self);

/* Called during a job: tries to close the window once all is written, unless something fails. */
void nf_jobs_close_afterwards (NfJobs *self);

/* Called during a job that has not done what it was for: takes that back. */
void nf_jobs_stay_open (NfJobs *self);
