#include "doc/project-io/open-folder.h"

#include "doc/base/path.h"
#include "doc/codecs/codecs.h"
#include "doc/model/values.h"
#include "doc/project-io/folders.h"

/* Of images in one folder with one stem, the first of these types is the source of the others. */
static const char *const preferred[] = { ".meta", ".aseprite", ".ase", ".png" };

static gsize
rank_type (const char *path)
{
  gsize rank = 0;

  while (rank < G_N_ELEMENTS (preferred) && !nf_path_has_suffix (path, preferred[rank]))
    rank++;
  return rank;
}

/* The path without its type. A nine-patch is never made from another image, nor another from it. */
static char *
name_piece (const char *path)
{
  g_autofree char *absolute = nf_path_absolute (path);
  g_autofree char *folder = g_path_get_dirname (absolute);
  g_autofree char *stem = nf_path_stem (absolute);

  return nf_path_build (folder, stem, nf_path_has_suffix (path, ".9.png") ? ".9" : "");
}

static gboolean
look_alike (gconstpointer first, gconstpointer second)
{
  const NfSliceEntry *a = first;
  const NfSliceEntry *b = second;

  /* By what the files say, which an option may since have overridden. */
  return nf_slice_entry_same_place (a, b) && a->tie != NULL && b->tie != NULL &&
         (nf_values_compare (a->tie->was, b->tie->was) & ~NF_PLACE_VALUES) == 0;
}

/* Scenes repeat each other's boxes. Within one file, duplicates have names of their own, and stay.
 * So do the parts of widgets. What a file only links to is left for nf_open, which keeps it once.
 */
static void
drop_repeats (NfProject *project, GHashTable *seen, GHashTable *linked)
{
  g_autoptr (GHashTable) used = nf_widgets_list_slices (project->state->widgets);
  const gboolean is_linked = g_hash_table_contains (linked, nf_project_get_main_file (project));
  g_autoptr (GPtrArray) own = g_ptr_array_new ();
  GPtrArray *kept = nf_slices_new ();

  for (guint i = 0; i < project->state->slices->len; i++)
    {
      NfSliceEntry *slice = project->state->slices->pdata[i];
      const gboolean is_own =
        slice->tie == NULL ||
        g_str_equal (slice->tie->origin->path, nf_project_get_main_file (project));

      if (is_own && !is_linked && !g_hash_table_contains (used, GUINT_TO_POINTER (slice->id)) &&
          g_hash_table_contains (seen, slice))
        continue;
      g_ptr_array_add (kept, nf_slice_entry_ref (slice));
      if (is_own)
        g_ptr_array_add (own, slice);
    }
  nf_project_set_slices (project, kept);
  for (guint i = 0; i < own->len; i++)
    g_hash_table_add (seen, own->pdata[i]);
}

/* The files whose slices are parts of another file's widgets. */
static GHashTable *
list_linked (const GArray *parts)
{
  GHashTable *paths = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < parts->len; i++)
    {
      const NfProject *project = g_array_index (parts, NfPart, i).project;

      for (guint j = 0; project != NULL && j < project->links->len; j++)
        g_hash_table_add (paths, ((const NfPartLink *) project->links->pdata[j])->path);
    }
  return paths;
}

/* Adds to `covered` the pieces of art that the parts from `first` on describe. */
static void
tidy_descriptions (GArray *parts, guint first, GHashTable *covered)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (nf_slice_entry_hash_place, look_alike);
  g_autoptr (GHashTable) linked = list_linked (parts);

  for (guint i = first; i < parts->len; i++)
    {
      NfPart *part = &g_array_index (parts, NfPart, i);
      g_autoptr (GPtrArray) files =
        part->project != NULL ? nf_project_list_files (part->project) : NULL;

      /* It only looked like a description, or has no art that could be sliced. */
      if (g_error_matches (part->error, NF_ERROR, NF_ERROR_UNSUPPORTED) ||
          g_error_matches (part->error, NF_ERROR, NF_ERROR_EMPTY))
        g_clear_error (&part->error);
      for (guint j = 0; files != NULL && j < files->len; j++)
        if (nf_is_image_name (files->pdata[j]))
          g_hash_table_add (covered, name_piece (files->pdata[j]));
      if (part->project != NULL)
        drop_repeats (part->project, seen, linked);
    }
}

/* Unity's file for an image, where it has one, counts before any other type of the same art. */
static GPtrArray *
choose_images (const GPtrArray *images, GHashTable *covered, gboolean uses_meta)
{
  g_autoptr (GHashTable) places = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *chosen = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < images->len; i++)
    {
      g_autofree char *piece = name_piece (images->pdata[i]);
      g_autofree char *meta = uses_meta ? nf_find_texture_meta (images->pdata[i]) : NULL;
      const char *file = meta != NULL ? meta : images->pdata[i];
      gpointer place;

      if (g_hash_table_contains (covered, piece))
        continue;
      if (!g_hash_table_lookup_extended (places, piece, NULL, &place))
        {
          g_hash_table_insert (places, g_steal_pointer (&piece), GUINT_TO_POINTER (chosen->len));
          g_ptr_array_add (chosen, g_strdup (file));
        }
      else if (rank_type (file) < rank_type (chosen->pdata[GPOINTER_TO_UINT (place)]))
        {
          g_free (chosen->pdata[GPOINTER_TO_UINT (place)]);
          chosen->pdata[GPOINTER_TO_UINT (place)] = g_strdup (file);
        }
    }
  return chosen;
}

/* Android slices only nine-patches, so any other drawable is an icon. */
static void
keep_drawables_plain (const GPtrArray *images, NfPart *parts)
{
  for (guint i = 0; i < images->len; i++)
    {
      const GPtrArray *slices = parts[i].project != NULL ? parts[i].project->state->slices : NULL;
      NfSliceEntry *slice = slices != NULL && slices->len == 1 ? slices->pdata[0] : NULL;

      if (slice == NULL || slice->tie != NULL || !nf_is_drawable (images->pdata[i]))
        continue;
      slice->settings = (NfSlice){ .scale = 1 };
      slice->plain = TRUE;
      slice->guessed = FALSE;
    }
}

gboolean
nf_open_folder (const char *folder, const NfOpenOptions *options, GArray *parts, GError **error)
{
  g_auto (NfFolderListing) listing = { 0 };
  g_autoptr (GHashTable) covered = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) images = NULL;
  const gboolean is_described = options->split == NULL;
  const guint first = parts->len;

  if (!nf_list_folder (folder, &listing, error) ||
      (is_described && !nf_open_parts (listing.descriptions, options, parts, error)))
    return FALSE;
  tidy_descriptions (parts, first, covered);
  images = choose_images (listing.images, covered, is_described);
  if (!nf_open_parts (images, options, parts, error))
    return FALSE;
  if (is_described && options->border == NULL && images->len > 0)
    keep_drawables_plain (images, &g_array_index (parts, NfPart, parts->len - images->len));
  return TRUE;
}
