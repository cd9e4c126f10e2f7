#include "doc/project-io/folders.h"

#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/base/names.h"
#include "doc/base/path.h"
#include "doc/codecs/codecs.h"
#include "doc/files/export-record.h"
#include "doc/pack/page-names.h"

static int
compare_as_people_do (gconstpointer a, gconstpointer b)
{
  return nf_compare_names (*(const char *const *) a, *(const char *const *) b);
}

static gboolean
is_export (const GPtrArray *records, const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  for (guint i = 0; i < records->len; i++)
    for (const GSList *link = nf_export_record_find (records->pdata[i], name, NULL); link != NULL;
         link = link->next)
      if (((const NfClaim *) link->data)->is_created)
        return TRUE;
  return nf_pack_is_page (path);
}

static void
list_images (const char *folder, gboolean with_exports, GPtrArray *paths)
{
  g_autoptr (GPtrArray) records = nf_export_records_read (folder);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  g_autoptr (GPtrArray) children = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (name[0] != '.' && (with_exports || !is_export (records, folder, name)))
      g_ptr_array_add (children, g_build_filename (folder, name, NULL));
  g_ptr_array_sort (children, compare_as_people_do);

  for (guint i = 0; i < children->len && paths->len <= NF_MAX_SLICES; i++)
    {
      const char *child = children->pdata[i];

      if (!g_file_test (child, G_FILE_TEST_IS_DIR) && nf_is_image_name (child))
        g_ptr_array_add (paths, g_strdup (child));
      else if (!g_file_test (child, G_FILE_TEST_IS_SYMLINK))
        list_images (child, with_exports, paths);
    }
}

GPtrArray *
nf_expand_folders (const char *const *given, GError **error)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; given[i] != NULL; i++)
    {
      const guint before = paths->len;

      if (g_file_test (given[i], G_FILE_TEST_IS_DIR))
        list_images (given[i], FALSE, paths);
      else
        g_ptr_array_add (paths, g_strdup (given[i]));
      /* Whoever opens a folder of nothing but exports wants those. */
      if (paths->len == before)
        list_images (given[i], TRUE, paths);

      if (paths->len == before)
        nf_fail (error, NF_ERROR_INVALID, _ ("there are no images in this folder"));
      if (paths->len == before || !nf_check_slice_count (paths->len, error))
        {
          nf_fail_in (error, given[i]);
          return NULL;
        }
    }
  return g_steal_pointer (&paths);
}
