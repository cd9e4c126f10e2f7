#include "doc/base/system.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdlib.h>

#include <io.h>
#include <windows.h>

#define LONG_PREFIX "\\\\?\\"
#define LONG_SHARE_PREFIX LONG_PREFIX "UNC\\"

struct NfLock
{
  HANDLE event;
};

const gboolean nf_system_climbs_from_target = FALSE;

/* libadwaita's headings have this size, and beside them Windows' 9 points are small and faint. */
const int nf_system_min_font_size = 11;

static GMutex job_mutex;
static int is_interrupted;

/* The C runtime exports this, but no header declares it. */
int __wgetmainargs (int *argc, wchar_t ***argv, wchar_t ***envp, int expand, int *new_mode);

/* `argv` may have lost what the code page cannot spell, and no shell here expands `*.png`. */
static GStrv
get_arguments (void)
{
  wchar_t **wide, **environment;
  GStrv arguments;
  int count = 0;

  __wgetmainargs (&count, &wide, &environment, TRUE, &(int){ 0 });
  arguments = g_new0 (char *, count + 1);
  for (int i = 0; i < count; i++)
    {
      const int size = WideCharToMultiByte (CP_UTF8, 0, wide[i], -1, NULL, 0, NULL, NULL);

      arguments[i] = g_malloc0 (size + 1);
      WideCharToMultiByte (CP_UTF8, 0, wide[i], -1, arguments[i], size, NULL, NULL);
    }
  return arguments;
}

GStrv
nf_system_start_command (char **argv)
{
  /* A script that reads the printed paths would take a carriage return as part of each. */
  _setmode (_fileno (stdout), _O_BINARY);
  _setmode (_fileno (stderr), _O_BINARY);
  return get_arguments ();
}

/* A document's font needs FreeType anyway, and Pango's own Windows backend aborts where DirectWrite
 * does not know the system's font. */
void
nf_system_start_editor (void)
{
  g_setenv ("PANGOCAIRO_BACKEND", "fontconfig", FALSE);
}

char *
nf_system_program_path (void)
{
  wchar_t wide[MAX_PATH];
  const DWORD length = GetModuleFileNameW (NULL, wide, MAX_PATH);

  return g_utf16_to_utf8 (wide, length, NULL, NULL, NULL);
}

char *
nf_system_bundled_locale_folder (void)
{
  g_autofree char *prefix = g_win32_get_package_installation_directory_of_module (NULL);
  g_autofree char *folder = g_build_filename (prefix, "share", "locale", NULL);

  return g_win32_locale_filename_from_utf8 (folder);
}

static char *
get_final_path (HANDLE file)
{
  const DWORD size = GetFinalPathNameByHandleW (file, NULL, 0, 0) + 1;
  g_autofree wchar_t *wide = g_new (wchar_t, size);
  const DWORD length = GetFinalPathNameByHandleW (file, wide, size, 0);

  return length > 0 && length < size ? g_utf16_to_utf8 (wide, length, NULL, NULL, NULL) : NULL;
}

NfFileStamp
nf_system_stamp (const char *path)
{
  const gint64 unix_epoch = G_GINT64_CONSTANT (11644473600) * G_USEC_PER_SEC;
  g_autofree wchar_t *wide = g_utf8_to_utf16 (path, -1, NULL, NULL, NULL);
  HANDLE file = CreateFileW (wide, 0, 0, NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
  BY_HANDLE_FILE_INFORMATION status = { 0 };
  FILE_BASIC_INFO times = { 0 };

  if (file == INVALID_HANDLE_VALUE)
    return (NfFileStamp){ 0 };
  GetFileInformationByHandle (file, &status);
  GetFileInformationByHandleEx (file, FileBasicInfo, &times, sizeof times);
  CloseHandle (file);
  return (NfFileStamp){ status.nFileIndexLow, status.nFileSizeLow,
                        times.ChangeTime.QuadPart / 10 - unix_epoch };
}

char *
nf_system_real_path (const char *path)
{
  g_autofree wchar_t *wide = g_utf8_to_utf16 (path, -1, NULL, NULL, NULL);
  HANDLE file = CreateFileW (wide, 0, 0, NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
  g_autofree char *real = NULL;

  if (file == INVALID_HANDLE_VALUE)
    return NULL;
  real = get_final_path (file);
  CloseHandle (file);
  if (real == NULL)
    return NULL;
  if (g_str_has_prefix (real, LONG_SHARE_PREFIX))
    return g_strconcat ("\\\\", real + strlen (LONG_SHARE_PREFIX), NULL);
  return g_strdup (real + strlen (LONG_PREFIX));
}

gboolean
nf_system_same_name (const char *a, const char *b)
{
  g_autofree wchar_t *wide_a = g_utf8_to_utf16 (a, -1, NULL, NULL, NULL);
  g_autofree wchar_t *wide_b = g_utf8_to_utf16 (b, -1, NULL, NULL, NULL);

  return CompareStringOrdinal (wide_a, -1, wide_b, -1, TRUE) == CSTR_EQUAL;
}

FILE *
nf_system_create_file (const char *path)
{
  return g_fopen (path, "wbN");
}

gboolean
nf_system_exchange (const char *a, const char *b)
{
  return FALSE;
}

/* A new file gets its rights from its folder. */
void
nf_system_inherit (FILE *stream, const GStatBuf *old)
{
}

gboolean
nf_system_sync (const char *folder)
{
  return FALSE;
}

/* A console would read bytes in its own code page. */
void
nf_system_print (FILE *stream, const char *text)
{
  HANDLE handle = (HANDLE) _get_osfhandle (_fileno (stream));
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree wchar_t *wide = g_utf8_to_utf16 (valid, -1, NULL, NULL, NULL);

  if (GetConsoleMode (handle, &(DWORD){ 0 }))
    WriteConsoleW (handle, wide, wcslen (wide), &(DWORD){ 0 }, NULL);
  else
    fputs (text, stream);
}

/* Windows calls this in a thread of its own, and ends the process when it returns. */
static BOOL WINAPI
wait_for_job (DWORD event)
{
  g_atomic_int_set (&is_interrupted, TRUE);
  g_mutex_lock (&job_mutex);
  return FALSE;
}

gboolean
nf_system_run_whole (NfSystemJob job, gpointer data, GError **error)
{
  gboolean done;

  g_mutex_lock (&job_mutex);
  SetConsoleCtrlHandler (wait_for_job, TRUE);
  done = job (data, error);
  g_mutex_unlock (&job_mutex);
  SetConsoleCtrlHandler (wait_for_job, FALSE);
  return done;
}

gboolean
nf_system_is_interrupted (void)
{
  return g_atomic_int_get (&is_interrupted);
}

/* Locking the folder itself would shut out other programs. An event that is named after it lasts
 * as long as anyone holds it, so whoever creates it is alone. Sharers are never turned away. */
NfLock *
nf_lock_try (const char *folder, NfLockKind kind)
{
  g_autofree char *real = nf_system_real_path (folder);
  g_autofree char *digest =
    g_compute_checksum_for_string (G_CHECKSUM_SHA256, real != NULL ? real : folder, -1);
  g_autofree char *name =
    g_strconcat ("Global\\ninefold-", kind == NF_LOCK_TURN ? "turn-" : "", digest, NULL);
  const NfLock lock = { CreateEventA (NULL, FALSE, FALSE, name) };

  if (lock.event != NULL && (kind == NF_LOCK_SHARED || GetLastError () != ERROR_ALREADY_EXISTS))
    return g_memdup2 (&lock, sizeof lock);
  if (lock.event != NULL)
    CloseHandle (lock.event);
  errno = EWOULDBLOCK;
  return NULL;
}

void
nf_lock_free (NfLock *self)
{
  CloseHandle (self->event);
  g_free (self);
}
