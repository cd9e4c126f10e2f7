#include "doc/files/file-set.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/base/parallel.h"
#include "doc/base/path.h"
#include "doc/codecs/png-codec.h"
#include "doc/files/transaction.h"

static void
free_file (gpointer data)
{
  NfOutputFile *file = data;

  g_free (file->path);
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

gboolean
nf_output_file_is_current (const NfOutputFile *file)
{
  g_autoptr (GBytes) old = nf_path_read (file->path, NF_MAX_BINARY_MIB, NULL);
  g_autoptr (NfImage) old_image = NULL;

  if (old == NULL || file->bytes != NULL)
    return old != NULL && g_bytes_equal (old, file->bytes);
  old_image = nf_png_decode (old, NULL);
  return old_image != NULL && nf_image_equal (old_image, file->image);
}

typedef struct
{
  NfTransaction *transaction;
  GPtrArray *files;      /* in the transaction's order */
  GHashTable *input_ids; /* see identify */
} Commit;

/* What is the same for every name of one file, or NULL where there is no such file. */
static char *
identify (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInfo) info = g_file_query_info (file, G_FILE_ATTRIBUTE_ID_FILE, 0, NULL, NULL);

  return info != NULL ? g_file_info_get_attribute_as_string (info, G_FILE_ATTRIBUTE_ID_FILE) : NULL;
}

static GHashTable *
identify_all (const GPtrArray *paths)
{
  GHashTable *ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; paths != NULL && i < paths->len; i++)
    {
      char *id = identify (paths->pdata[i]);

      if (id != NULL)
        g_hash_table_add (ids, id);
    }
  return ids;
}

static gboolean
is_our_image (const char *path)
{
  g_autoptr (GBytes) bytes = nf_path_read (path, NF_MAX_BINARY_MIB, NULL);

  return bytes != NULL && nf_png_is_ours (bytes);
}

static gboolean
stage (guint index, gpointer data, GError **error)
{
  const Commit *commit = data;
  const NfOutputFile *file = commit->files->pdata[index];
  g_autofree char *old_id = identify (file->path);
  g_autoptr (GBytes) bytes = NULL;

  if (old_id != NULL && nf_output_file_is_current (file))
    return TRUE;
  if (old_id != NULL && !file->may_update && g_hash_table_contains (commit->input_ids, old_id))
    {
      nf_fail (error, NF_ERROR_CONFLICT,
               _ ("this would write over an input; choose another folder or name"));
      return nf_fail_in (error, file->path);
    }
  if (old_id != NULL && file->spares_art && !is_our_image (file->path))
    {
      nf_fail (error, NF_ERROR_CONFLICT,
               _ ("this would write over other art; choose another folder, or delete that file"));
      return nf_fail_in (error, file->path);
    }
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

/* Exports that share a folder may share a file, but must agree on what it holds. */
static gboolean
list_destinations (const Commit *commit, const GPtrArray *files, GError **error)
{
  g_autoptr (GHashTable) claims = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < files->len; i++)
    {
      NfOutputFile *file = files->pdata[i];
      g_autofree char *destination = nf_path_real (file->path);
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

gboolean
nf_file_set_commit (const NfFileSet *self, const GPtrArray *inputs, GError **error)
{
  g_autoptr (NfTransaction) transaction = nf_transaction_new ();
  g_autoptr (GPtrArray) files = g_ptr_array_new ();
  g_autoptr (GHashTable) input_ids = identify_all (inputs);
  Commit commit = { transaction, files, input_ids };

  return list_destinations (&commit, self->files, error) &&
         nf_parallel_for (files->len, stage, &commit, error) &&
         nf_transaction_finish (transaction, error);
}
