#include "doc/project-io/open.h"

#include <glib/gi18n.h>

#include "doc/base/json.h"
#include "doc/base/path.h"
#include "doc/project-io/open-folder.h"
#include "doc/project-io/open-widgets.h"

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
  g_ptr_array_extend_and_steal (whole->state->widgets, nf_widgets_copy (part->state->widgets));
  g_ptr_array_extend_and_steal (whole->links, g_ptr_array_ref (part->links));
  g_ptr_array_extend_and_steal (whole->inputs, g_ptr_array_ref (part->inputs));
  g_ptr_array_extend_and_steal (whole->notes, g_ptr_array_ref (part->notes));
  nf_input_losses_extend (whole->losses, part->losses);
  for (guint i = 0; i < part->state->exports->len; i++)
    if (!g_ptr_array_find_with_equal_func (whole->state->exports, part->state->exports->pdata[i],
                                           (GEqualFunc) nf_export_preset_same_place, NULL))
      g_ptr_array_add (whole->state->exports,
                       nf_export_preset_ref (part->state->exports->pdata[i]));
  if (part->state->unknown != NULL)
    absorb_unknown (whole, part);
  if (whole->state->font.path == NULL && part->state->font.path != NULL)
    nf_state_replace (&whole->state, nf_state_with_font (whole->state, part->state->font.path,
                                                         part->state->font.size));
  whole->is_native &= part->is_native;

  /* Several files make a new document: saving must not pour them into the first. */
  g_clear_pointer (&whole->path, g_free);
  g_clear_pointer (&whole->contents, g_bytes_unref);
}

/* The error that is to fail the whole, or NULL. */
static GError **
find_fatal (const GArray *parts, const NfOpenOptions *options)
{
  GError **first = NULL;
  gboolean has_project = FALSE;

  for (NfPart *part = (NfPart *) parts->data; part < (NfPart *) parts->data + parts->len; part++)
    {
      if (part->error != NULL &&
          options->tolerance < (part->is_named ? NF_TOLERATE_ANY : NF_TOLERATE_IN_FOLDERS))
        return &part->error;
      first = first == NULL && part->error != NULL ? &part->error : first;
      has_project |= part->project != NULL;
    }
  return has_project ? NULL : first;
}

/* A style box comes once, even if it is opened itself and several themes refer to it. */
static void
drop_repeated_links (const GArray *parts)
{
  g_autoptr (GHashTable) owners = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) projects = g_ptr_array_new ();

  for (guint i = 0; i < parts->len; i++)
    {
      NfProject *project = g_array_index (parts, NfPart, i).project;

      if (project == NULL || project->path != NULL)
        continue;
      g_ptr_array_add (projects, project);
      g_hash_table_insert (owners, g_strdup (nf_project_get_main_file (project)), project);
    }
  for (guint i = 0; i < projects->len; i++)
    {
      NfProject *project = projects->pdata[i];

      for (guint j = project->state->slices->len; j > 0; j--)
        {
          const NfTie *tie = nf_slices_at (project->state->slices, j - 1)->tie;

          if (tie == NULL || g_str_equal (tie->origin->path, nf_project_get_main_file (project)))
            continue;
          if (!g_hash_table_contains (owners, tie->origin->path))
            g_hash_table_insert (owners, g_strdup (tie->origin->path), project);
          else if (g_hash_table_lookup (owners, tie->origin->path) != project)
            g_ptr_array_remove_index (project->state->slices, j - 1);
        }
    }
}

/* The ids of the slices that a document holds, whose widgets are as its author wants them. */
static GHashTable *
list_settled (const GArray *parts)
{
  GHashTable *ids = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < parts->len; i++)
    {
      const NfProject *project = g_array_index (parts, NfPart, i).project;

      for (guint j = 0; project != NULL && project->is_native && j < project->state->slices->len;
           j++)
        g_hash_table_add (ids, GUINT_TO_POINTER (nf_slices_at (project->state->slices, j)->id));
    }
  return ids;
}

static NfProject *
join_parts (GArray *parts, const NfOpenOptions *options, const char *first_path, GError **error)
{
  g_autoptr (NfProject) whole = NULL;
  g_autoptr (GHashTable) settled = list_settled (parts);
  GError **fatal = find_fatal (parts, options);

  if (fatal != NULL)
    {
      g_propagate_error (error, g_steal_pointer (fatal));
      return NULL;
    }
  drop_repeated_links (parts);
  for (guint i = 0; i < parts->len; i++)
    {
      NfPart *part = &g_array_index (parts, NfPart, i);

      if (whole == NULL)
        whole = g_steal_pointer (&part->project);
      else if (part->project != NULL)
        absorb (whole, part->project);
    }
  if (whole == NULL)
    {
      nf_fail (error, NF_ERROR_EMPTY, _ ("there are no images in this folder"));
      nf_fail_in (error, first_path);
    }
  if (whole == NULL || !nf_check_slice_count (whole->state->slices->len, error))
    return NULL;

  for (guint i = 0; i < parts->len; i++)
    if (g_array_index (parts, NfPart, i).error != NULL)
      {
        g_ptr_array_add (whole->notes, g_strdup (g_array_index (parts, NfPart, i).error->message));
        whole->n_unread++;
      }
  if (parts->len > 1)
    nf_slices_make_names_unique (whole->state->slices);
  nf_open_link_widgets (whole);
  nf_open_infer_widgets (whole, settled);
  return g_steal_pointer (&whole);
}

/* Opens the files from `*paths` up to the next folder, or else that folder, and moves on. */
static gboolean
open_next (const char *const **paths, const NfOpenOptions *options, GArray *parts, GError **error)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new ();

  while (**paths != NULL && !g_file_test (**paths, G_FILE_TEST_IS_DIR))
    g_ptr_array_add (files, (gpointer) * (*paths)++);
  if (files->len == 0)
    return nf_open_folder (*(*paths)++, options, parts, error);
  if (!nf_check_slice_count (files->len, error) || !nf_open_parts (files, options, parts, error))
    return FALSE;
  for (guint i = parts->len - files->len; i < parts->len; i++)
    g_array_index (parts, NfPart, i).is_named = TRUE;
  return TRUE;
}

NfProject *
nf_open (const char *const *paths, const NfOpenOptions *options, GError **error)
{
  g_autoptr (GArray) parts = nf_parts_new ();
  g_autoptr (NfImageCache) cache = nf_image_cache_new ();
  NfOpenOptions own = options != NULL ? *options : (NfOpenOptions){ 0 };
  NfProject *project;

  g_return_val_if_fail (paths[0] != NULL, NULL);

  if (own.cache == NULL)
    own.cache = cache;
  for (const char *const *next = paths; *next != NULL;)
    if (!open_next (&next, &own, parts, error))
      return NULL;
  project = join_parts (parts, &own, paths[0], error);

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
