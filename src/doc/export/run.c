#include "doc/export/run.h"

#include <errno.h>
#include <glib/gi18n.h>

#include "doc/base/path.h"
#include "doc/export/back.h"
#include "doc/export/policy.h"
#include "doc/files/transaction.h"
#include "doc/formats/interface/format.h"
#include "doc/project-io/reading.h"

/* What one review gathers. */
typedef struct
{
  GHashTable *folders; /* path → its records, as they will be */
  GHashTable *pending; /* path → the NfOutputFile that goes there */
  GHashTable *input_ids;
  NfFileSet *records;
  NfFileSet *removals;
} Changes;

static Changes
new_changes (void)
{
  return (Changes){ g_hash_table_new_full (g_str_hash, g_str_equal, NULL,
                                           (GDestroyNotify) g_ptr_array_unref),
                    g_hash_table_new (g_str_hash, g_str_equal), nf_file_ids_new (NULL),
                    nf_file_set_new (), nf_file_set_new () };
}

static void
clear_changes (Changes *changes)
{
  g_hash_table_unref (changes->folders);
  g_hash_table_unref (changes->pending);
  g_hash_table_unref (changes->input_ids);
  nf_file_set_free (changes->records);
  nf_file_set_free (changes->removals);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Changes, clear_changes)

NfExportRun *
nf_export_run_new (void)
{
  NfExportRun *self = g_atomic_rc_box_new (NfExportRun);

  *self = (NfExportRun){
    .exports = g_ptr_array_new_with_free_func ((GDestroyNotify) nf_export_free),
    .written = g_ptr_array_new_with_free_func (g_free),
    .removed = g_ptr_array_new_with_free_func (g_free),
    .updates = g_ptr_array_new (),
    .replacements = g_ptr_array_new (),
    .projects = g_ptr_array_new_with_free_func ((GDestroyNotify) nf_project_free),
    .presets = nf_export_presets_new (),
    .approved = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
  };
  return self;
}

static void
clear_run (gpointer data)
{
  NfExportRun *self = data;
  GPtrArray *const arrays[] = { self->exports,      self->written,  self->removed, self->updates,
                                self->replacements, self->projects, self->presets };

  for (gsize i = 0; i < G_N_ELEMENTS (arrays); i++)
    g_ptr_array_unref (arrays[i]);
  g_hash_table_unref (self->approved);
}

void
nf_export_run_unref (NfExportRun *self)
{
  g_atomic_rc_box_release_full (self, clear_run);
}

void
nf_export_run_add (NfExportRun *self, const NfProject *project, const GPtrArray *presets)
{
  for (guint i = 0; i < presets->len; i++)
    {
      g_ptr_array_add (self->projects, nf_project_copy (project));
      g_ptr_array_add (self->presets, nf_export_preset_ref (presets->pdata[i]));
    }
}

static gboolean
updates_in_place (const NfExport *export, const char *path)
{
  for (guint i = 0; i < export->output->files->len; i++)
    {
      const NfOutputFile *file = export->output->files->pdata[i];

      if (file->may_update && nf_is_same_file (file->path, path))
        return TRUE;
    }
  return FALSE;
}

/* A saved document is the user's choice of what to keep, and an origin that is updated in place
 * still has all that was not read. */
static GPtrArray *
list_losses (const NfExport *export)
{
  const NfProject *project = export->project;
  GPtrArray *losses = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; project->path == NULL && i < project->inputs->len; i++)
    {
      const GPtrArray *own = g_hash_table_lookup (project->losses, project->inputs->pdata[i]);

      if (own != NULL && !updates_in_place (export, project->inputs->pdata[i]))
        nf_strings_extend (losses, own);
    }
  return nf_strings_extend (losses, export->losses);
}

static gboolean
check_strict (const NfExport *export, GError **error)
{
  g_autoptr (GPtrArray) all = export->preset->strict ? list_losses (export) : NULL;
  g_autoptr (GString) losses = g_string_new (NULL);

  if (all == NULL || all->len == 0)
    return TRUE;
  for (guint i = 0; i < all->len; i++)
    g_string_append_printf (losses, "%s%s", i > 0 ? "; " : "", (const char *) all->pdata[i]);
  /* Translators: %s is a list of what would be lost. */
  nf_fail (error, NF_ERROR_UNSUPPORTED, _ ("nothing was written, because the export is strict: %s"),
           losses->str);
  return nf_fail_in_project (error, export->project);
}

/* Exports of one run may share a file, but must agree on what it holds. */
static gboolean
queue_file (
  NfExportRun *self, Changes *changes, NfOutputFile *file, NfVerdict verdict, GError **error)
{
  const gboolean is_approved = g_hash_table_contains (self->approved, file->path);
  const NfOutputFile *earlier = g_hash_table_lookup (changes->pending, file->path);

  if (earlier != NULL && verdict == NF_VERDICT_CURRENT)
    return TRUE;
  if (earlier != NULL && (!file->may_update || verdict == NF_VERDICT_FOREIGN))
    {
      nf_fail (error, NF_ERROR_CONFLICT, _ ("two different files would have this name"));
      return nf_fail_in (error, file->path);
    }
  if (verdict == NF_VERDICT_FOREIGN && !is_approved && !self->force)
    g_ptr_array_add (self->replacements, file);
  if (verdict == NF_VERDICT_SHARED && !is_approved && self->asks_to_update &&
      (earlier == NULL || !earlier->is_changed))
    g_ptr_array_add (self->updates, file);
  file->is_changed = verdict != NF_VERDICT_CURRENT;
  g_hash_table_insert (changes->pending, file->path, file);
  return TRUE;
}

/* Whether `record` has nothing left to say, now that `heir` claims its files. */
static gboolean
is_superseded (const NfExportRecord *record, const NfExport *heir)
{
  if (record->target == NULL ||
      !(record->has_lapsed ||
        (heir->record->document != NULL && nf_export_record_passes_to (record, heir->record))))
    return FALSE;
  for (guint i = 0; i < record->claims->len; i++)
    {
      const NfClaim *claim = record->claims->pdata[i];
      g_autofree char *path = nf_export_path (heir, claim->name, "");

      if (nf_export_record_find (heir->record, claim->name, claim->part) == NULL &&
          g_file_test (path, G_FILE_TEST_EXISTS))
        return FALSE;
    }
  return TRUE;
}

/* An export that finds an engine's files already right leaves no trace. */
static gboolean
is_worth_recording (const NfExport *export)
{
  for (guint i = 0; i < export->output->files->len; i++)
    {
      const NfOutputFile *file = export->output->files->pdata[i];

      if (file->is_changed || !file->may_update)
        return TRUE;
    }
  for (guint i = 0; i < export->records->len; i++)
    if (((const NfExportRecord *) export->records->pdata[i])->claims->len > 0)
      return TRUE;
  return FALSE;
}

static gboolean
queue_record (Changes *changes, NfExport *export, GError **error)
{
  const char *path = export->record->path;
  g_autoptr (GBytes) old = nf_export_read (export, path);
  g_autoptr (GBytes) text = g_string_free_to_bytes (nf_export_record_print (export->record));
  g_autofree char *old_digest = old != NULL ? nf_digest_contents (old) : NULL;
  g_autofree char *digest = nf_digest_contents (text);

  if (g_file_test (path, G_FILE_TEST_IS_SYMLINK))
    return nf_fail_errno (error, path, ELOOP);
  if (!is_worth_recording (export))
    return TRUE;
  if (g_strcmp0 (old_digest, digest) != 0)
    nf_file_set_add_bytes (changes->records, path, text)->is_changed = TRUE;
  g_ptr_array_remove (export->records,
                      nf_export_records_find_previous (export->records, export->record));
  for (guint i = export->records->len; i > 0; i--)
    if (is_superseded (export->records->pdata[i - 1], export))
      {
        nf_file_set_add_removal (changes->records,
                                 ((const NfExportRecord *) export->records->pdata[i - 1])->path);
        g_ptr_array_remove_index (export->records, i - 1);
      }
  g_ptr_array_add (export->records, g_steal_pointer (&export->record));
  return TRUE;
}

static gboolean
review_export (NfExportRun *self,
               Changes *changes,
               const NfProject *project,
               const NfExportPreset *preset,
               GError **error)
{
  g_autofree NfVerdict *verdicts = NULL;
  NfExport *export;

  if (!g_hash_table_contains (changes->folders, preset->folder))
    g_hash_table_insert (changes->folders, preset->folder, nf_export_records_read (preset->folder));
  export =
    nf_export_new_after (project, preset, g_hash_table_lookup (changes->folders, preset->folder),
                         changes->pending, changes->input_ids, self->asks_to_update, error);
  if (export == NULL)
    return FALSE;
  g_ptr_array_add (self->exports, export);
  verdicts = check_strict (export, error) ? nf_export_judge (export, error) : NULL;
  for (guint i = 0; verdicts != NULL && i < export->output->files->len; i++)
    if (!queue_file (self, changes, export->output->files->pdata[i], verdicts[i], error))
      return FALSE;
  if (verdicts == NULL)
    return FALSE;
  nf_export_find_stale (export, changes->removals);
  for (guint i = 0; i < export->removed_parts->len; i++)
    g_ptr_array_add (self->removed, g_strdup (export->removed_parts->pdata[i]));
  return queue_record (changes, export, error);
}

/* Returns what is to be done, in order. */
static GPtrArray *
review (NfExportRun *self, Changes *changes, GError **error)
{
  GPtrArray *const results[] = { self->updates, self->replacements, self->written, self->removed,
                                 self->exports };
  g_autoptr (GPtrArray) files = g_ptr_array_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (results); i++)
    g_ptr_array_set_size (results[i], 0);
  for (guint i = 0; i < self->projects->len; i++)
    {
      g_autoptr (GPtrArray) inputs = nf_project_list_files (self->projects->pdata[i]);

      nf_file_ids_add (changes->input_ids, inputs);
    }
  for (guint i = 0; i < self->presets->len; i++)
    if (!review_export (self, changes, self->projects->pdata[i], self->presets->pdata[i], error))
      {
        /* No consent would help. */
        g_ptr_array_set_size (self->updates, 0);
        g_ptr_array_set_size (self->replacements, 0);
        return NULL;
      }

  for (guint i = 0; i < self->exports->len; i++)
    {
      const GPtrArray *own = ((const NfExport *) self->exports->pdata[i])->output->files;

      for (NfOutputFile **file = (NfOutputFile **) own->pdata;
           file < (NfOutputFile **) own->pdata + own->len; file++)
        if ((*file)->is_changed && g_hash_table_lookup (changes->pending, (*file)->path) == *file)
          {
            g_ptr_array_add (files, *file);
            g_ptr_array_add (self->written, g_strdup ((*file)->path));
          }
    }
  for (guint i = 0; i < changes->removals->files->len; i++)
    {
      NfOutputFile *file = changes->removals->files->pdata[i];
      const NfOutputFile *wanted = g_hash_table_lookup (changes->pending, file->path);

      if (wanted != NULL)
        continue;
      g_hash_table_insert (changes->pending, file->path, file);
      g_ptr_array_add (files, file);
      g_ptr_array_add (self->removed, nf_path_display (file->path));
    }
  g_ptr_array_extend (files, changes->records->files, NULL, NULL);
  return g_steal_pointer (&files);
}

gboolean
nf_export_run_review (NfExportRun *self, GError **error)
{
  g_auto (Changes) changes = new_changes ();
  g_autoptr (GPtrArray) files = review (self, &changes, error);

  return files != NULL;
}

gboolean
nf_export_run_needs_consent (const NfExportRun *self)
{
  return self->updates->len + self->replacements->len > 0;
}

static void
approve (gpointer file, gpointer approved)
{
  g_hash_table_add (approved, g_strdup (((const NfOutputFile *) file)->path));
}

void
nf_export_run_approve (NfExportRun *self)
{
  g_ptr_array_foreach (self->updates, approve, self->approved);
  g_ptr_array_foreach (self->replacements, approve, self->approved);
}

static gboolean
check_consent (const NfExportRun *self, GError **error)
{
  const GPtrArray *files = self->replacements->len > 0 ? self->replacements : self->updates;
  const NfOutputFile *first = files->len > 0 ? files->pdata[0] : NULL;

  if (first == NULL)
    return TRUE;
  if (first->obstacle != NULL)
    nf_fail (error, NF_ERROR_CONFLICT, "%s", first->obstacle);
  else if (files->len == 1)
    nf_fail (error, NF_ERROR_CONFLICT, _ ("this export did not write the file that is there"));
  else
    nf_fail (
      error, NF_ERROR_CONFLICT,
      ngettext (
        "this export did not write the file that is there, or %u other that it would replace",
        "this export did not write the file that is there, or %u others that it would replace",
        files->len - 1),
      files->len - 1);
  return nf_fail_in (error, first->path);
}

/* An engine's files for an image that is used in place are beside that image. */
static void
list_folders (const NfProject *project, const NfExportPreset *preset, GTree *folders)
{
  const NfFormat *format = nf_export_check_preset (preset, NULL);
  g_autoptr (GPtrArray) sources = nf_slices_sources (project->state->slices);
  g_autoptr (GPtrArray) origins = nf_slices_origins (project->state->slices);

  if (format != NULL)
    g_tree_insert (folders, nf_path_real (preset->folder), NULL);
  for (guint i = 0; format != NULL && format->atlas != NULL && i < origins->len; i++)
    {
      const char *path = ((const NfOrigin *) origins->pdata[i])->path;
      g_autofree char *folder = g_path_get_dirname (path);

      if (nf_export_reaches_origin (preset, path) && g_file_test (path, G_FILE_TEST_EXISTS))
        g_tree_insert (folders, nf_path_real (folder), NULL);
    }
  for (guint i = 0; format != NULL && format->reaches != NULL && i < sources->len; i++)
    {
      const char *path = ((const NfImageSource *) sources->pdata[i])->path;
      g_autofree char *folder = path != NULL ? g_path_get_dirname (path) : NULL;

      if (path != NULL && format->reaches (preset->folder, path))
        g_tree_insert (folders, nf_path_real (folder), NULL);
    }
}

static gboolean
record_origins (const NfExport *export, GError **error)
{
  g_autoptr (GPtrArray) updated = g_ptr_array_new ();

  for (guint i = 0; i < export->output->files->len; i++)
    {
      const NfOutputFile *file = export->output->files->pdata[i];

      if (file->is_changed && file->may_update)
        g_ptr_array_add (updated, file->path);
    }
  return updated->len == 0 || nf_record_exported_origins (export->project, updated, error);
}

gboolean
nf_export_run_commit (NfExportRun *self, GCancellable *cancellable, GError **error)
{
  g_autoptr (NfTransaction) turns = nf_transaction_new ();
  g_autoptr (GTree) folders =
    g_tree_new_full ((GCompareDataFunc) (GCallback) strcmp, NULL, g_free, NULL);
  g_auto (Changes) changes = new_changes ();
  g_autoptr (GPtrArray) files = NULL;

  for (guint i = 0; i < self->presets->len; i++)
    {
      nf_project_load_images (self->projects->pdata[i]);
      list_folders (self->projects->pdata[i], self->presets->pdata[i], folders);
    }
  for (GTreeNode *node = g_tree_node_first (folders); node != NULL; node = g_tree_node_next (node))
    if (!nf_transaction_take_turn (turns, g_tree_node_key (node), cancellable, error))
      return FALSE;
  files = review (self, &changes, error);
  if (files == NULL || !check_consent (self, error) ||
      !nf_file_set_commit (&(NfFileSet){ files }, NULL, error))
    return FALSE;
  for (guint i = 0; i < self->exports->len; i++)
    if (!record_origins (self->exports->pdata[i], error))
      return FALSE;
  return TRUE;
}
