#include "doc/editing/checker.h"

#include "doc/check/widgets.h"
#include "doc/editing/worker.h"
#include "doc/losses/losses.h"
#include "doc/model/drift.h"

/* Often enough to look live during a drag, and seldom enough to leave it the processor. */
#define DELAY_MS 60

struct _NfChecker
{
  GObject parent_instance;

  NfDocument *document;
  NfWorker *worker;
  const NfFormat *engine;
  GHashTable *results; /* id → Result; replaced whole, since a worker reads it */
  guint n_flagged;
};

G_DEFINE_FINAL_TYPE (NfChecker, nf_checker, G_TYPE_OBJECT)

static guint updated_signal;

typedef struct
{
  NfSliceEntry *slice;
  NfImage *image;
  const NfFormat *engine;
  gboolean loses;
  GArray *findings;
  NfFlag flag;
  gboolean has_widget_findings; /* which may go while the slice stays as it is */
} Result;

typedef struct
{
  NfProject *project;
  const NfFormat *engine;
  GHashTable *old, *results;
  guint n_flagged;
} Pass;

static void
clear_result (gpointer data)
{
  Result *result = data;

  nf_slice_entry_unref (result->slice);
  g_clear_pointer (&result->image, nf_image_unref);
  g_clear_pointer (&result->findings, g_array_unref);
}

static void
release_result (gpointer result)
{
  g_atomic_rc_box_release_full (result, clear_result);
}

static void
withdraw_futile_fixes (const Result *result, GArray *findings)
{
  const NfSlice settings = nf_slice_entry_settings (result->slice, result->image);

  for (guint i = 0; result->engine != NULL && i < findings->len; i++)
    if (nf_is_change_futile (result->engine, &settings,
                             &g_array_index (findings, NfFinding, i).fixed))
      g_array_index (findings, NfFinding, i).fix_label = NULL;
}

static Result *
examine (const NfSliceEntry *slice,
         const NfImage *image,
         const NfFormat *engine,
         gboolean loses,
         gboolean is_missing,
         const GArray *in_widgets)
{
  Result *result = g_atomic_rc_box_new0 (Result);

  result->slice = nf_slice_entry_ref (slice);
  result->image = image != NULL ? nf_image_ref (image) : NULL;
  result->engine = engine;
  result->loses = loses;
  if (is_missing || nf_drift_find (slice) != NF_DRIFT_NONE ||
      !nf_slice_entry_validate (slice, image, NULL))
    result->flag = NF_FLAG_BROKEN;
  else if (image != NULL)
    {
      g_autoptr (GArray) findings = nf_check_entry (slice, image);

      result->has_widget_findings = in_widgets != NULL;
      if (in_widgets != NULL)
        g_array_append_vals (findings, in_widgets->data, in_widgets->len);
      withdraw_futile_fixes (result, findings);
      result->flag = findings->len > 0 || loses ? NF_FLAG_FINDING
                     : slice->guessed           ? NF_FLAG_GUESS
                                                : NF_FLAG_NONE;
      result->findings = findings->len > 0 ? g_steal_pointer (&findings) : NULL;
    }
  return result;
}

static gpointer
prepare (gpointer owner)
{
  NfChecker *self = owner;
  Pass *pass = g_new0 (Pass, 1);

  pass->project = nf_project_copy (nf_document_get_project (self->document));
  pass->engine = self->engine;
  pass->old = g_hash_table_ref (self->results);
  pass->results = g_hash_table_new_full (NULL, NULL, NULL, release_result);
  return pass;
}

static gboolean
has_losses (const NfFormat *engine,
            const NfSliceEntry *slice,
            GHashTable *widgets,
            const NfImage *image)
{
  g_autoptr (GArray) losses = NULL;

  if (engine != NULL && image != NULL && nf_slice_entry_validate (slice, image, NULL))
    losses = nf_find_losses (engine, slice,
                             g_hash_table_lookup (widgets, GUINT_TO_POINTER (slice->id)), image);
  return losses != NULL && losses->len > 0;
}

static void
work (gpointer job, GCancellable *cancellable)
{
  Pass *pass = job;
  const GPtrArray *slices = pass->project->state->slices;
  g_autoptr (GHashTable) widget_findings = nf_check_widgets (pass->project);
  g_autoptr (GHashTable) widgets = nf_widgets_list_slices (pass->project->state->widgets);

  for (guint i = 0; i < slices->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      const NfSliceEntry *slice = slices->pdata[i];
      g_autoptr (GError) error = NULL;
      g_autoptr (NfImage) image = nf_image_cache_peek (pass->project->cache, slice->source, &error);
      Result *result = g_hash_table_lookup (pass->old, GUINT_TO_POINTER (slice->id));
      const GArray *in_widgets =
        g_hash_table_lookup (widget_findings, GUINT_TO_POINTER (slice->id));
      const gboolean loses = has_losses (pass->engine, slice, widgets, image);

      if (result != NULL && result->slice == slice && image != NULL && result->image == image &&
          result->engine == pass->engine && result->loses == loses && in_widgets == NULL &&
          !result->has_widget_findings)
        g_atomic_rc_box_acquire (result);
      else
        result = examine (slice, image, pass->engine, loses, error != NULL, in_widgets);
      pass->n_flagged += result->flag != NF_FLAG_NONE;
      g_hash_table_insert (pass->results, GUINT_TO_POINTER (slice->id), result);
    }
}

static void
finish (gpointer owner, gpointer job)
{
  NfChecker *self = owner;
  const Pass *pass = job;

  g_hash_table_unref (self->results);
  self->results = g_hash_table_ref (pass->results);
  self->n_flagged = pass->n_flagged;
  g_signal_emit (self, updated_signal, 0);
}

static void
free_pass (gpointer job)
{
  Pass *pass = job;

  nf_project_free (pass->project);
  g_hash_table_unref (pass->old);
  g_hash_table_unref (pass->results);
  g_free (pass);
}

static void
on_document_changed (NfChecker *self, NfChange change)
{
  if (change & (NF_CHANGE_SETTINGS | NF_CHANGE_ART | NF_CHANGE_WIDGETS))
    nf_worker_request (self->worker, DELAY_MS);
}

NfChecker *
nf_checker_new (NfDocument *document)
{
  NfChecker *self = g_object_new (NF_TYPE_CHECKER, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  nf_worker_request (self->worker, 0);
  return self;
}

void
nf_checker_set_engine (NfChecker *self, const NfFormat *engine)
{
  if (engine != self->engine)
    nf_worker_request (self->worker, 0);
  self->engine = engine;
}

const GArray *
nf_checker_get_findings (NfChecker *self, guint id)
{
  const Result *result = g_hash_table_lookup (self->results, GUINT_TO_POINTER (id));

  return result != NULL ? result->findings : NULL;
}

NfFlag
nf_checker_get_flag (NfChecker *self, guint id)
{
  const Result *result = g_hash_table_lookup (self->results, GUINT_TO_POINTER (id));

  return result != NULL ? result->flag : NF_FLAG_NONE;
}

guint
nf_checker_count_flagged (NfChecker *self)
{
  return self->n_flagged;
}

guint
nf_checker_find_next (NfChecker *self)
{
  const GPtrArray *slices = nf_document_get_slices (self->document);
  const NfSelection *selection = nf_document_get_selection (self->document);
  const int start = nf_document_find (self->document, selection->current);

  for (guint i = 1; i < slices->len; i++)
    {
      const guint id = nf_slices_at (slices, (start + i) % slices->len)->id;

      if (nf_checker_get_flag (self, id) != NF_FLAG_NONE && !nf_selection_contains (selection, id))
        return id;
    }
  return 0;
}

static void
nf_checker_finalize (GObject *object)
{
  NfChecker *self = NF_CHECKER (object);

  nf_worker_free (self->worker);
  g_hash_table_unref (self->results);
  g_object_unref (self->document);

  G_OBJECT_CLASS (nf_checker_parent_class)->finalize (object);
}

static void
nf_checker_class_init (NfCheckerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nf_checker_finalize;

  updated_signal = g_signal_new ("updated", NF_TYPE_CHECKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
nf_checker_init (NfChecker *self)
{
  static const NfWorkerFuncs funcs = { prepare, work, finish, free_pass };

  self->worker = nf_worker_new (&funcs, self);
  self->results = g_hash_table_new (NULL, NULL);
}
