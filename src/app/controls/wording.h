/* Lists and paths as people read and type them. */

#pragma once

#include <glib.h>

/* At most `limit` of the strings, one to a line, and then how many more there are. */
char *nf_join_lines (const GPtrArray *lines, guint limit);

/* `path` with the home folder as "~". */
char *nf_abbreviate_path (const char *path);

/* The reverse, for a path that was typed. A relative one starts at `base`. */
char *nf_expand_path (const char *typed, const char *base);
