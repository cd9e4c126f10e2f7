/* For syncfs, and for locks that belong to an open file. */
#define _GNU_SOURCE

#include "doc/base/system.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

#ifndef F_OFD_SETLK
#define F_OFD_SETLK F_SETLK
#define F_OFD_GETLK F_GETLK
#endif

struct NfLock
{
  int fd;
};

static const int stop_signals[] = { SIGHUP, SIGINT, SIGQUIT, SIGTERM };

const gboolean nf_system_climbs_from_target = TRUE;
const int nf_system_min_font_size = 0;

GStrv
nf_system_start_command (char **argv)
{
  /* Past `ulimit -f`, a write then fails like any other, and is cleaned up. */
  signal (SIGXFSZ, SIG_IGN);
  return g_strdupv (argv);
}

char *
nf_system_program_path (void)
{
  return g_file_read_link ("/proc/self/exe", NULL);
}

void
nf_system_start_editor (void)
{
}

/* The archive's launcher says where it is. */
char *
nf_system_bundled_locale_folder (void)
{
  const char *bundle = g_getenv ("NINEFOLD_BUNDLE");

  return bundle != NULL ? g_build_filename (bundle, "share", "locale", NULL) : NULL;
}

/* Unlike the time of modification, that of the last change cannot be set back. */
NfFileStamp
nf_system_stamp (const char *path)
{
  struct stat status;

  if (stat (path, &status) != 0)
    return (NfFileStamp){ 0 };
  return (NfFileStamp){ (gint64) status.st_ino, status.st_size,
                        status.st_ctim.tv_sec * G_USEC_PER_SEC + status.st_ctim.tv_nsec / 1000 };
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

gboolean
nf_system_exchange (const char *a, const char *b)
{
#ifdef RENAME_EXCHANGE
  return renameat2 (AT_FDCWD, a, AT_FDCWD, b, RENAME_EXCHANGE) == 0;
#else
  return FALSE;
#endif
}

/* Only root may give a file away, and some file systems have no permissions, so each may fail. */
void
nf_system_inherit (FILE *stream, const GStatBuf *old)
{
  G_GNUC_UNUSED const gboolean has_group =
    fchown (fileno (stream), old->st_uid, old->st_gid) == 0 ||
    fchown (fileno (stream), -1, old->st_gid) == 0;

  fchmod (fileno (stream), old->st_mode & ~S_IFMT);
}

gboolean
nf_system_sync (const char *folder)
{
  gboolean done = FALSE;
#ifdef __linux__
  const int fd = g_open (folder, O_RDONLY | O_CLOEXEC, 0);

  done = fd >= 0 && syncfs (fd) == 0;
  if (fd >= 0)
    g_close (fd, NULL);
#endif
  return done;
}

void
nf_system_print (FILE *stream, const char *text)
{
  fputs (text, stream);
}

gboolean
nf_system_run_whole (NfSystemJob job, gpointer data, GError **error)
{
  sigset_t stops;
  sigset_t usual;
  gboolean done;

  sigemptyset (&stops);
  for (gsize i = 0; i < G_N_ELEMENTS (stop_signals); i++)
    sigaddset (&stops, stop_signals[i]);
  pthread_sigmask (SIG_BLOCK, &stops, &usual);
  done = job (data, error);
  pthread_sigmask (SIG_SETMASK, &usual, NULL);
  return done;
}

gboolean
nf_system_is_interrupted (void)
{
  struct sigaction action;
  sigset_t waiting;

  sigpending (&waiting);
  for (gsize i = 0; i < G_N_ELEMENTS (stop_signals); i++)
    if (sigismember (&waiting, stop_signals[i]) &&
        sigaction (stop_signals[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
      return TRUE;
  return FALSE;
}

/* A folder cannot be opened for writing, so it can have only read locks. The turn is ours if we
 * hold one and nobody else does. */
static gboolean
take_turn (int fd)
{
  struct flock other = { .l_type = F_WRLCK };

  if (fcntl (fd, F_OFD_SETLK, &(struct flock){ .l_type = F_RDLCK }) != 0 ||
      fcntl (fd, F_OFD_GETLK, &other) != 0)
    {
      errno = ENOLCK;
      return FALSE;
    }
  errno = EWOULDBLOCK;
  return other.l_type == F_UNLCK;
}

NfLock *
nf_lock_try (const char *folder, NfLockKind kind)
{
  const NfLock lock = { g_open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0) };
  int failure;

  if (lock.fd < 0)
    return NULL;
  if (kind == NF_LOCK_TURN
        ? take_turn (lock.fd)
        : flock (lock.fd, (kind == NF_LOCK_ALONE ? LOCK_EX : LOCK_SH) | LOCK_NB) == 0)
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
