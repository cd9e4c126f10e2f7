#include "config.h"

#include "doc/output.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "doc/error.h"
#include "doc/parallel.h"
#include "doc/path.h"
#include "doc/png.h"

#define FILE_ATTRIBUTES "standard::type,id::file,access::can-write,unix::mode"

static void
free_file (gpointer data)
{
  NfOutputFile *file = data;

  g_free (file->path);
  g_clear_pointer (&file->bytes, g_bytes_unref);
  g_clear_pointer (&file->image, nf_image_unref);
  g_free (file);
}

NfOutput *
nf_output_new (void)
{
  NfOutput *self = g_new (NfOutput, 1);

  self->files = g_ptr_array_new_with_free_func (free_file);
  return self;
}

void
nf_output_free (NfOutput *self)
{
  g_ptr_array_unref (self->files);
  g_free (self);
}

static NfOutputFile *
add_file (NfOutput *self, const char *path, GBytes *bytes, NfImage *image)
{
  NfOutputFile *file = g_new (NfOutputFile, 1);

  *file = (NfOutputFile){ g_canonicalize_filename (path, NULL), bytes, image };
  g_ptr_array_add (self->files, file);
  return file;
}

NfOutputFile *
nf_output_add_bytes (NfOutput *self, const char *path, GBytes *bytes)
{
  return add_file (self, path, g_bytes_ref (bytes), NULL);
}

NfOutputFile *
nf_output_add_text (NfOutput *self, const char *path, GString *text)
{
  return add_file (self, path, g_string_free_to_bytes (text), NULL);
}

NfOutputFile *
nf_output_add_image (NfOutput *self, const char *path, const NfImage *image)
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

/* One file on its way. It is written beside its destination, and renamed once all are ready. */
typedef struct
{
  const NfOutputFile *file;
  char *destination; /* with links followed */
  char *temporary;
} Staged;

typedef struct
{
  GArray *staged;
  GHashTable *input_ids;
  GPtrArray *new_folders; /* outermost first */
} Commit;

static GFileInfo *
query (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return g_file_query_info (file, FILE_ATTRIBUTES, G_FILE_QUERY_INFO_NONE, NULL, NULL);
}

static const char *
get_id (GFileInfo *info)
{
  return g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ID_FILE);
}

static gboolean
check_replaceable (const Commit *commit, const NfOutputFile *file, GFileInfo *old, GError **error)
{
  if (g_file_info_get_file_type (old) != G_FILE_TYPE_REGULAR)
    return nf_fail (error, NF_ERROR_CONFLICT, _("a folder or device has this name"));
  if (!file->may_update && g_hash_table_contains (commit->input_ids, get_id (old)))
    return nf_fail (error, NF_ERROR_CONFLICT,
                    _("this would write over an input; choose another folder or name"));
  if (!g_file_info_get_attribute_boolean (old, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE))
    return nf_fail (error, NF_ERROR_IO, _("the file is read-only"));
  return TRUE;
}

/* Returns 0 or an errno value. Only a file that replaces another must reach the disk first. */
static int
write_file (const char *path, GBytes *bytes, GFileInfo *old)
{
  const gsize size = g_bytes_get_size (bytes);
  FILE *stream = g_fopen (path, "wbx");
  int failure = 0;

  if (stream == NULL)
    return errno;
  if (old != NULL)
    g_chmod (path,
             (int) g_file_info_get_attribute_uint32 (old, G_FILE_ATTRIBUTE_UNIX_MODE) & 07777);
  if ((size > 0 && fwrite (g_bytes_get_data (bytes, NULL), size, 1, stream) != 1) ||
      fflush (stream) != 0 || (old != NULL && g_fsync (fileno (stream)) != 0))
    failure = errno;
  if (fclose (stream) != 0 && failure == 0)
    failure = errno;
  return failure;
}

static gboolean
stage (guint index, gpointer data, GError **error)
{
  const Commit *commit = data;
  Staged *staged = &g_array_index (commit->staged, Staged, index);
  const NfOutputFile *file = staged->file;
  g_autoptr (GFileInfo) old = query (staged->destination);
  g_autofree char *folder = g_path_get_dirname (staged->destination);
  g_autofree char *unique = g_uuid_string_random ();
  g_autoptr (GBytes) bytes = NULL;
  int failure;

  if (old != NULL && nf_output_file_is_current (file))
    return TRUE;
  if (old != NULL && !check_replaceable (commit, file, old, error))
    return nf_fail_in (error, file->path);

  bytes = file->bytes != NULL ? g_bytes_ref (file->bytes) : nf_png_encode (file->image);
  staged->temporary = g_strdup_printf ("%s%c.ninefold-%s.tmp", folder, G_DIR_SEPARATOR, unique);
  failure = write_file (staged->temporary, bytes, old);
  return failure == 0 || nf_fail_errno (error, file->path, failure);
}

static gboolean
make_parent (Commit *commit, const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  if (g_file_test (folder, G_FILE_TEST_EXISTS))
    return TRUE;
  if (!make_parent (commit, folder, error))
    return FALSE;
  if (g_mkdir (folder, 0777) != 0)
    return nf_fail_errno (error, folder, errno);
  g_ptr_array_add (commit->new_folders, g_steal_pointer (&folder));
  return TRUE;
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
list_destinations (Commit *commit, const GPtrArray *files, GError **error)
{
  g_autoptr (GHashTable) claims = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < files->len; i++)
    {
      NfOutputFile *file = files->pdata[i];
      g_autofree char *destination = nf_path_real (file->path);
      const NfOutputFile *rival = g_hash_table_lookup (claims, destination);

      if (rival != NULL && same_contents (rival, file))
        continue;
      if (rival != NULL)
        {
          nf_fail (error, NF_ERROR_CONFLICT, _("two different files would have this name"));
          return nf_fail_in (error, file->path);
        }
      if (!make_parent (commit, destination, error))
        return FALSE;
      g_hash_table_insert (claims, destination, file);
      g_array_append_vals (commit->staged, &(Staged){ file, g_steal_pointer (&destination) }, 1);
    }
  return TRUE;
}

static gboolean
put_in_place (const Commit *commit, GError **error)
{
  for (guint i = 0; i < commit->staged->len; i++)
    {
      Staged *staged = &g_array_index (commit->staged, Staged, i);

      if (staged->temporary != NULL && g_rename (staged->temporary, staged->destination) != 0)
        return nf_fail_errno (error, staged->file->path, errno);
      g_clear_pointer (&staged->temporary, g_free);
    }
  return TRUE;
}

static void
clear_staged (gpointer data)
{
  Staged *staged = data;

  if (staged->temporary != NULL)
    g_unlink (staged->temporary);
  g_free (staged->temporary);
  g_free (staged->destination);
}

static GHashTable *
identify (const GPtrArray *paths)
{
  GHashTable *ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; paths != NULL && i < paths->len; i++)
    {
      g_autoptr (GFileInfo) info = query (paths->pdata[i]);

      if (info != NULL && get_id (info) != NULL)
        g_hash_table_add (ids, g_strdup (get_id (info)));
    }
  return ids;
}

gboolean
nf_output_commit (const NfOutput *self, const GPtrArray *inputs, GError **error)
{
  g_autoptr (GHashTable) input_ids = identify (inputs);
  g_autoptr (GPtrArray) new_folders = g_ptr_array_new_with_free_func (g_free);
  Commit commit = { g_array_new (FALSE, FALSE, sizeof (Staged)), input_ids, new_folders };
  gboolean done;

  g_array_set_clear_func (commit.staged, clear_staged);
  done = list_destinations (&commit, self->files, error) &&
         nf_parallel_for (commit.staged->len, stage, &commit, error) &&
         put_in_place (&commit, error);

  g_array_unref (commit.staged);
  for (guint i = new_folders->len; !done && i > 0; i--)
    g_rmdir (new_folders->pdata[i - 1]);
  return done;
}
