#include "doc/project-io/open.h"

#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/base/names.h"
#include "doc/base/parallel.h"
#include "doc/base/path.h"
#include "doc/formats/interface/format.h"
#include "doc/formats/registry.h"
#include "doc/project-io/folders.h"
#include "doc/project-io/follow.h"
#include "doc/project-io/open-file.h"

static gboolean
override (NfProject *project, NfSliceEntry *slice, const NfOpenOptions *options, GError **error)
{
  g_autoptr (NfImage) image = NULL;

  if (options->fill != NF_INHERIT)
    slice->settings.fill = (NfFills){ options->fill, options->fill };
  if (options->border == NULL)
    return TRUE;

  slice->settings.border = *options->border;
  slice->settings.pins = (NfPins){ 0 };
  slice->plain = FALSE;
  image = nf_image_cache_load (project->cache, slice->source, NULL);
  return nf_slice_entry_validate (slice, image, error);
}

static NfProject *
open_file (const char *path, const NfOpenOptions *options, GError **error)
{
  g_autoptr (NfProject) project = nf_open_file (path, options, NULL, error);

  if (project == NULL)
    return NULL;
  if (project->path != NULL && !options->skip_following)
    nf_follow (project);
  for (guint i = 0;
       (options->border != NULL || options->fill != NF_INHERIT) && i < project->state->slices->len;
       i++)
    if (nf_open_options_want (options, project->state->slices->pdata[i]) &&
        !override (project, nf_slices_unshare (project->state->slices, i), options, error))
      {
        nf_fail_in (error, path);
        return NULL;
      }
  return g_steal_pointer (&project);
}

typedef struct
{
  NfProject *project;
  GError *error;
} Part;

typedef struct
{
  const GPtrArray *paths;
  NfOpenOptions options;
  GArray *parts;
} Opening;

static void
clear_part (gpointer data)
{
  Part *part = data;

  g_clear_pointer (&part->project, nf_project_free);
  g_clear_error (&part->error);
}

static gboolean
open_part (guint index, gpointer data, GError **error)
{
  const Opening *opening = data;
  Part *part = &g_array_index (opening->parts, Part, index);

  if (g_cancellable_set_error_if_cancelled (opening->options.cancellable, error))
    return FALSE;
  part->project = open_file (opening->paths->pdata[index], &opening->options,
                             opening->options.skip_bad ? &part->error : error);
  return part->project != NULL || opening->options.skip_bad;
}

/* Where both have a key, the first keeps its value. */
static void
absorb_unknown (NfProject *whole, const NfProject *part)
{
  g_autoptr (cJSON) kept =
    nf_json_parse (whole->state->unknown != NULL ? whole->state->unknown : "{}", NULL);
  g_autoptr (cJSON) added = nf_json_parse (part->state->unknown, NULL);
  g_autoptr (GString) text = NULL;
  const cJSON *item;

  cJSON_ArrayForEach (item, added)
    if (!cJSON_HasObjectItem (kept, item->string))
      cJSON_AddItemToObject (kept, item->string, cJSON_Duplicate (item, TRUE));
  text = nf_json_print (kept, 0);
  g_clear_pointer (&whole->state->unknown, g_ref_string_release);
  whole->state->unknown = g_ref_string_new (text->str);
}

static void
absorb (NfProject *whole, NfProject *part)
{
  g_ptr_array_extend_and_steal (whole->state->slices, nf_slices_copy (part->state->slices));
  g_ptr_array_extend_and_steal (whole->inputs, g_ptr_array_ref (part->inputs));
  g_ptr_array_extend_and_steal (whole->notes, g_ptr_array_ref (part->notes));
  for (guint i = 0; i < part->state->exports->len; i++)
    if (!g_ptr_array_find_with_equal_func (whole->state->exports, part->state->exports->pdata[i],
                                           (GEqualFunc) nf_export_preset_same_place, NULL))
      g_ptr_array_add (whole->state->exports,
                       nf_export_preset_ref (part->state->exports->pdata[i]));
  if (part->state->unknown != NULL)
    absorb_unknown (whole, part);

  /* Several files make a new document: saving must not pour them into the first. */
  g_clear_pointer (&whole->path, g_free);
  g_clear_pointer (&whole->contents, g_bytes_unref);
}

static NfProject *
join_parts (GArray *parts, GError **error)
{
  g_autoptr (NfProject) whole = NULL;

  for (guint i = 0; i < parts->len; i++)
    {
      Part *part = &g_array_index (parts, Part, i);

      if (whole == NULL)
        whole = g_steal_pointer (&part->project);
      else if (part->project != NULL)
        absorb (whole, part->project);
    }
  if (whole == NULL)
    {
      g_propagate_error (error, g_steal_pointer (&g_array_index (parts, Part, 0).error));
      return NULL;
    }
  if (!nf_check_slice_count (whole->state->slices->len, error))
    return NULL;

  for (guint i = 0; i < parts->len; i++)
    if (g_array_index (parts, Part, i).error != NULL)
      g_ptr_array_add (whole->notes, g_strdup (g_array_index (parts, Part, i).error->message));
  if (parts->len > 1)
    nf_slices_make_names_unique (whole->state->slices);
  return g_steal_pointer (&whole);
}

NfProject *
nf_open (const char *const *paths, const NfOpenOptions *options, GError **error)
{
  g_autoptr (GPtrArray) files = nf_expand_folders (paths, error);
  g_autoptr (GArray) parts = g_array_new (FALSE, TRUE, sizeof (Part));
  g_autoptr (NfImageCache) cache = nf_image_cache_new ();
  Opening opening = { files, options != NULL ? *options : (NfOpenOptions){ 0 }, parts };
  NfProject *project = NULL;

  g_return_val_if_fail (paths[0] != NULL, NULL);

  if (files == NULL)
    return NULL;
  if (opening.options.cache == NULL)
    opening.options.cache = cache;
  g_array_set_clear_func (parts, clear_part);
  g_array_set_size (parts, files->len);
  if (nf_parallel_for (files->len, open_part, &opening, error))
    project = join_parts (parts, error);

  if (project != NULL && g_file_test (paths[0], G_FILE_TEST_IS_DIR))
    {
      g_autofree char *folder = nf_path_absolute (paths[0]);

      g_free (project->stem);
      project->stem = g_filename_display_basename (folder);
    }
  return project;
}

NfProject *
nf_open_image (const char *name, const NfImage *image)
{
  g_autoptr (NfImageSource) source = nf_image_source_new_unsaved (name, image);
  NfProject *project = nf_project_new (name, NULL);

  g_ptr_array_add (project->state->slices, nf_slice_entry_new (name, source, &(NfSlice){ 0 }));
  nf_split_detect (project->state->slices, project->cache, NULL, NULL);
  return project;
}
