#include "doc/project-io/save.h"

#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/base/names.h"
#include "doc/base/path.h"
#include "doc/codecs/font.h"
#include "doc/codecs/png/png-codec.h"
#include "doc/formats/ninefold/schema.h"

/* A path in `folder` that is free, or that already holds the contents of `file`. A path in
 * `in_use`, as of a missing image, is not free. */
static char *
choose_path (const char *folder,
             const char *stem,
             const char *suffix,
             NfOutputFile file,
             NfNames *names,
             GHashTable *in_use)
{
  for (;;)
    {
      g_autofree char *path = nf_path_build (folder, nf_names_claim (names, stem), suffix);

      file.path = path;
      if ((!g_file_test (path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK) &&
           (in_use == NULL || !g_hash_table_contains (in_use, path))) ||
          nf_output_file_is_current (&file))
        return g_steal_pointer (&path);
    }
}

static gboolean
save_unsaved_images (NfProject *project, const char *folder, NfFileSet *output, GError **error)
{
  g_autoptr (GPtrArray) sources = nf_slices_all_sources (project->state->slices);
  g_autoptr (GPtrArray) unsaved = g_ptr_array_new ();
  g_autoptr (GPtrArray) wanted = g_ptr_array_new ();
  g_autoptr (GPtrArray) stems = NULL;
  g_autoptr (NfNames) names = nf_names_new ();
  g_autoptr (GHashTable) moves = nf_image_source_table_new ((GDestroyNotify) nf_image_source_unref);
  g_autoptr (GHashTable) in_use = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < sources->len; i++)
    {
      NfImageSource *source = sources->pdata[i];

      if (source->path != NULL)
        g_hash_table_add (in_use, source->path);
      else if (source->pixels != NULL)
        {
          g_ptr_array_add (unsaved, source);
          g_ptr_array_add (wanted, source->name);
        }
    }
  stems = nf_names_map (wanted, &nf_image_names);

  for (guint i = 0; i < unsaved->len; i++)
    {
      const NfImageSource *old = unsaved->pdata[i];
      g_autoptr (NfImage) pixels = nf_image_cache_load (project->cache, old, error);
      g_autofree char *path = NULL;
      NfImageSource *source;

      if (pixels == NULL)
        return FALSE;
      path = choose_path (folder, stems->pdata[i], ".png", (NfOutputFile){ .image = pixels }, names,
                          in_use);
      source = nf_image_source_new (path, 0);
      nf_file_set_add_image (output, path, pixels)->bytes = nf_png_encode_art (pixels);
      nf_image_cache_put (project->cache, source, pixels);
      g_hash_table_insert (moves, nf_image_source_ref (old), source);
    }
  if (unsaved->len > 0)
    nf_project_set_slices (project, nf_slices_move_sources (project->state->slices, moves));
  return TRUE;
}

static gboolean
is_in_state (const char *path)
{
  g_autofree char *folder = nf_path_in_state (NULL);
  g_autofree char *prefix = g_strconcat (folder, G_DIR_SEPARATOR_S, NULL);

  return g_str_has_prefix (path, prefix);
}

static void
set_font (NfProject *project, const char *path)
{
  nf_state_replace (&project->state,
                    nf_state_with_font (project->state, path, project->state->font.size));
}

gboolean
nf_save_set_unsaved_font (NfProject *project, const char *name, GBytes *font, GError **error)
{
  g_autofree char *folder = nf_path_in_state ("fonts");
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (NfFileSet) output = nf_file_set_new ();
  gboolean is_stored;

  nf_file_set_add_bytes (output, path, font);
  is_stored = nf_file_set_commit (output, project->inputs, error);
  set_font (project, is_stored ? path : NULL);
  return is_stored;
}

/* A draft, which is in the state folder too, goes on using the font where it is. */
static void
save_unsaved_font (NfProject *project, const char *folder, NfFileSet *output)
{
  const char *old = project->state->font.path;
  const gboolean is_unsaved = old != NULL && is_in_state (old) && !is_in_state (folder);
  g_autoptr (GBytes) font = is_unsaved ? nf_font_read (old, NULL) : NULL;

  if (font == NULL)
    return;

  g_autofree char *stem = nf_path_stem (old);
  g_autoptr (NfNames) names = nf_names_new ();
  g_autofree char *path = choose_path (folder, stem, nf_font_get_suffix (font),
                                       (NfOutputFile){ .bytes = font }, names, NULL);

  nf_file_set_add_bytes (output, path, font);
  set_font (project, path);
}

static gboolean
check_text (GBytes *contents, GError **error)
{
  gsize size;
  const char *text = g_bytes_get_data (contents, &size);

  if (size > (gsize) NF_MAX_TEXT_MIB << 20)
    return nf_fail (error, NF_ERROR_LIMIT, _ ("the file is larger than the limit of %d MiB"),
                    NF_MAX_TEXT_MIB);
  return g_utf8_validate_len (text, size, NULL) ||
         nf_fail (
           error, NF_ERROR_INVALID,
           _ ("the name of an image or folder is not UTF-8, so a document cannot refer to it"));
}

NfProject *
nf_save_prepare (const NfProject *project, const char *path, NfFileSet *output, GError **error)
{
  g_autoptr (NfProject) saved = nf_project_copy (project);
  g_autofree char *absolute = nf_path_absolute (path);
  g_autofree char *real = nf_path_follow_link (path);
  g_autofree char *folder = g_path_get_dirname (real);
  g_autoptr (GBytes) contents = NULL;

  if (!save_unsaved_images (saved, folder, output, error))
    return NULL;
  save_unsaved_font (saved, folder, output);
  contents = g_string_free_to_bytes (nf_schema_write (saved, folder));
  nf_project_set_file (saved, absolute, contents);
  if (!check_text (contents, error))
    {
      nf_fail_in (error, path);
      return NULL;
    }
  nf_file_set_add_bytes (output, saved->path, saved->contents);
  return g_steal_pointer (&saved);
}

NfProject *
nf_save (const NfProject *project, const char *path, GError **error)
{
  g_autoptr (NfFileSet) output = nf_file_set_new ();
  g_autoptr (GPtrArray) inputs = nf_project_list_files (project);
  g_autoptr (NfProject) saved = nf_save_prepare (project, path, output, error);
  NfOutputFile *document;

  if (saved == NULL)
    return NULL;
  document = output->files->pdata[output->files->len - 1];
  document->may_update = g_strcmp0 (project->path, saved->path) == 0;
  return nf_file_set_commit (output, inputs, error) ? g_steal_pointer (&saved) : NULL;
}

NfSaveConflict
nf_save_find_conflict (const NfProject *project, const char *path)
{
  const NfOutputFile own = { project->path, project->contents };

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return NF_SAVE_NO_FILE;
  return g_strcmp0 (project->path, path) == 0 && nf_output_file_is_current (&own)
           ? NF_SAVE_OWN_FILE
           : NF_SAVE_OTHER_FILE;
}

char *
nf_save_complete_name (const char *path)
{
  gsize kept = strlen (path);

  if (nf_path_has_suffix (path, NF_DOCUMENT_SUFFIX))
    return g_strdup (path);
  if (nf_path_has_suffix (path, ".json") || nf_path_has_suffix (path, ".nine"))
    kept = strrchr (path, '.') - path;
  return g_strdup_printf ("%.*s%s", (int) kept, path, NF_DOCUMENT_SUFFIX);
}
