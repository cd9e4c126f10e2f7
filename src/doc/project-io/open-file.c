#include "doc/project-io/open-file.h"

#include <glib/gi18n.h>

#include "doc/base/path.h"
#include "doc/base/text.h"
#include "doc/formats/registry.h"
#include "doc/project-io/origin-record.h"

static gboolean
is_plain_image (const NfImport *import)
{
  return import->project->state->slices->len == 1 && import->borderless->len == 1 &&
         nf_slice_entry_is_whole (import->borderless->pdata[0]);
}

static gboolean
split_image (NfImport *import, const NfSplit *split, GError **error)
{
  const NfSliceEntry *whole = import->borderless->pdata[0];
  g_autoptr (NfImage) image = nf_image_cache_load (import->project->cache, whole->source, error);
  GPtrArray *sprites = image ? nf_split (whole->source, image, split, NULL, error) : NULL;

  if (sprites == NULL)
    return FALSE;
  nf_project_set_slices (import->project, sprites);
  g_ptr_array_set_size (import->borderless, 0);
  g_ptr_array_extend (import->borderless, sprites, NULL, NULL);
  return TRUE;
}

static void
tie_slices (const GPtrArray *slices, const char *path)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_full (slices->len, g_free);
  g_autoptr (NfOrigin) origin = nf_origin_new (path, names);
  g_autoptr (GHashTable) record = nf_origin_record_read (path);
  g_autoptr (GHashTable) spellings = nf_image_source_table_new (g_free);

  for (guint i = 0; i < slices->len; i++)
    {
      NfSliceEntry *slice = slices->pdata[i];
      g_autofree char *values = nf_values_describe (slice, path, spellings);
      const int exports = nf_written_count_exports (g_hash_table_lookup (record, slice->name));

      g_ptr_array_add (names, g_strdup (slice->name));
      nf_slice_entry_set_tie (slice, &(NfTie){ origin, slice->name, values, exports });
    }
}

void
nf_tie_take_detected (NfSliceEntry *slice, GHashTable *spellings)
{
  const NfTie *tie = slice->tie;
  g_autofree char *values =
    tie != NULL ? nf_values_describe (slice, tie->origin->path, spellings) : NULL;
  g_autofree char *was = tie != NULL ? nf_values_merge (tie->was, values, NF_BORDER_VALUES) : NULL;

  slice->is_detected = TRUE;
  if (tie != NULL)
    nf_slice_entry_set_tie (slice, &(NfTie){ tie->origin, tie->name, was, tie->exports });
}

gboolean
nf_detect_tied (const GPtrArray *slices,
                NfImageCache *cache,
                GCancellable *cancellable,
                GError **error)
{
  g_autoptr (GHashTable) spellings = nf_image_source_table_new (g_free);

  if (!nf_split_detect (slices, cache, cancellable, error))
    return FALSE;
  for (guint i = 0; i < slices->len; i++)
    nf_tie_take_detected (slices->pdata[i], spellings);
  return TRUE;
}

static gboolean
run_import (NfImport *import, const NfOpenOptions *options, GError **error)
{
  NfProject *project = import->project;
  gboolean is_split;

  if (!nf_import_read (import, error))
    return FALSE;
  if (project->state->slices->len == 0 && project->path == NULL && import->linked->len == 0)
    return nf_fail (error, NF_ERROR_EMPTY, _ ("there are no slices in this file"));
  is_split = options->split != NULL && is_plain_image (import);
  if (is_split && !split_image (import, options->split, error))
    return FALSE;
  nf_slices_make_names_unique (project->state->slices);
  if (!is_split && !import->input->format->is_no_origin)
    tie_slices (project->state->slices, import->input->path);
  for (guint i = import->borderless->len; i > 0; i--)
    if (!nf_open_options_want (options, import->borderless->pdata[i - 1]))
      g_ptr_array_remove_index_fast (import->borderless, i - 1);
  return options->border != NULL || options->skip_detection ||
         nf_detect_tied (import->borderless, project->cache, options->cancellable, error);
}

/* A linked file that does not open is a note, unless there is nothing else. Its own links are not
 * followed, so there can be no circle. */
static gboolean
open_linked (NfProject *project,
             const GPtrArray *paths,
             const NfOpenOptions *options,
             GError **error)
{
  g_autoptr (GPtrArray) failures = g_ptr_array_new_with_free_func (g_free);
  GPtrArray *slices = project->state->slices;
  NfOpenOptions own = *options;

  own.skip_linked = TRUE;
  own.cache = project->cache;
  for (guint i = 0; !options->skip_linked && i < paths->len; i++)
    {
      g_autoptr (GError) failure = NULL;
      g_autoptr (NfProject) part = nf_open_file (paths->pdata[i], &own, NULL, &failure);

      if (part == NULL)
        {
          g_ptr_array_add (failures, g_strdup (failure->message));
          continue;
        }
      g_ptr_array_extend_and_steal (slices, nf_slices_copy (part->state->slices));
      nf_strings_extend (project->inputs, part->inputs);
      nf_strings_extend (project->notes, part->notes);
      nf_input_losses_extend (project->losses, part->losses);
    }
  if (slices->len == 0)
    return nf_fail (error, failures->len > 0 ? NF_ERROR_INVALID : NF_ERROR_EMPTY, "%s",
                    failures->len > 0 ? (const char *) failures->pdata[0]
                                      : _ ("there are no slices in this file"));
  nf_strings_extend (project->notes, failures);
  nf_slices_make_names_unique (slices);
  return nf_check_slice_count (slices->len, error);
}

NfProject *
nf_open_file (const char *path,
              const NfOpenOptions *options,
              GHashTable *borderless,
              GError **error)
{
  g_autofree char *stem = nf_path_stem (path);
  g_autoptr (NfProject) project = nf_project_new (stem, options->cache);
  g_autoptr (GPtrArray) undetected = g_ptr_array_new ();
  g_autoptr (GPtrArray) linked = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) losses = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (NfInput) input = nf_format_open (path, error);

  if (input == NULL)
    return NULL;
  g_ptr_array_add (project->inputs, g_strdup (input->path));
  if (!run_import (&(NfImport){ input, project, undetected, linked, .losses = losses,
                                .wants_widgets = !options->skip_linked },
                   options, error) ||
      (linked->len > 0 && !open_linked (project, linked, options, error)))
    {
      nf_fail_in (error, path);
      return NULL;
    }
  if (losses->len > 0)
    g_hash_table_insert (project->losses, g_strdup (input->path), g_steal_pointer (&losses));
  for (guint i = 0; borderless != NULL && i < undetected->len; i++)
    g_hash_table_add (borderless, undetected->pdata[i]);
  return g_steal_pointer (&project);
}
