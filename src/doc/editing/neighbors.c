#include "doc/editing/neighbors.h"

#include <glib/gstdio.h>

#include "doc/base/names.h"
#include "doc/base/path.h"
#include "doc/codecs/codecs.h"
#include "doc/codecs/png/png-codec.h"
#include "doc/files/export-record.h"

static GHashTable *
list_images (const char *folder)
{
  GHashTable *names = nf_path_table_new (NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (*name != '.' && nf_is_image_name (name))
      g_hash_table_add (names, g_strdup (name));
  return names;
}

static void
list_kit_folders (const GPtrArray *slices, GHashTable *listings)
{
  g_autoptr (GHashTable) firsts = nf_path_table_new (NULL);

  for (guint i = 0; i < slices->len; i++)
    {
      const NfSliceEntry *slice = slices->pdata[i];
      char *path = nf_slice_entry_is_whole (slice) ? slice->source->path : NULL;
      g_autofree char *folder = path != NULL ? g_path_get_dirname (path) : NULL;
      const char *first = path != NULL ? g_hash_table_lookup (firsts, folder) : NULL;

      if (path != NULL && first == NULL)
        g_hash_table_insert (firsts, g_strdup (folder), path);
      else if (path != NULL && !g_str_equal (first, path) &&
               !g_hash_table_contains (listings, folder))
        g_hash_table_insert (listings, g_strdup (folder), list_images (folder));
    }
}

static gboolean
is_later (const char *path, const char *document)
{
  GStatBuf image, saved;

  return document != NULL && g_stat (path, &image) == 0 && g_stat (document, &saved) == 0 &&
         image.st_mtime > saved.st_mtime;
}

static gboolean
is_exported (const char *path, const char *name, const GPtrArray *records)
{
  g_autoptr (GBytes) bytes = NULL;

  for (guint i = 0; i < records->len; i++)
    if (nf_export_record_find (records->pdata[i], name, NULL) != NULL)
      return TRUE;
  bytes = nf_path_read (path, NF_MAX_BINARY_MIB, NULL);
  return bytes == NULL || nf_png_is_ours (bytes);
}

typedef struct
{
  const NfProject *project;
  GHashTable *old;
  GHashTable *used; /* paths */
  GPtrArray *found;
} Search;

static void
search_folder (gpointer folder, gpointer names, gpointer data)
{
  const Search *search = data;
  GHashTable *seen = g_hash_table_lookup (search->old, folder);
  g_autoptr (GPtrArray) records = NULL;
  GHashTableIter iter;
  gpointer name;

  for (g_hash_table_iter_init (&iter, names); g_hash_table_iter_next (&iter, &name, NULL);)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (g_hash_table_contains (search->used, path) ||
          (seen != NULL ? g_hash_table_contains (seen, name)
                        : !is_later (path, search->project->path)))
        continue;
      if (records == NULL)
        records = nf_export_records_read (folder);
      if (!is_exported (path, name, records))
        g_ptr_array_add (search->found, g_steal_pointer (&path));
    }
}

GPtrArray *
nf_find_new_images (const NfProject *project, GHashTable *old, GHashTable *listings)
{
  g_autoptr (GPtrArray) files = nf_project_list_files (project);
  g_autoptr (GHashTable) used = g_hash_table_new (g_str_hash, g_str_equal);
  Search search = { project, old, used, g_ptr_array_new_with_free_func (g_free) };

  for (guint i = 0; i < files->len; i++)
    g_hash_table_add (used, files->pdata[i]);
  list_kit_folders (project->state->slices, listings);
  g_hash_table_foreach (listings, search_folder, &search);
  nf_sort_names (search.found);
  return search.found;
}
