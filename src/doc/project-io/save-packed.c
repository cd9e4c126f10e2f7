#include "doc/project-io/save-packed.h"

#include "doc/base/names.h"
#include "doc/base/path.h"
#include "doc/formats/ninefold/schema.h"
#include "doc/pack/page-names.h"
#include "doc/project-io/save.h"

static gboolean
prepare_level (
  const NfProject *level, const char *path, const char *stem, NfFileSet *output, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GPtrArray) pages = nf_slices_sources (level->state->slices);
  g_autoptr (GHashTable) moves = nf_image_source_table_new ((GDestroyNotify) nf_image_source_unref);
  g_autoptr (NfProject) filed = nf_project_copy (level);
  g_autoptr (NfProject) saved = NULL;

  for (guint i = 0; i < pages->len; i++)
    {
      const NfImageSource *page = pages->pdata[i];
      g_autofree char *name = nf_pack_name_page (stem, i);
      g_autofree char *file = nf_path_build (folder, name, ".png");

      nf_file_set_add_image (output, file, page->pixels);
      g_hash_table_insert (moves, nf_image_source_ref (page), nf_image_source_new (file, 0));
    }
  nf_project_set_slices (filed, nf_slices_move_sources (level->state->slices, moves));
  saved = nf_save_prepare (filed, path, output, error);
  return saved != NULL;
}

NfFileSet *
nf_packing_prepare (const NfPacking *self, const char *path, GError **error)
{
  g_autoptr (NfFileSet) output = nf_file_set_new ();
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *given = nf_path_stem (path);
  g_autofree char *sanitized = nf_sanitize_file (given);

  for (guint i = 0; i < self->levels->len; i++)
    {
      g_autofree char *stem = nf_pack_name_level (sanitized, i);
      g_autofree char *mip = nf_path_build (folder, stem, NF_DOCUMENT_SUFFIX);

      if (!prepare_level (self->levels->pdata[i], i > 0 ? mip : path, stem, output, error))
        return NULL;
    }
  return g_steal_pointer (&output);
}
