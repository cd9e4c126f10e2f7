#include "doc/project-io/leftovers.h"

GPtrArray *
nf_list_other_files (const GPtrArray *presets, const GPtrArray *exports)
{
  g_autoptr (GHashTable) used = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *others = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < exports->len; i++)
    {
      const GPtrArray *files = ((const NfExport *) exports->pdata[i])->output->files;

      for (guint j = 0; j < files->len; j++)
        g_hash_table_add (used, ((const NfOutputFile *) files->pdata[j])->path);
    }

  for (guint i = 0; i < presets->len; i++)
    {
      const char *folder = ((const NfExportPreset *) presets->pdata[i])->folder;
      g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
      const char *name;

      while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
        {
          g_autofree char *path = g_build_filename (folder, name, NULL);

          if (!g_hash_table_contains (used, path))
            g_ptr_array_add (others, g_steal_pointer (&path));
        }
    }
  return others;
}
