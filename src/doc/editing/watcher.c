#include "doc/editing/watcher.h"

#include "doc/base/error.h"
#include "doc/editing/catalog.h"
#include "doc/editing/worker.h"

#include "doc/base/path.h"

/* A program that saves in several steps has usually finished after this much silence. */
#define QUIET_MS 120

/* A file that still cannot be read after this long is damaged, and not just half written. */
#define PATIENCE_MS 2000

struct _NfWatcher
{
  GObject parent_instance;

  NfDocument *document;
  NfWorker *worker;
  char *document_path;
  NfProjectFolder folder;
  GHashTable *monitors; /* folder → GFileMonitor; a folder's outlasts any save by rename */
  GHashTable *watched;  /* the paths whose events matter */
  GHashTable *touched;  /* those that have had one since the last pass */
  GHashTable *catalogs; /* path → NfCatalog; replaced whole, since a worker reads it */
  guint quiet_timer;
  GError *damage;
  guint patience_timer;
};

G_DEFINE_FINAL_TYPE (NfWatcher, nf_watcher, G_TYPE_OBJECT)

static guint reloaded_signal;
static guint outdated_signal;
static guint damage_signal;
static guint failed_signal;

typedef struct
{
  NfProject *project;
  GHashTable *touched, *old_catalogs;

  GHashTable *watched, *folders, *catalogs;
  NfCatalogNews news;
  GHashTable *damaged; /* paths */
  GError *damage;      /* of the first of them */
  GBytes *contents;    /* of the document's file, if that was touched */
  gboolean is_deleted;
  gboolean loaded;   /* something was read for the first time */
  gboolean reloaded; /* art has changed on disk */
} Pass;

static GHashTable *
new_path_table (GDestroyNotify free_value)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_value);
}

/* Notes `path` and the file that it links to, and returns whether either has been touched. */
static gboolean
watch (Pass *pass, const char *path)
{
  g_autofree char *real = nf_path_real (path);
  const char *const spellings[] = { path, real };
  gboolean touched = FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      char *folder = g_path_get_dirname (spellings[i]);

      touched |= g_hash_table_contains (pass->touched, spellings[i]) ||
                 g_hash_table_contains (pass->touched, folder);
      g_hash_table_add (pass->watched, g_strdup (spellings[i]));
      g_hash_table_add (pass->watched, g_strdup (folder));
      g_hash_table_add (pass->folders, folder);
    }
  return touched;
}

static void
update_catalog (Pass *pass, const char *path, gboolean touched)
{
  NfCatalog *old = g_hash_table_lookup (pass->old_catalogs, path);
  NfCatalog *catalog;

  if (g_hash_table_contains (pass->catalogs, path))
    return;
  catalog = old == NULL || touched ? nf_catalog_read (path) : NULL;
  if (catalog == NULL && old == NULL)
    return;
  if (catalog == NULL)
    catalog = nf_catalog_ref (old);
  else if (old != NULL)
    nf_catalog_compare (old, catalog, pass->project->cache, &pass->news);
  pass->loaded |= old == NULL || old->n_frames != catalog->n_frames;
  g_hash_table_insert (pass->catalogs, g_strdup (path), catalog);
}

static void
update_image (Pass *pass, const NfImageSource *source)
{
  NfImageCache *cache = pass->project->cache;
  const gboolean touched = source->path != NULL ? watch (pass, source->path) : pass->reloaded;
  g_autoptr (GError) error = NULL;
  g_autoptr (GError) damage = NULL;
  g_autoptr (NfImage) image = nf_image_cache_peek (cache, source, &error);

  if (image == NULL && error == NULL)
    pass->loaded |= nf_image_cache_reload (cache, source, NULL);
  else if (touched)
    pass->reloaded |= nf_image_cache_reload (cache, source, &damage);
  if (damage != NULL)
    g_hash_table_add (pass->damaged, g_strdup (source->path));
  if (pass->damage == NULL)
    pass->damage = g_steal_pointer (&damage);
  if (source->path != NULL)
    update_catalog (pass, source->path, touched);
}

static void
work (gpointer job, GCancellable *cancellable)
{
  Pass *pass = job;
  g_autoptr (GPtrArray) sources = nf_slices_all_sources (pass->project->state->slices);

  for (guint i = 0; i < sources->len && !g_cancellable_is_cancelled (cancellable); i++)
    if (((const NfImageSource *) sources->pdata[i])->pixels == NULL)
      update_image (pass, sources->pdata[i]);
  if (pass->project->path != NULL && watch (pass, pass->project->path))
    {
      pass->contents = nf_path_read (pass->project->path, NF_MAX_TEXT_MIB, NULL);
      pass->is_deleted = !g_file_test (pass->project->path, G_FILE_TEST_EXISTS);
    }
}

static gpointer
prepare (gpointer owner)
{
  NfWatcher *self = owner;
  Pass *pass = g_new0 (Pass, 1);
  g_autoptr (GPtrArray) sources = NULL;

  nf_project_folder_follow (&self->folder, self->document);
  sources = nf_slices_all_sources (nf_document_get_slices (self->document));
  pass->project = nf_project_copy (nf_document_get_project (self->document));
  pass->touched = g_steal_pointer (&self->touched);
  self->touched = new_path_table (NULL);
  pass->old_catalogs = g_hash_table_ref (self->catalogs);
  pass->watched = new_path_table (NULL);
  pass->folders = new_path_table (NULL);
  pass->catalogs = new_path_table ((GDestroyNotify) nf_catalog_unref);
  pass->damaged = new_path_table (NULL);
  pass->news = nf_catalog_news_new ();

  /* An image that is not watched would go stale, so undoing its removal must read it afresh. */
  nf_image_cache_keep_only (pass->project->cache, sources);
  return pass;
}

static void
free_pass (gpointer job)
{
  Pass *pass = job;
  GHashTable *const tables[] = { pass->touched, pass->old_catalogs, pass->watched,
                                 pass->folders, pass->catalogs,     pass->damaged };

  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    g_hash_table_unref (tables[i]);
  nf_project_free (pass->project);
  nf_catalog_news_clear (&pass->news);
  g_clear_error (&pass->damage);
  g_clear_pointer (&pass->contents, g_bytes_unref);
  g_free (pass);
}

static gboolean
on_quiet (gpointer data)
{
  NfWatcher *self = data;

  self->quiet_timer = 0;
  nf_worker_request (self->worker, 0);
  return G_SOURCE_REMOVE;
}

static void
on_file_event (NfWatcher *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
  GFile *const files[] = { file, other };

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    if (files[i] != NULL && g_hash_table_contains (self->watched, g_file_peek_path (files[i])))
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
}

/* If we saved during the pass, what it read is out of date. */
static gboolean
is_outdated (NfWatcher *self, const Pass *pass)
{
  const NfProject *project = nf_document_get_project (self->document);

  return pass->contents != NULL && project->contents == pass->project->contents &&
         (project->contents == NULL || !g_bytes_equal (pass->contents, project->contents));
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
note_damage (NfWatcher *self, Pass *pass)
{
  const gboolean was_damaged = self->damage != NULL;
  GHashTableIter iter;
  gpointer path;

  for (g_hash_table_iter_init (&iter, pass->damaged); g_hash_table_iter_next (&iter, &path, NULL);)
    g_hash_table_add (self->touched, g_strdup (path));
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
  Pass *pass = job;
  gboolean has_followed;

  g_hash_table_unref (self->watched);
  self->watched = g_hash_table_ref (pass->watched);
  g_hash_table_unref (self->catalogs);
  self->catalogs = g_hash_table_ref (pass->catalogs);
  g_hash_table_foreach_remove (self->monitors, is_unwanted, pass->folders);
  g_hash_table_foreach (pass->folders, monitor_folder, self);

  if (pass->loaded || pass->reloaded)
    nf_document_announce_art (self->document);
  note_damage (self, pass);
  has_followed = nf_catalog_news_apply (&pass->news, self->document);
  if (pass->reloaded || has_followed)
    g_signal_emit (self, reloaded_signal, 0);
  /* The copy in memory is now the only one. */
  if (pass->is_deleted &&
      nf_document_get_project (self->document)->contents == pass->project->contents)
    nf_document_mark_unsaved (self->document);
  if (is_outdated (self, pass))
    g_signal_emit (self, outdated_signal, 0);
}

static void
on_document_changed (NfWatcher *self, NfChange change)
{
  const char *path = nf_document_get_project (self->document)->path;

  if (!(change & NF_CHANGE_LIST) && g_strcmp0 (path, self->document_path) == 0)
    return;
  g_free (self->document_path);
  self->document_path = g_strdup (path);
  nf_worker_request (self->worker, 0);
}

NfWatcher *
nf_watcher_new (NfDocument *document)
{
  NfWatcher *self = g_object_new (NF_TYPE_WATCHER, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  on_document_changed (self, NF_CHANGE_ALL);
  return self;
}

NfProjectFolder *
nf_watcher_get_folder (NfWatcher *self)
{
  return &self->folder;
}

int
nf_watcher_count_frames (NfWatcher *self, const NfImageSource *source)
{
  const NfCatalog *catalog =
    source->path ? g_hash_table_lookup (self->catalogs, source->path) : NULL;

  return catalog != NULL ? catalog->n_frames : 1;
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
  g_hash_table_unref (self->watched);
  g_hash_table_unref (self->touched);
  g_hash_table_unref (self->catalogs);
  g_free (self->document_path);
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
  outdated_signal = g_signal_new ("outdated", NF_TYPE_WATCHER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
nf_watcher_init (NfWatcher *self)
{
  static const NfWorkerFuncs funcs = { prepare, work, finish, free_pass };

  self->worker = nf_worker_new (&funcs, self);
  self->monitors = new_path_table (g_object_unref);
  self->watched = new_path_table (NULL);
  self->touched = new_path_table (NULL);
  self->catalogs = new_path_table ((GDestroyNotify) nf_catalog_unref);
}
