#include "doc/editing/project-folder.h"

#include "doc/base/path.h"
#include "doc/files/file-set.h"

void
nf_project_folder_clear (NfProjectFolder *self)
{
  g_clear_pointer (&self->path, g_free);
  g_clear_pointer (&self->id, g_free);
}

/* The outermost of `folder` and its parents that does not exist. */
static char *
find_missing (const char *folder)
{
  g_autofree char *parent = g_path_get_dirname (folder);

  return g_str_equal (parent, folder) || g_file_test (parent, G_FILE_TEST_EXISTS)
           ? g_strdup (folder)
           : find_missing (parent);
}

/* A renamed folder keeps its id, and is still among its old neighbours. */
static gboolean
find_renamed (const NfProjectFolder *self, NfDocument *document)
{
  g_autofree char *missing = find_missing (self->path);
  g_autofree char *parent = g_path_get_dirname (missing);
  g_autoptr (GDir) dir = g_dir_open (parent, 0, NULL);
  const char *name;

  while (dir != NULL && self->id != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *renamed = g_build_filename (parent, name, NULL);
      g_autofree char *folder = nf_path_relocate (self->path, missing, renamed);
      g_autofree char *id = nf_file_id (folder);

      if (g_strcmp0 (id, self->id) == 0)
        {
          nf_document_relocate (document, missing, renamed);
          return TRUE;
        }
    }
  return FALSE;
}

gboolean
nf_project_folder_follow (NfProjectFolder *self, NfDocument *document)
{
  const char *origin = nf_project_get_main_file (nf_document_get_project (document));
  g_autofree char *folder = origin != NULL ? g_path_get_dirname (origin) : NULL;
  g_autofree char *id = folder != NULL ? nf_file_id (folder) : NULL;

  if (folder != NULL && id == NULL)
    return g_strcmp0 (folder, self->path) == 0 && find_renamed (self, document) &&
           nf_project_folder_follow (self, document);
  nf_project_folder_clear (self);
  *self = (NfProjectFolder){ g_steal_pointer (&folder), g_steal_pointer (&id) };
  return TRUE;
}

void
nf_project_folder_try (NfProjectFolder *self, NfDocument *document, const char *folder)
{
  g_autoptr (GPtrArray) sources = nf_slices_all_sources (nf_document_get_slices (document));

  for (guint i = 0; self->path != NULL && i < sources->len; i++)
    {
      const char *path = ((const NfImageSource *) sources->pdata[i])->path;
      g_autofree char *moved = path != NULL ? nf_path_relocate (path, self->path, folder) : NULL;

      if (moved != NULL && !g_file_test (path, G_FILE_TEST_EXISTS) &&
          g_file_test (moved, G_FILE_TEST_EXISTS))
        {
          nf_document_relocate (document, self->path, folder);
          return;
        }
    }
}
