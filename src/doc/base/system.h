/* The few things that GLib does not offer on both POSIX and Windows. */

#pragma once

#include <glib/gstdio.h>
#include <stdio.h>

typedef enum
{
  NF_LOCK_SHARED,
  NF_LOCK_ALONE,
  NF_LOCK_TURN, /* excludes only others of this kind, so flock(1) around a build is no obstacle */
} NfLockKind;

typedef struct NfLock NfLock;

/* What changes whenever a file does. All zeros is a file that is not there. */
typedef struct
{
  gint64 id, size;
  gint64 changed; /* the time of day, in microseconds */
} NfFileStamp;

typedef gboolean (*NfSystemJob) (gpointer data, GError **error);

/* Whether ".." leads out of where a linked folder really is, or just strikes out a name. */
extern const gboolean nf_system_climbs_from_target;

/* The editor's text is at least this many points, whatever the system's font is. */
extern const int nf_system_min_font_size;

/* Readies a command line's process and its output. Returns its arguments, as GLib spells files. */
GStrv nf_system_start_command (char **argv);

/* The file of the running program, or NULL where the system does not say. */
char *nf_system_program_path (void);

/* Readies the editor's process, before GTK starts. */
void nf_system_start_editor (void);

/* The translations of a program that was unpacked along with its libraries, as gettext spells
 * files. NULL for one that was installed among the system's. */
char *nf_system_bundled_locale_folder (void);

/* The absolute path of an existing file, with every link followed, or NULL. */
char *nf_system_real_path (const char *path);

NfFileStamp nf_system_stamp (const char *path);

/* Whether two parts of a path are one name to the system. */
gboolean nf_system_same_name (const char *a, const char *b);

/* Opens a new file to write bytes, out of reach of child processes. Sets errno on failure. */
FILE *nf_system_create_file (const char *path);

/* Swaps two files in one step. Not every system or file system can. */
gboolean nf_system_exchange (const char *a, const char *b);

/* Gives a new file the owner and permissions of the one that it replaces, as far as is allowed. */
void nf_system_inherit (FILE *stream, const GStatBuf *old);

/* Makes all that was written on the folder's disk durable, in one step. Not every system can. */
gboolean nf_system_sync (const char *folder);

/* Writes UTF-8 to standard output or error, whatever the locale. */
void nf_system_print (FILE *stream, const char *text);

/* Ctrl+C, or a build that is being stopped, waits until `job` has returned. */
gboolean nf_system_run_whole (NfSystemJob job, gpointer data, GError **error);

/* Within such a job: whether one of those is waiting, so that it should give up if it can. */
gboolean nf_system_is_interrupted (void);

/* Locks a folder against others who ask here, until it is freed or the process ends, however it
 * ends. It never waits: it returns NULL, with errno EWOULDBLOCK where another lock is in the way.
 */
NfLock *nf_lock_try (const char *folder, NfLockKind kind);
void nf_lock_free (NfLock *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfLock, nf_lock_free)
