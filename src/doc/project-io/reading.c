#include "doc/project-io/reading.h"

#include "doc/base/path.h"
#include "doc/project-io/open-file.h"
#include "doc/project-io/origin-record.h"

NfReading *
nf_reading_new (const char *path, NfImageCache *cache)
{
  const NfOpenOptions options = { .skip_detection = TRUE, .skip_linked = TRUE, .cache = cache };
  NfReading *self = g_atomic_rc_box_new (NfReading);

  *self = (NfReading){ .path = g_strdup (path),
                       .slices = g_hash_table_new (g_str_hash, g_str_equal),
                       .borderless = g_hash_table_new (NULL, NULL),
                       .record = nf_origin_record_read (path) };
  if (nf_path_exists (path))
    self->project = nf_open_file (path, &options, self->borderless, &self->error);
  for (guint i = 0; self->project != NULL && i < self->project->state->slices->len; i++)
    {
      NfSliceEntry *slice = self->project->state->slices->pdata[i];

      if (slice->tie == NULL || !g_str_equal (slice->tie->origin->path, path))
        {
          /* It has become a plain image, which says nothing, as if it were gone. */
          g_hash_table_remove_all (self->slices);
          g_clear_pointer (&self->project, nf_project_free);
        }
      else
        g_hash_table_insert (self->slices, slice->name, slice);
    }
  return self;
}

NfReading *
nf_reading_ref (const NfReading *self)
{
  return g_atomic_rc_box_acquire ((NfReading *) self);
}

static void
clear_reading (gpointer data)
{
  NfReading *self = data;

  g_free (self->path);
  g_clear_pointer (&self->project, nf_project_free);
  g_clear_error (&self->error);
  g_hash_table_unref (self->slices);
  g_hash_table_unref (self->borderless);
  g_hash_table_unref (self->record);
}

void
nf_reading_unref (NfReading *self)
{
  g_atomic_rc_box_release_full (self, clear_reading);
}

GHashTable *
nf_readings_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) nf_reading_unref);
}

/* Reading the origin back gives the values as its format keeps them, whatever was lost on the way.
 * Returns whether there was anything to note. */
static gboolean
note_slice (const NfReading *self,
            const NfSliceEntry *slice,
            GHashTable *known,
            const char *document)
{
  const NfTie *tie = slice->tie;
  const gboolean is_tied = tie != NULL && g_str_equal (tie->origin->path, self->path);
  const NfSliceEntry *there = is_tied ? g_hash_table_lookup (self->slices, tie->name) : NULL;
  NfValueSet changed = there != NULL ? nf_values_compare (tie->was, there->tie->was) : 0;

  if (g_hash_table_contains (self->borderless, there))
    changed &= ~NF_BORDER_VALUES;
  if (changed != 0)
    nf_origin_record_add (self->record, document, tie->name, there->tie->was, changed,
                          tie->exports);

  there = g_hash_table_lookup (self->slices, slice->name);
  if (there == NULL || g_hash_table_contains (known, slice->name) ||
      (is_tied && g_str_equal (tie->name, slice->name)))
    return changed != 0;
  nf_origin_record_add (self->record, document, slice->name, there->tie->was, NF_ALL_VALUES, 0)
    ->is_added = TRUE;
  return TRUE;
}

static gboolean
is_absent (gpointer name, gpointer written, gpointer slices)
{
  return !g_hash_table_contains (slices, name);
}

static void
record_origin (const NfProject *project, const NfOrigin *origin, NfFileSet *output)
{
  g_autoptr (NfReading) reading = nf_reading_new (origin->path, project->cache);
  g_autoptr (GHashTable) known = nf_origin_index_names (origin);
  g_autofree char *document = nf_project_find_real_path (project);
  g_autofree char *path = nf_origin_record_get_path (origin->path);
  gboolean is_changed = FALSE;

  /* A link with the record's name could lead anywhere. */
  if (reading->project == NULL || g_file_test (path, G_FILE_TEST_IS_SYMLINK))
    return;
  for (guint i = 0; i < project->state->slices->len; i++)
    is_changed |= note_slice (reading, project->state->slices->pdata[i], known, document);
  is_changed |= g_hash_table_foreach_remove (reading->record, is_absent, reading->slices) > 0;
  if (is_changed)
    nf_file_set_add_text (output, path, nf_origin_record_print (reading->record, origin->path));
}

GHashTable *
nf_find_slices_in_origins (const NfProject *project)
{
  g_autoptr (GHashTable) readings = nf_readings_new ();
  GHashTable *ids = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < project->state->slices->len; i++)
    {
      const NfSliceEntry *slice = project->state->slices->pdata[i];
      char *path = slice->tie != NULL ? slice->tie->origin->path : NULL;
      const NfSliceEntry *there;

      if (path == NULL)
        continue;
      if (!g_hash_table_contains (readings, path))
        g_hash_table_insert (readings, path, nf_reading_new (path, project->cache));
      there = g_hash_table_lookup (
        ((const NfReading *) g_hash_table_lookup (readings, path))->slices, slice->name);
      if (there != NULL && nf_image_source_equal (there->source, slice->source) &&
          nf_slice_compare_values (&there->settings, &slice->settings) == 0)
        g_hash_table_add (ids, GUINT_TO_POINTER (slice->id));
    }
  return ids;
}

gboolean
nf_record_exported_origins (const NfProject *project, const GPtrArray *written, GError **error)
{
  g_autoptr (GPtrArray) origins = nf_slices_origins (project->state->slices);
  g_autoptr (GHashTable) written_ids = nf_file_ids_new (origins->len > 0 ? written : NULL);
  g_autoptr (NfFileSet) output = nf_file_set_new ();

  for (guint i = 0; i < origins->len; i++)
    if (nf_file_ids_contain (written_ids, ((const NfOrigin *) origins->pdata[i])->path))
      record_origin (project, origins->pdata[i], output);
  return output->files->len == 0 || nf_file_set_commit (output, NULL, error);
}
