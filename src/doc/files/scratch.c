/* Whoever has temporary files in a folder holds a shared lock on it, which dies with the process.
 * So if the lock can be had alone, the files that were there before belong to nobody. */

#include "doc/files/scratch.h"

#include <errno.h>
#include <glib/gstdio.h>

#include "doc/base/parallel.h"
#include "doc/base/system.h"

#define PREFIX ".ninefold-"
#define SUFFIX ".tmp"
#define MAX_WAIT_MS 20
#define MAX_CLEANUP_MS 700

struct NfScratch
{
  char *folder;
  NfLock *lock; /* NULL where none could be had */
};

static GPtrArray *
list_temporaries (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (g_str_has_prefix (name, PREFIX) && g_str_has_suffix (name, SUFFIX))
      g_ptr_array_add (paths, g_build_filename (folder, name, NULL));
  return paths;
}

typedef struct
{
  const GPtrArray *paths;
  gint64 deadline;
} Removal;

static gboolean
remove_one (guint index, gpointer data, GError **error)
{
  const Removal *removal = data;

  if (removal->paths->pdata[index] == NULL)
    return TRUE;
  g_unlink (removal->paths->pdata[index]);
  return g_get_monotonic_time () < removal->deadline || !nf_system_is_interrupted ();
}

void
nf_scratch_remove (const GPtrArray *paths)
{
  nf_parallel_for (
    paths->len, remove_one,
    &(Removal){ paths, g_get_monotonic_time () + MAX_CLEANUP_MS * G_TIME_SPAN_MILLISECOND }, NULL);
}

static gboolean
is_unused (const char *folder)
{
  g_autoptr (NfLock) lock = nf_lock_try (folder, NF_LOCK_ALONE);

  return lock != NULL;
}

/* We hold the lock alone only for an instant. A longer hold is flock(1) around a build. */
static NfLock *
share_lock (const char *folder)
{
  for (int i = 0; i < MAX_WAIT_MS; i++)
    {
      NfLock *lock = nf_lock_try (folder, NF_LOCK_SHARED);

      if (lock != NULL || errno != EWOULDBLOCK)
        return lock;
      g_usleep (G_TIME_SPAN_MILLISECOND);
    }
  return NULL;
}

NfScratch *
nf_scratch_new (const char *folder)
{
  NfScratch *self = g_new (NfScratch, 1);
  g_autoptr (GPtrArray) found = list_temporaries (folder);
  const gboolean are_orphans = found->len > 0 && is_unused (folder);

  *self = (NfScratch){ g_strdup (folder), share_lock (folder) };
  if (are_orphans)
    nf_scratch_remove (found);
  return self;
}

void
nf_scratch_free (NfScratch *self)
{
  g_clear_pointer (&self->lock, nf_lock_free);
  g_free (self->folder);
  g_free (self);
}

char *
nf_scratch_new_path (const NfScratch *self)
{
  g_autofree char *unique = g_uuid_string_random ();

  return g_strconcat (self->folder, G_DIR_SEPARATOR_S PREFIX, unique, SUFFIX, NULL);
}
