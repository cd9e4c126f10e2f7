#include "config.h"

#include "doc/base/system.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/file.h>

struct NfLock
{
  int fd;
};

const gboolean nf_system_climbs_from_target = TRUE;

GStrv
nf_system_start_command (char **argv)
{
  /* Past `ulimit -f`, a write then fails like any other, and is cleaned up. */
  signal (SIGXFSZ, SIG_IGN);
  return g_strdupv (argv);
}

char *
nf_system_locale_folder (void)
{
  return g_strdup (LOCALEDIR);
}

char *
nf_system_real_path (const char *path)
{
  return realpath (path, NULL);
}

gboolean
nf_system_same_name (const char *a, const char *b)
{
  return g_str_equal (a, b);
}

FILE *
nf_system_create_file (const char *path)
{
  return g_fopen (path, "wbxe");
}

void
nf_system_print (FILE *stream, const char *text)
{
  fputs (text, stream);
}

gboolean
nf_system_run_whole (NfSystemJob job, gpointer data, GError **error)
{
  sigset_t all;
  sigset_t usual;
  gboolean done;

  sigfillset (&all);
  pthread_sigmask (SIG_BLOCK, &all, &usual);
  done = job (data, error);
  pthread_sigmask (SIG_SETMASK, &usual, NULL);
  return done;
}

NfLock *
nf_lock_try (const char *folder, NfLockKind kind)
{
  const NfLock lock = { g_open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0) };
  int failure;

  if (lock.fd < 0)
    return NULL;
  if (flock (lock.fd, (kind == NF_LOCK_ALONE ? LOCK_EX : LOCK_SH) | LOCK_NB) == 0)
    return g_memdup2 (&lock, sizeof lock);
  failure = errno;
  g_close (lock.fd, NULL);
  errno = failure;
  return NULL;
}

void
nf_lock_free (NfLock *self)
{
  g_close (self->fd, NULL);
  g_free (self);
}
