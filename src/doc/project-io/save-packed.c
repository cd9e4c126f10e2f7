#include "doc/project-io/save-packed.h"

#include "doc/base/names.h"
#include "doc/base/path.h"
#include "doc/base/text.h"
#include "doc/codecs/png/png-codec.h"
#include "doc/formats/ninefold/schema.h"
#include "doc/pack/page-names.h"
#include "doc/project-io/save.h"

/* Pages from `index` on are left from packing before, unless they are now the art. */
static void
remove_pages_from (
  guint index, const NfProject *level, const char *folder, const char *stem, NfFileSet *output)
{
  g_autoptr (GHashTable) input_ids = nf_file_ids_new (level->inputs);

  for (;; index++)
    {
      g_autofree char *name = nf_pack_name_page (stem, index);
      g_autofree char *path = nf_path_build (folder, name, ".png");

      if (!nf_pack_is_page (path) || nf_file_ids_contain (input_ids, path))
        return;
      nf_file_set_add_removal (output, path);
    }
}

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
  remove_pages_from (pages->len, level, folder, stem, output);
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

/* A document that packing wrote lists its first page. */
static gboolean
was_packed (const char *path)
{
  g_autoptr (GBytes) old = nf_path_read (path, NF_MAX_BINARY_MIB, NULL);
  g_autofree char *stem = nf_path_stem (path);
  g_autofree char *page = nf_pack_name_page (stem, 0);
  const char *text = old != NULL ? nf_text_from_bytes (old, NULL) : NULL;

  return old != NULL && (nf_png_is_ours (old) || (text != NULL && strstr (text, page) != NULL));
}

GPtrArray *
nf_packing_find_foreign (const NfFileSet *output, const char *path)
{
  g_autofree char *named = nf_path_absolute (path);
  g_autoptr (GBytes) old = nf_path_read (path, NF_MAX_TEXT_MIB, NULL);
  const char *listed = old != NULL ? nf_text_from_bytes (old, NULL) : NULL;
  GPtrArray *foreign = g_ptr_array_new ();

  for (guint i = 0; i < output->files->len; i++)
    {
      const NfOutputFile *file = output->files->pdata[i];
      g_autofree char *name = g_path_get_basename (file->path);
      g_autofree char *quoted = g_strdup_printf ("\"%s\"", name);

      /* A page that has been optimised has lost its mark, but the old document still lists it. */
      if (!g_str_equal (file->path, named) && g_file_test (file->path, G_FILE_TEST_IS_REGULAR) &&
          (listed == NULL || strstr (listed, quoted) == NULL) && !was_packed (file->path) &&
          !nf_output_file_is_current (file))
        g_ptr_array_add (foreign, file->path);
    }
  return foreign;
}
