#include "doc/editing/autosave.h"

#include "doc/editing/worker.h"

#define DELAY_MS 1000

struct NfAutosave
{
  NfDocument *document;
  NfWorker *worker;
  NfDraft *draft;
  NfAutosaveFunc report;
  gpointer data;
};

typedef struct
{
  NfDraft *draft;
  NfProject *project;
  GError *error;
} Writing;

static gpointer
prepare (gpointer owner)
{
  NfAutosave *self = owner;

  if (self->draft == NULL)
    self->draft = nf_draft_new ();
  return g_memdup2 (&(Writing){ nf_draft_ref (self->draft),
                                nf_project_copy (nf_document_get_project (self->document)) },
                    sizeof (Writing));
}

static void
work (gpointer job, GCancellable *cancellable)
{
  Writing *writing = job;

  nf_draft_write (writing->draft, writing->project, &writing->error);
}

static void
finish (gpointer owner, gpointer job)
{
  const NfAutosave *self = owner;

  self->report (self->data, ((const Writing *) job)->error);
}

static void
free_writing (gpointer job)
{
  Writing *writing = job;

  nf_draft_unref (writing->draft);
  nf_project_free (writing->project);
  g_clear_error (&writing->error);
  g_free (writing);
}

static void
discard (NfAutosave *self)
{
  nf_worker_cancel (self->worker);
  if (self->draft != NULL)
    nf_draft_discard (self->draft);
  g_clear_pointer (&self->draft, nf_draft_unref);
}

static void
on_changed (NfAutosave *self, NfChange change)
{
  if (!(change & (NF_CHANGE_SETTINGS | NF_CHANGE_FILE)))
    return;
  if (nf_document_is_modified (self->document))
    nf_worker_request (self->worker, DELAY_MS);
  else if (self->draft != NULL || nf_worker_is_busy (self->worker))
    {
      discard (self);
      self->report (self->data, NULL);
    }
}

NfAutosave *
nf_autosave_new (NfDocument *document, NfAutosaveFunc report, gpointer data)
{
  static const NfWorkerFuncs funcs = { prepare, work, finish, free_writing };
  NfAutosave *self = g_new (NfAutosave, 1);

  *self = (NfAutosave){ g_object_ref (document), nf_worker_new (&funcs, self), NULL, report, data };
  g_signal_connect_swapped (document, "changed", G_CALLBACK (on_changed), self);
  on_changed (self, NF_CHANGE_ALL);
  return self;
}

void
nf_autosave_adopt (NfAutosave *self, NfDraft *draft)
{
  discard (self);
  self->draft = nf_draft_ref (draft);
}

void
nf_autosave_free (NfAutosave *self)
{
  discard (self);
  nf_worker_free (self->worker);
  g_signal_handlers_disconnect_by_data (self->document, self);
  g_object_unref (self->document);
  g_free (self);
}
