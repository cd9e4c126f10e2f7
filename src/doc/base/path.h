/* Paths are absolute in memory, and relative with forward slashes in files. */

#pragma once

#include "doc/base/error.h"

/* The absolute path of the file that the system would open for `path`. */
char *nf_path_absolute (const char *path);

/* The absolute path of `written`, as found in a file in `folder`. Backslashes separate too. */
char *nf_path_resolve (const char *folder, const char *written);

/* The absolute path of `name` in Ninefold's part of the user's state folder. */
char *nf_path_in_state (const char *name);

/* The file `stem` + `suffix` in `folder`. */
char *nf_path_build (const char *folder, const char *stem, const char *suffix);

/* How a file in `folder` spells `path`. */
char *nf_path_relative (const char *folder, const char *path);

/* `path` with its symbolic links followed, even those that lead to nothing yet. */
char *nf_path_real (const char *path);

/* The file that `path` is a link to, or else `path` itself, whatever links its folders are. */
char *nf_path_follow_link (const char *path);

/* Outside Windows: the drive or server's share that an absolute `path` holds, or NULL. */
const char *nf_path_find_windows_root (const char *path);

/* Where `path` is once the folder `from` has become `to`. */
char *nf_path_relocate (const char *path, const char *from, const char *to);

/* `path` for a message: valid UTF-8, and short where it lies below the current folder. */
char *nf_path_display (const char *path);

/* The file's name without its extension; double ones such as `.9.png` go whole. */
char *nf_path_stem (const char *path);

/* Whether `path` ends in `suffix`, in any letter case. */
gboolean nf_path_has_suffix (const char *path, const char *suffix);
gboolean nf_path_has_any_suffix (const char *path, const char *const *suffixes);

/* The bytes of a regular file, followed by a NUL. `max_mib` is checked before reading. */
GBytes *nf_path_read (const char *path, int max_mib, GError **error);

/* For a file whose presence decides what is exported, so that it counts as a dependency. */
gboolean nf_path_exists (const char *path);

/* A game's root: the nearest of `folder` and its parents that holds `marker`, or NULL. */
char *nf_path_find_root (const char *folder, const char *marker);

/* The way from that root, if there is one, down to `folder`: empty, or ending in a slash. */
char *nf_path_from_root (const char *folder, const char *marker);

/* A hash table that owns its keys, which are paths. */
GHashTable *nf_path_table_new (GDestroyNotify free_value);

/* Puts the file's name before the message in `error`, and returns FALSE. */
gboolean nf_fail_in (GError **error, const char *path);

/* Reports the system's `errno_value` for `path`, and returns FALSE. */
gboolean nf_fail_errno (GError **error, const char *path, int errno_value);
