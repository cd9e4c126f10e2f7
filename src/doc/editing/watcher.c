#include "doc/editing/watcher.h"

#include "doc/base/error.h"
#include "doc/base/path.h"
#include "doc/base/text.h"
#include "doc/codecs/codecs.h"
#include "doc/editing/checkout.h"
#include "doc/editing/refresh.h"
#include "doc/editing/worker.h"

/* A program that saves in several steps has usually finished after this much silence. */
#define QUIET_MS 120

/* A file that still cannot be read after this long is damaged, and not just half written. */
#define PATIENCE_MS 2000

struct _NfWatcher
{
  GObject parent_instance;

  NfDocument *document;
  NfWorker *worker;
  char *document_path, *font_path;
  NfProjectFolder folder;
  GHashTable *monitors; /* folder → GFileMonitor; a folder's outlasts any save by rename */
  NfFileFacts *facts;   /* replaced whole, since a worker reads it */
  GHashTable *touched;  /* the paths that have had an event since the last pass */
  GPtrArray *new_images;
  gboolean has_news;   /* art has changed, and nobody has been told yet */
  gboolean is_deleted; /* the document's file */
  GBytes *outdated;    /* what that file held when it was changed by someone else */
  guint n_notes;
  gint64 read_at;         /* when the files were last looked at */
  gint64 unwatched_since; /* see NfRefresh */
  guint quiet_timer;
  GError *damage;
  guint patience_timer;
};

G_DEFINE_FINAL_TYPE (NfWatcher, nf_watcher, G_TYPE_OBJECT)

static guint reloaded_signal;
static guint outdated_signal;
static guint damage_signal;
static guint failed_signal;
static guint noted_signal;
static guint neighbors_signal;

static gpointer
prepare (gpointer owner)
{
  NfWatcher *self = owner;
  NfRefresh *pass;

  nf_project_folder_follow (&self->folder, self->document);
  pass = nf_refresh_new (self->document, self->touched, self->facts);
  pass->unwatched_since = self->unwatched_since;
  self->touched = nf_path_table_new (NULL);
  self->unwatched_since = 0;
  return pass;
}

static void
work (gpointer job, GCancellable *cancellable)
{
  nf_refresh_run (job, cancellable);
}

static gboolean
on_quiet (gpointer data)
{
  NfWatcher *self = data;

  if (nf_checkout_is_running (nf_document_get_project (self->document)))
    return G_SOURCE_CONTINUE;
  self->quiet_timer = 0;
  nf_worker_request (self->worker, 0);
  return G_SOURCE_REMOVE;
}

static gboolean
matters (NfWatcher *self, const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);

  return g_hash_table_contains (self->facts->watched, path) ||
         (nf_is_image_name (path) && g_hash_table_contains (self->facts->awaiting, folder));
}

static void
on_file_event (NfWatcher *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
  GFile *const files[] = { file, other };

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    if (files[i] != NULL && matters (self, g_file_peek_path (files[i])))
      {
        g_hash_table_add (self->touched, g_file_get_path (files[i]));
        g_clear_handle_id (&self->quiet_timer, g_source_remove);
        self->quiet_timer = g_timeout_add (QUIET_MS, on_quiet, self);
      }
}

static gboolean
is_unwanted (gpointer folder, gpointer monitor, gpointer wanted)
{
  return !g_hash_table_contains (wanted, folder);
}

static void
monitor_folder (gpointer folder, gpointer value, gpointer data)
{
  NfWatcher *self = data;
  g_autoptr (GFile) file = g_file_new_for_path (folder);
  g_autoptr (GError) error = NULL;
  GFileMonitor *monitor;

  if (g_hash_table_contains (self->monitors, folder))
    return;
  monitor = g_file_monitor_directory (file, G_FILE_MONITOR_WATCH_MOVES, NULL, &error);
  if (monitor == NULL)
    {
      nf_fail_in (&error, folder);
      g_signal_emit (self, failed_signal, 0, error);
      return;
    }
  g_signal_connect_object (monitor, "changed", G_CALLBACK (on_file_event), self, G_CONNECT_SWAPPED);
  g_hash_table_insert (self->monitors, g_strdup (folder), monitor);
  /* Nothing has told of changes there between the reading and now. */
  self->unwatched_since = self->read_at;
  nf_worker_request (self->worker, 0);
}

gboolean
nf_watcher_is_outdated (NfWatcher *self)
{
  return self->outdated != NULL &&
         self->outdated == nf_document_get_project (self->document)->contents;
}

/* Returns whether someone else has changed the file. If we saved during the pass, what it read is
 * out of date. */
static gboolean
note_document (NfWatcher *self, const NfRefresh *pass)
{
  GBytes *contents = nf_document_get_project (self->document)->contents;

  if (contents != pass->project->contents || (pass->contents == NULL && !pass->is_deleted))
    return FALSE;
  /* The copy in memory is the only one, until a checkout brings the file back. */
  if (pass->is_deleted != self->is_deleted || pass->is_deleted)
    nf_document_mark_stale_file (self->document, pass->is_deleted);
  self->is_deleted = pass->is_deleted;
  g_clear_pointer (&self->outdated, g_bytes_unref);
  if (pass->contents != NULL && !g_bytes_equal (pass->contents, contents))
    self->outdated = g_bytes_ref (contents);
  return self->outdated != NULL;
}

static void
note_neighbors (NfWatcher *self, const NfRefresh *pass)
{
  g_autoptr (GPtrArray) used =
    self->new_images->len > 0 ? nf_project_list_files (pass->project) : NULL;
  g_autoptr (GHashTable) used_ids = nf_file_ids_new (used);
  const guint before = self->new_images->len;

  for (guint i = before; i > 0; i--)
    if (nf_file_ids_contain (used_ids, self->new_images->pdata[i - 1]) ||
        !g_file_test (self->new_images->pdata[i - 1], G_FILE_TEST_EXISTS))
      g_ptr_array_remove_index (self->new_images, i - 1);
  nf_strings_extend (self->new_images, pass->new_images);
  if (pass->new_images->len > 0 || self->new_images->len != before)
    g_signal_emit (self, neighbors_signal, 0);
}

/* Notes from the first reading were already shown when the document was opened. */
static void
note_origins (NfWatcher *self, const NfRefresh *pass, const GPtrArray *notes)
{
  if (pass->follower == NULL)
    return;
  if (pass->reread && notes->len != self->n_notes)
    g_signal_emit (self, noted_signal, 0, notes);
  self->n_notes = notes->len;
}

static gboolean
announce_damage (gpointer data)
{
  NfWatcher *self = data;

  self->patience_timer = 0;
  g_signal_emit (self, damage_signal, 0, self->damage);
  return G_SOURCE_REMOVE;
}

/* Each pass tries the damaged files again, so the last one knows of all that still are. */
static void
note_damage (NfWatcher *self, NfRefresh *pass)
{
  const gboolean was_damaged = self->damage != NULL;

  for (guint i = 0; i < pass->damaged->len; i++)
    g_hash_table_add (self->touched, g_strdup (pass->damaged->pdata[i]));
  g_clear_error (&self->damage);
  self->damage = g_steal_pointer (&pass->damage);
  g_clear_handle_id (&self->patience_timer, g_source_remove);
  if (self->damage != NULL)
    self->patience_timer = g_timeout_add (PATIENCE_MS, announce_damage, self);
  else if (was_damaged)
    announce_damage (self);
}

static void
finish (gpointer owner, gpointer job)
{
  g_autoptr (NfWatcher) self = g_object_ref (owner);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  NfRefresh *pass = job;
  const gboolean was_outdated = nf_watcher_is_outdated (self);
  const gboolean is_outdated = note_document (self, pass);

  nf_file_facts_unref (self->facts);
  self->facts = nf_file_facts_ref (pass->facts);
  g_hash_table_foreach_remove (self->monitors, is_unwanted, self->facts->folders);
  g_hash_table_foreach (self->facts->folders, monitor_folder, self);

  self->read_at = g_get_real_time ();

  note_neighbors (self, pass);
  self->has_news |= nf_refresh_apply (pass, self->document, notes);
  note_origins (self, pass, notes);
  note_damage (self, pass);
  /* A checkout that brings the document back brings its exports too. */
  if (was_outdated && !nf_watcher_is_outdated (self))
    self->has_news = FALSE;
  if (is_outdated || was_outdated != nf_watcher_is_outdated (self))
    g_signal_emit (self, outdated_signal, 0);
  else if (self->has_news && self->quiet_timer == 0 && !nf_watcher_is_outdated (self))
    {
      self->has_news = FALSE;
      g_signal_emit (self, reloaded_signal, 0);
    }
}

/* Returns whether the path has changed. */
static gboolean
update_path (char **known, const char *path)
{
  g_autofree char *old = *known;

  *known = g_strdup (path);
  return g_strcmp0 (old, path) != 0;
}

static void
on_document_changed (NfWatcher *self, NfChange change)
{
  const NfProject *project = nf_document_get_project (self->document);
  const gboolean has_new_file = update_path (&self->document_path, project->path);
  const gboolean has_new_font = update_path (&self->font_path, project->state->font.path);

  if (has_new_file || has_new_font || (change & NF_CHANGE_LIST))
    nf_worker_request (self->worker, 0);
}

NfWatcher *
nf_watcher_new (NfDocument *document)
{
  NfWatcher *self = g_object_new (NF_TYPE_WATCHER, NULL);

  self->document = g_object_ref (document);
  self->read_at = nf_document_get_project (document)->opened_at;
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  on_document_changed (self, NF_CHANGE_ALL);
  return self;
}

void
nf_watcher_note_reload (NfWatcher *self)
{
  self->has_news = TRUE;
  nf_worker_request (self->worker, 0);
}

NfProjectFolder *
nf_watcher_get_folder (NfWatcher *self)
{
  return &self->folder;
}

int
nf_watcher_count_frames (NfWatcher *self, const NfImageSource *source)
{
  gpointer count =
    source->path != NULL ? g_hash_table_lookup (self->facts->frames, source->path) : NULL;

  return MAX (GPOINTER_TO_INT (count), 1);
}

const GPtrArray *
nf_watcher_get_new_images (NfWatcher *self)
{
  return self->new_images;
}

gboolean
nf_watcher_is_busy (NfWatcher *self)
{
  return self->quiet_timer != 0 || nf_worker_is_busy (self->worker);
}

static void
nf_watcher_finalize (GObject *object)
{
  NfWatcher *self = NF_WATCHER (object);

  g_clear_handle_id (&self->quiet_timer, g_source_remove);
  g_clear_handle_id (&self->patience_timer, g_source_remove);
  g_clear_error (&self->damage);
  nf_worker_free (self->worker);
  g_hash_table_unref (self->monitors);
  nf_file_facts_unref (self->facts);
  g_hash_table_unref (self->touched);
  g_ptr_array_unref (self->new_images);
  g_clear_pointer (&self->outdated, g_bytes_unref);
  g_free (self->document_path);
  g_free (self->font_path);
  nf_project_folder_clear (&self->folder);
  g_object_unref (self->document);

  G_OBJECT_CLASS (nf_watcher_parent_class)->finalize (object);
}

static void
nf_watcher_class_init (NfWatcherClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nf_watcher_finalize;

  reloaded_signal = g_signal_new ("reloaded", NF_TYPE_WATCHER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  damage_signal = g_signal_new ("damage-changed", NF_TYPE_WATCHER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
  failed_signal = g_signal_new ("failed", NF_TYPE_WATCHER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_ERROR);
  noted_signal = g_signal_new ("noted", NF_TYPE_WATCHER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_PTR_ARRAY);
  neighbors_signal = g_signal_new ("neighbors-changed", NF_TYPE_WATCHER, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
  outdated_signal = g_signal_new ("outdated", NF_TYPE_WATCHER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
nf_watcher_init (NfWatcher *self)
{
  static const NfWorkerFuncs funcs = { prepare, work, finish, (GDestroyNotify) nf_refresh_free };

  self->worker = nf_worker_new (&funcs, self);
  self->monitors = nf_path_table_new (g_object_unref);
  self->facts = nf_file_facts_new ();
  self->touched = nf_path_table_new (NULL);
  self->new_images = g_ptr_array_new_null_terminated (0, g_free, TRUE);
}
