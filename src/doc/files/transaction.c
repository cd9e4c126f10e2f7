#include "doc/files/transaction.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "doc/base/error.h"
#include "doc/base/path.h"
#include "doc/base/system.h"
#include "doc/files/scratch.h"

typedef struct
{
  char *path;
  const NfScratch *scratch;
  char *fresh;  /* holds the new contents until they are in place */
  char *backup; /* a copy of the old ones */
  gboolean existed;
} Change;

struct NfTransaction
{
  GArray *changes;
  GHashTable *scratches;  /* folder → NfScratch */
  GPtrArray *new_folders; /* outermost first */
};

static void
discard (char *path)
{
  if (path != NULL)
    g_unlink (path);
  g_free (path);
}

static void
clear_change (gpointer data)
{
  Change *change = data;

  discard (change->fresh);
  discard (change->backup);
  g_free (change->path);
}

NfTransaction *
nf_transaction_new (void)
{
  NfTransaction *self = g_new (NfTransaction, 1);

  self->changes = g_array_new (FALSE, FALSE, sizeof (Change));
  g_array_set_clear_func (self->changes, clear_change);
  self->scratches =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) nf_scratch_free);
  self->new_folders = g_ptr_array_new_with_free_func (g_free);
  return self;
}

void
nf_transaction_free (NfTransaction *self)
{
  g_array_unref (self->changes);
  g_hash_table_unref (self->scratches);
  for (guint i = self->new_folders->len; i > 0; i--)
    g_rmdir (self->new_folders->pdata[i - 1]);
  g_ptr_array_unref (self->new_folders);
  g_free (self);
}

static gboolean
make_folder (NfTransaction *self, const char *folder, GError **error)
{
  g_autofree char *parent = g_path_get_dirname (folder);

  if (g_file_test (folder, G_FILE_TEST_EXISTS))
    return TRUE;
  /* A drive that is not there is its own parent. */
  if (g_str_equal (parent, folder))
    return nf_fail_errno (error, folder, ENOENT);
  if (!make_folder (self, parent, error))
    return FALSE;
  /* Another job of a parallel build may get there first. */
  if (g_mkdir (folder, 0777) != 0)
    return errno == EEXIST || nf_fail_errno (error, folder, errno);
  g_ptr_array_add (self->new_folders, g_strdup (folder));
  return TRUE;
}

gboolean
nf_transaction_add (NfTransaction *self, const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  NfScratch *scratch = g_hash_table_lookup (self->scratches, folder);

  if (scratch == NULL)
    {
      if (!make_folder (self, folder, error))
        return FALSE;
      scratch = nf_scratch_new (folder);
      g_hash_table_insert (self->scratches, g_strdup (folder), scratch);
    }
  g_array_append_vals (self->changes, &(Change){ g_strdup (path), scratch }, 1);
  return TRUE;
}

static gboolean
check_replaceable (const char *path, const GStatBuf *old, GError **error)
{
  if (g_file_test (path, G_FILE_TEST_IS_SYMLINK))
    return nf_fail_errno (error, path, ELOOP);
  if (!S_ISREG (old->st_mode))
    nf_fail (error, NF_ERROR_CONFLICT, _ ("a folder or device has this name"));
  else if (g_access (path, W_OK) != 0 && errno == EACCES)
    nf_fail (error, NF_ERROR_IO, _ ("the file is read-only"));
  else
    return TRUE;
  return nf_fail_in (error, path);
}

/* Only root may give a file away, and some file systems have no permissions, so each may fail. */
static void
inherit (const char *path, const GStatBuf *old)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_file_set_attribute_uint32 (file, G_FILE_ATTRIBUTE_UNIX_GID, old->st_gid, 0, NULL, NULL);
  g_file_set_attribute_uint32 (file, G_FILE_ATTRIBUTE_UNIX_UID, old->st_uid, 0, NULL, NULL);
  g_chmod (path, old->st_mode & ~S_IFMT);
}

/* Returns 0 or an errno value. Only a file that replaces another must reach the disk first. */
static int
write_file (const char *path, GBytes *bytes, const GStatBuf *old)
{
  const gsize size = g_bytes_get_size (bytes);
  FILE *stream = nf_system_create_file (path);
  int failure = 0;

  if (stream == NULL)
    return errno;
  if (old != NULL)
    inherit (path, old);
  if ((size > 0 && fwrite (g_bytes_get_data (bytes, NULL), size, 1, stream) != 1) ||
      fflush (stream) != 0 || (old != NULL && g_fsync (fileno (stream)) != 0))
    failure = errno;
  if (fclose (stream) != 0 && failure == 0)
    failure = errno;
  return failure;
}

static gboolean
back_up (Change *change, GError **error)
{
  g_autoptr (GFile) old = g_file_new_for_path (change->path);
  g_autoptr (GFile) copy = NULL;

  change->backup = nf_scratch_new_path (change->scratch);
  copy = g_file_new_for_path (change->backup);
  return g_file_copy (old, copy, G_FILE_COPY_ALL_METADATA, NULL, NULL, NULL, error) ||
         nf_fail_in (error, change->path);
}

gboolean
nf_transaction_write (NfTransaction *self, guint index, GBytes *bytes, GError **error)
{
  Change *change = &g_array_index (self->changes, Change, index);
  const gboolean is_last = index + 1 == self->changes->len;
  GStatBuf old;
  int failure;

  change->existed = g_lstat (change->path, &old) == 0;
  if (change->existed && !check_replaceable (change->path, &old, error))
    return FALSE;
  change->fresh = nf_scratch_new_path (change->scratch);
  failure = write_file (change->fresh, bytes, change->existed ? &old : NULL);
  if (failure != 0)
    return nf_fail_errno (error, change->path, failure);
  /* Nothing can fail after the last rename, so that one is never undone. */
  return !change->existed || is_last || back_up (change, error);
}

static void
undo (const Change *change)
{
  if (change->backup != NULL)
    g_rename (change->backup, change->path);
  else if (change->fresh != NULL && !change->existed)
    g_unlink (change->path);
}

static gboolean
rename_all (GArray *changes, GError **error)
{
  for (guint i = 0; i < changes->len; i++)
    {
      const Change *change = &g_array_index (changes, Change, i);

      if (change->fresh == NULL || g_rename (change->fresh, change->path) == 0)
        continue;
      nf_fail_errno (error, change->path, errno);
      while (i > 0)
        undo (&g_array_index (changes, Change, --i));
      return FALSE;
    }
  return TRUE;
}

/* The backups go too, before anything can interrupt. */
static gboolean
apply (gpointer changes, GError **error)
{
  const gboolean done = rename_all (changes, error);

  g_array_set_size (changes, 0);
  return done;
}

gboolean
nf_transaction_finish (NfTransaction *self, GError **error)
{
  const gboolean done = nf_system_run_whole (apply, self->changes, error);

  if (done)
    g_ptr_array_set_size (self->new_folders, 0);
  return done;
}
