#include "doc/files/transaction.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "doc/base/error.h"
#include "doc/base/path.h"
#include "doc/base/system.h"
#include "doc/files/scratch.h"

/* Up to this many replaced files are flushed one by one, which spares the rest of the disk. */
#define MAX_SINGLE_FLUSHES 64

#define MAX_TURN_WAIT_US 8000

typedef struct
{
  char *path;
  const NfScratch *scratch;
  char *fresh;  /* holds the new contents until they are in place */
  char *backup; /* then holds the old ones */
  gboolean existed, is_removal;
} Change;

struct NfTransaction
{
  GArray *changes;
  GHashTable *scratches;  /* folder → NfScratch */
  GPtrArray *turns;       /* of NfLock */
  GPtrArray *new_folders; /* outermost first */
};

static void
clear_change (gpointer data)
{
  Change *change = data;

  g_free (change->fresh);
  g_free (change->backup);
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
  self->turns = g_ptr_array_new_with_free_func ((GDestroyNotify) nf_lock_free);
  self->new_folders = g_ptr_array_new_with_free_func (g_free);
  return self;
}

void
nf_transaction_free (NfTransaction *self)
{
  g_autoptr (GPtrArray) temporaries = g_ptr_array_new ();

  for (guint i = 0; i < self->changes->len; i++)
    {
      g_ptr_array_add (temporaries, g_array_index (self->changes, Change, i).fresh);
      g_ptr_array_add (temporaries, g_array_index (self->changes, Change, i).backup);
    }
  nf_scratch_remove (temporaries);
  g_array_unref (self->changes);
  g_hash_table_unref (self->scratches);
  for (guint i = self->new_folders->len; i > 0; i--)
    g_rmdir (self->new_folders->pdata[i - 1]);
  g_ptr_array_unref (self->new_folders);
  g_ptr_array_unref (self->turns);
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

/* A folder that cannot be made or locked is reported when a file is to go in it. */
gboolean
nf_transaction_take_turn (NfTransaction *self,
                          const char *folder,
                          GCancellable *cancellable,
                          GError **error)
{
  while (!g_cancellable_set_error_if_cancelled (cancellable, error))
    {
      NfLock *turn = make_folder (self, folder, NULL) ? nf_lock_try (folder, NF_LOCK_TURN) : NULL;

      if (turn != NULL)
        g_ptr_array_add (self->turns, turn);
      if (turn != NULL || errno != EWOULDBLOCK)
        return TRUE;
      g_usleep (g_random_int_range (1, MAX_TURN_WAIT_US));
    }
  return FALSE;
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
  if (!S_ISREG (old->st_mode) && g_file_test (path, G_FILE_TEST_IS_SYMLINK))
    return nf_fail_errno (error, path, ELOOP);
  if (!S_ISREG (old->st_mode))
    nf_fail (error, NF_ERROR_CONFLICT, _ ("a folder or device has this name"));
  else if (g_access (path, W_OK) != 0 && errno == EACCES)
    nf_fail (error, NF_ERROR_IO, _ ("the file is read-only"));
  else
    return TRUE;
  return nf_fail_in (error, path);
}

/* Returns 0 or an errno value. */
static int
write_file (const char *path, GBytes *bytes, const GStatBuf *old)
{
  const gsize size = g_bytes_get_size (bytes);
  FILE *stream = nf_system_create_file (path);
  int failure = 0;

  if (stream == NULL)
    return errno;
  if (old != NULL)
    nf_system_inherit (stream, old);
  if (size > 0 && fwrite (g_bytes_get_data (bytes, NULL), size, 1, stream) != 1)
    failure = errno;
  if (fclose (stream) != 0 && failure == 0)
    failure = errno;
  return failure;
}

static gboolean
check_interrupted (const Change *change, GError **error)
{
  return !nf_system_is_interrupted () || nf_fail_errno (error, change->path, EINTR);
}

gboolean
nf_transaction_write (NfTransaction *self, guint index, GBytes *bytes, GError **error)
{
  Change *change = &g_array_index (self->changes, Change, index);
  GStatBuf old;
  int failure;

  if (!check_interrupted (change, error))
    return FALSE;
  change->existed = g_lstat (change->path, &old) == 0;
  if (change->existed && !check_replaceable (change->path, &old, error))
    return FALSE;
  change->fresh = nf_scratch_new_path (change->scratch);
  failure = write_file (change->fresh, bytes, change->existed ? &old : NULL);
  return failure == 0 || nf_fail_errno (error, change->path, failure);
}

void
nf_transaction_remove (NfTransaction *self, guint index)
{
  Change *change = &g_array_index (self->changes, Change, index);

  change->is_removal = TRUE;
  change->backup = nf_scratch_new_path (change->scratch);
}

static gboolean
flush_file (const Change *change, GError **error)
{
  const int fd = g_open (change->fresh, O_WRONLY, 0);
  const int failure = fd >= 0 && g_fsync (fd) != 0 ? errno : 0;

  if (fd >= 0)
    g_close (fd, NULL);
  return failure == 0 || nf_fail_errno (error, change->path, failure);
}

/* A file that replaces another must reach the disk first, or a power cut could lose both. */
static gboolean
flush_all (NfTransaction *self, GError **error)
{
  const Change *changes = (const Change *) self->changes->data;
  gboolean is_synced;
  guint count = 0;
  GHashTableIter iter;
  gpointer folder;

  for (guint i = 0; i < self->changes->len; i++)
    count += changes[i].existed;
  is_synced = count > MAX_SINGLE_FLUSHES;
  for (g_hash_table_iter_init (&iter, self->scratches);
       is_synced && g_hash_table_iter_next (&iter, &folder, NULL);)
    is_synced = nf_system_sync (folder);
  for (guint i = 0; i < self->changes->len; i++)
    if (changes[i].existed && (!check_interrupted (&changes[i], error) ||
                               (!is_synced && !flush_file (&changes[i], error))))
      return FALSE;
  return TRUE;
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
back_up (Change *change, GError **error)
{
  g_autoptr (GFile) old = g_file_new_for_path (change->path);
  g_autoptr (GFile) copy = NULL;

  change->backup = nf_scratch_new_path (change->scratch);
  copy = g_file_new_for_path (change->backup);
  return g_file_copy (old, copy, G_FILE_COPY_ALL_METADATA, NULL, NULL, NULL, error) ||
         nf_fail_in (error, change->path);
}

/* Nothing can fail after the last change, so that one needs no backup. */
static gboolean
apply (Change *change, gboolean is_last, GError **error)
{
  if (change->is_removal)
    return g_rename (change->path, change->backup) == 0 || errno == ENOENT ||
           nf_fail_errno (error, change->path, errno);
  if (change->existed && nf_system_exchange (change->fresh, change->path))
    change->backup = g_steal_pointer (&change->fresh);
  if (change->fresh == NULL)
    return TRUE;
  if (change->existed && !is_last &&
      !(check_interrupted (change, error) && back_up (change, error)))
    return FALSE;
  return g_rename (change->fresh, change->path) == 0 || nf_fail_errno (error, change->path, errno);
}

static gboolean
rename_all (GArray *changes, GError **error)
{
  for (guint i = 0; i < changes->len; i++)
    if (!apply (&g_array_index (changes, Change, i), i + 1 == changes->len, error))
      {
        while (i > 0)
          undo (&g_array_index (changes, Change, --i));
        return FALSE;
      }
  return TRUE;
}

gboolean
nf_transaction_finish (NfTransaction *self, GError **error)
{
  if (!flush_all (self, error) || !rename_all (self->changes, error))
    return FALSE;
  for (guint i = 0; i < self->changes->len; i++)
    g_clear_pointer (&g_array_index (self->changes, Change, i).fresh, g_free);
  g_ptr_array_set_size (self->new_folders, 0);
  return TRUE;
}
