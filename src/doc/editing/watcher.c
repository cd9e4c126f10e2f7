#include "doc/editing/watcher.h"

#include "doc/editing/edit-list.h"
#include "doc/editing/worker.h"
#include "doc/error.h"
#include "doc/formats/format.h"
#include "doc/open.h"
#include "doc/path.h"

/* A program that saves in several steps has usually finished after this much silence. */
#define QUIET_MS 120

struct _NfWatcher
{
  GObject parent_instance;

  NfDocument *document;
  NfWorker *worker;
  char *document_path;
  GHashTable *monitors; /* folder → GFileMonitor; a folder's outlasts any save by rename */
  GHashTable *watched;  /* the paths whose events matter */
  GHashTable *touched;  /* those that have had one since the last pass */
  GHashTable *catalogs; /* path → Catalog; replaced whole, since a worker reads it */
  guint quiet_timer;
};

G_DEFINE_FINAL_TYPE (NfWatcher, nf_watcher, G_TYPE_OBJECT)

static guint reloaded_signal;
static guint outdated_signal;

/* What a file with frames and slices of its own held when it was last read. */
typedef struct
{
  int n_frames;
  GPtrArray *slices;
} Catalog;

typedef struct
{
  NfProject *project;
  GHashTable *touched, *old_catalogs;

  GHashTable *watched, *folders, *catalogs;
  GPtrArray *new_slices;
  GBytes *contents; /* of the document's file, if that was touched */
  gboolean loaded, reloaded;
} Pass;

static GHashTable *
new_path_table (GDestroyNotify free_value)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_value);
}

static void
free_catalog (gpointer data)
{
  g_ptr_array_unref (((Catalog *) data)->slices);
  g_free (data);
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

static gboolean
read_catalog (const char *path, Catalog *catalog)
{
  g_autoptr (NfInput) input = nf_format_open (path, NULL);
  g_autoptr (NfProject) project = NULL;

  if (input == NULL || input->format->count_frames == NULL)
    return FALSE;
  project = nf_open ((const char *const[]){ path, NULL }, NULL, NULL);
  if (project != NULL)
    *catalog = (Catalog){ input->format->count_frames (input), g_ptr_array_ref (project->slices) };
  return project != NULL;
}

static void
update_catalog (Pass *pass, const char *path, gboolean touched)
{
  const NfFormat *format = nf_format_for_name (path);
  const Catalog *old = g_hash_table_lookup (pass->old_catalogs, path);
  Catalog catalog;

  if (format == NULL || format->count_frames == NULL ||
      g_hash_table_contains (pass->catalogs, path))
    return;
  if ((old != NULL && !touched) || !read_catalog (path, &catalog))
    {
      if (old == NULL)
        return;
      catalog = (Catalog){ old->n_frames, g_ptr_array_ref (old->slices) };
    }
  g_hash_table_insert (pass->catalogs, g_strdup (path), g_memdup2 (&catalog, sizeof catalog));
  pass->loaded |= old == NULL || old->n_frames != catalog.n_frames;

  for (guint i = 0; old != NULL && old->slices != catalog.slices && i < catalog.slices->len; i++)
    {
      const NfDocSlice *slice = catalog.slices->pdata[i];

      if (!nf_doc_slice_is_whole (slice) && nf_slices_find_name (old->slices, slice->name) < 0)
        g_ptr_array_add (pass->new_slices, nf_doc_slice_ref (slice));
    }
}

static void
update_image (Pass *pass, const NfSource *source)
{
  NfLibrary *library = pass->project->library;
  const gboolean touched = watch (pass, source->path);
  g_autoptr (GError) error = NULL;
  g_autoptr (NfImage) image = nf_library_peek (library, source, &error);

  if (image == NULL && error == NULL)
    pass->loaded |= nf_library_reload (library, source);
  else if (touched)
    pass->reloaded |= nf_library_reload (library, source);
  update_catalog (pass, source->path, touched);
}

static void
work (gpointer job, GCancellable *cancellable)
{
  Pass *pass = job;
  g_autoptr (GPtrArray) sources = nf_slices_sources (pass->project->slices);

  for (guint i = 0; i < sources->len && !g_cancellable_is_cancelled (cancellable); i++)
    if (((const NfSource *) sources->pdata[i])->path != NULL)
      update_image (pass, sources->pdata[i]);
  if (pass->project->path != NULL && watch (pass, pass->project->path))
    pass->contents = nf_path_read (pass->project->path, NF_MAX_TEXT_MIB, NULL);
}

static gpointer
prepare (gpointer owner)
{
  NfWatcher *self = owner;
  Pass *pass = g_new0 (Pass, 1);
  g_autoptr (GPtrArray) sources = nf_slices_sources (nf_document_get_slices (self->document));

  pass->project = nf_project_copy (nf_document_get_project (self->document));
  pass->touched = g_steal_pointer (&self->touched);
  self->touched = new_path_table (NULL);
  pass->old_catalogs = g_hash_table_ref (self->catalogs);
  pass->watched = new_path_table (NULL);
  pass->folders = new_path_table (NULL);
  pass->catalogs = new_path_table (free_catalog);
  pass->new_slices = nf_slices_new ();

  /* An image that is not watched would go stale, so undoing its removal must read it afresh. */
  nf_library_keep_only (pass->project->library, sources);
  return pass;
}

static void
free_pass (gpointer job)
{
  Pass *pass = job;
  GHashTable *const tables[] = { pass->touched, pass->old_catalogs, pass->watched, pass->folders,
                                 pass->catalogs };

  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    g_hash_table_unref (tables[i]);
  nf_project_free (pass->project);
  g_ptr_array_unref (pass->new_slices);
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
  GFileMonitor *monitor;

  if (g_hash_table_contains (self->monitors, folder))
    return;
  monitor = g_file_monitor_directory (file, G_FILE_MONITOR_WATCH_MOVES, NULL, NULL);
  if (monitor == NULL)
    return;
  g_signal_connect_object (monitor, "changed", G_CALLBACK (on_file_event), self, G_CONNECT_SWAPPED);
  g_hash_table_insert (self->monitors, g_strdup (folder), monitor);
}

static gboolean
is_outdated (NfWatcher *self, const Pass *pass)
{
  const NfProject *project = nf_document_get_project (self->document);

  return pass->contents != NULL && project->contents == pass->project->contents &&
         (project->contents == NULL || !g_bytes_equal (pass->contents, project->contents));
}

static void
finish (gpointer owner, gpointer job)
{
  g_autoptr (NfWatcher) self = g_object_ref (owner);
  const Pass *pass = job;

  g_hash_table_unref (self->watched);
  self->watched = g_hash_table_ref (pass->watched);
  g_hash_table_unref (self->catalogs);
  self->catalogs = g_hash_table_ref (pass->catalogs);
  g_hash_table_foreach_remove (self->monitors, is_unwanted, pass->folders);
  g_hash_table_foreach (pass->folders, monitor_folder, self);

  if (pass->loaded || pass->reloaded)
    nf_document_announce_art (self->document);
  if (pass->new_slices->len > 0)
    nf_edit_add (self->document, pass->new_slices, FALSE, NULL);
  if (pass->reloaded || pass->new_slices->len > 0)
    g_signal_emit (self, reloaded_signal, 0);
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

int
nf_watcher_count_frames (NfWatcher *self, const NfSource *source)
{
  const Catalog *catalog = source->path ? g_hash_table_lookup (self->catalogs, source->path) : NULL;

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
  nf_worker_free (self->worker);
  g_hash_table_unref (self->monitors);
  g_hash_table_unref (self->watched);
  g_hash_table_unref (self->touched);
  g_hash_table_unref (self->catalogs);
  g_free (self->document_path);
  g_object_unref (self->document);

  G_OBJECT_CLASS (nf_watcher_parent_class)->finalize (object);
}

static void
nf_watcher_class_init (NfWatcherClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nf_watcher_finalize;

  reloaded_signal = g_signal_new ("reloaded", NF_TYPE_WATCHER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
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
  self->catalogs = new_path_table (free_catalog);
}
