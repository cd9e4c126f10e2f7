/* Whoever has temporary files in a folder holds a shared lock on it, which dies with the process.
 * So if the lock can be had alone, the files that were there before belong to nobody. */

#include "doc/scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#define PREFIX ".ninefold-"
#define SUFFIX ".tmp"
#define MAX_WAIT_MS 20

struct NfScratch
{
  char *folder;
  int fd;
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

/* We hold the lock alone only for an instant. A longer hold is flock(1) around a build. */
static void
share_lock (int fd)
{
  for (int i = 0; i < MAX_WAIT_MS && flock (fd, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
       i++)
    g_usleep (G_TIME_SPAN_MILLISECOND);
}

NfScratch *
nf_scratch_new (const char *folder)
{
  NfScratch *self = g_new (NfScratch, 1);
  g_autoptr (GPtrArray) found = list_temporaries (folder);
  gboolean are_orphans;

  *self = (NfScratch){ g_strdup (folder), g_open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0) };
  are_orphans = found->len > 0 && flock (self->fd, LOCK_EX | LOCK_NB) == 0;
  share_lock (self->fd);
  for (guint i = 0; are_orphans && i < found->len; i++)
    g_unlink (found->pdata[i]);
  return self;
}

void
nf_scratch_free (NfScratch *self)
{
  if (self->fd >= 0)
    g_close (self->fd, NULL);
  g_free (self->folder);
  g_free (self);
}

char *
nf_scratch_new_path (const NfScratch *self)
{
  g_autofree char *unique = g_uuid_string_random ();

  return g_strconcat (self->folder, G_DIR_SEPARATOR_S PREFIX, unique, SUFFIX, NULL);
}
