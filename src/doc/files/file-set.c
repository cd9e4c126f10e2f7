#include "doc/files/file-set.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/base/parallel.h"
#include "doc/base/path.h"
#include "doc/base/system.h"
#include "doc/codecs/png/png-codec.h"
#include "doc/files/transaction.h"

static void
free_file (gpointer data)
{
  NfOutputFile *file = data;

  g_free (file->path);
  g_free (file->source);
  g_free (file->obstacle);
  g_clear_pointer (&file->bytes, g_bytes_unref);
  g_clear_pointer (&file->image, nf_image_unref);
  g_free (file);
}

NfFileSet *
nf_file_set_new (void)
{
  NfFileSet *self = g_new (NfFileSet, 1);

  self->files = g_ptr_array_new_with_free_func (free_file);
  return self;
}

void
nf_file_set_free (NfFileSet *self)
{
  g_ptr_array_unref (self->files);
  g_free (self);
}

static NfOutputFile *
add_file (NfFileSet *self, const char *path, GBytes *bytes, NfImage *image)
{
  NfOutputFile *file = g_new (NfOutputFile, 1);

  *file = (NfOutputFile){ nf_path_absolute (path), bytes, image };
  g_ptr_array_add (self->files, file);
  return file;
}

NfOutputFile *
nf_file_set_add_bytes (NfFileSet *self, const char *path, GBytes *bytes)
{
  return add_file (self, path, g_bytes_ref (bytes), NULL);
}

NfOutputFile *
nf_file_set_add_text (NfFileSet *self, const char *path, GString *text)
{
  return add_file (self, path, g_string_free_to_bytes (text), NULL);
}

NfOutputFile *
nf_file_set_add_image (NfFileSet *self, const char *path, const NfImage *image)
{
  return add_file (self, path, NULL, nf_image_ref (image));
}

NfOutputFile *
nf_file_set_add_removal (NfFileSet *self, const char *path)
{
  NfOutputFile *file = add_file (self, path, NULL, NULL);

  file->is_removal = TRUE;
  return file;
}

gboolean
nf_output_file_matches (const NfOutputFile *file, GBytes *old)
{
  g_autoptr (NfImage) old_image = NULL;

  if (file->bytes != NULL && g_bytes_equal (old, file->bytes))
    return TRUE;
  old_image = file->image != NULL ? nf_png_decode (old, NULL) : NULL;
  return old_image != NULL && nf_image_equal (old_image, file->image);
}

gboolean
nf_output_file_is_current (const NfOutputFile *file)
{
  g_autoptr (GBytes) old = nf_path_read (file->path, NF_MAX_BINARY_MIB, NULL);

  return old != NULL && nf_output_file_matches (file, old);
}

typedef struct
{
  const NfFileSet *set;
  NfTransaction *transaction;
  GPtrArray *files; /* in the transaction's order */
  GHashTable *input_ids;
} Commit;

char *
nf_file_id (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInfo) info = g_file_query_info (file, G_FILE_ATTRIBUTE_ID_FILE, 0, NULL, NULL);

  return info != NULL ? g_file_info_get_attribute_as_string (info, G_FILE_ATTRIBUTE_ID_FILE) : NULL;
}

void
nf_file_ids_add (GHashTable *ids, const GPtrArray *paths)
{
  for (guint i = 0; paths != NULL && i < paths->len; i++)
    {
      char *id = nf_file_id (paths->pdata[i]);

      if (id != NULL)
        g_hash_table_add (ids, id);
    }
}

GHashTable *
nf_file_ids_new (const GPtrArray *paths)
{
  GHashTable *ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  nf_file_ids_add (ids, paths);
  return ids;
}

gboolean
nf_file_ids_contain (GHashTable *ids, const char *path)
{
  g_autofree char *id = g_file_test (path, G_FILE_TEST_EXISTS) ? nf_file_id (path) : NULL;

  return id != NULL && g_hash_table_contains (ids, id);
}

gboolean
nf_is_same_file (const char *a, const char *b)
{
  g_autofree char *first = g_file_test (a, G_FILE_TEST_EXISTS) ? nf_file_id (a) : NULL;
  g_autofree char *second = first != NULL ? nf_file_id (b) : NULL;

  return first != NULL && g_strcmp0 (first, second) == 0;
}

gboolean
nf_output_file_check_inputs (const NfOutputFile *file, GHashTable *input_ids, GError **error)
{
  if (file->may_update || !nf_file_ids_contain (input_ids, file->path))
    return TRUE;
  nf_fail (error, NF_ERROR_CONFLICT,
           _ ("this would write over an input; choose another folder or name"));
  return nf_fail_in (error, file->path);
}

static gboolean
stage (guint index, gpointer data, GError **error)
{
  const Commit *commit = data;
  const NfOutputFile *file = commit->files->pdata[index];
  g_autoptr (GBytes) bytes = NULL;

  if (file->is_removal)
    nf_transaction_remove (commit->transaction, index);
  if (file->is_removal || (!file->is_changed && nf_output_file_is_current (file)))
    return TRUE;
  if (!file->is_changed && !nf_output_file_check_inputs (file, commit->input_ids, error))
    return FALSE;
  bytes = file->bytes != NULL ? g_bytes_ref (file->bytes) : nf_png_encode (file->image);
  return nf_transaction_write (commit->transaction, index, bytes, error);
}

static gboolean
same_contents (const NfOutputFile *a, const NfOutputFile *b)
{
  if (a->bytes != NULL && b->bytes != NULL)
    return g_bytes_equal (a->bytes, b->bytes);
  return a->image != NULL && b->image != NULL && nf_image_equal (a->image, b->image);
}

/* Writing goes through links, and removing does not. `folders` remembers where each really is. */
static char *
find_destination (GHashTable *folders, const NfOutputFile *file)
{
  g_autofree char *folder = g_path_get_dirname (file->path);
  g_autofree char *name = g_path_get_basename (file->path);

  if (!file->is_removal && g_file_test (file->path, G_FILE_TEST_IS_SYMLINK))
    return nf_path_real (file->path);
  if (!g_hash_table_contains (folders, folder))
    g_hash_table_insert (folders, g_strdup (folder), nf_path_real (folder));
  return g_build_filename (g_hash_table_lookup (folders, folder), name, NULL);
}

/* Exports that share a folder may share a file, but must agree on what it holds. */
static gboolean
list_destinations (const Commit *commit, const GPtrArray *files, GError **error)
{
  g_autoptr (GHashTable) claims = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) folders = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  for (guint i = 0; i < files->len; i++)
    {
      NfOutputFile *file = files->pdata[i];
      g_autofree char *destination = find_destination (folders, file);
      const NfOutputFile *rival = g_hash_table_lookup (claims, destination);

      if (rival != NULL && same_contents (rival, file))
        continue;
      if (rival != NULL)
        {
          nf_fail (error, NF_ERROR_CONFLICT, _ ("two different files would have this name"));
          return nf_fail_in (error, file->path);
        }
      if (!nf_transaction_add (commit->transaction, destination, error))
        return FALSE;
      g_ptr_array_add (commit->files, file);
      g_hash_table_insert (claims, g_steal_pointer (&destination), file);
    }
  return TRUE;
}

static gboolean
write_all (gpointer data, GError **error)
{
  g_autoptr (NfTransaction) transaction = nf_transaction_new ();
  Commit *commit = data;

  commit->transaction = transaction;
  return list_destinations (commit, commit->set->files, error) &&
         nf_parallel_for (commit->files->len, stage, commit, error) &&
         nf_transaction_finish (transaction, error);
}

gboolean
nf_file_set_commit (const NfFileSet *self, const GPtrArray *inputs, GError **error)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new ();
  g_autoptr (GHashTable) input_ids = nf_file_ids_new (inputs);

  return nf_system_run_whole (write_all, &(Commit){ self, NULL, files, input_ids }, error);
}
