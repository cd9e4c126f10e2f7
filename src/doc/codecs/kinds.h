/* Tells kinds of file apart by how they begin, and names those that do not open. */

#pragma once

#include <glib.h>

/* Whether the regular expression `pattern` matches at the first byte. A dot matches any byte. */
gboolean nf_starts_like (GBytes *bytes, const char *pattern);

/* Fails, saying what the file is, for a Git LFS pointer or a known kind that does not open.
 * `suffixes` lists the types that do. */
gboolean nf_check_kind (const char *path, GBytes *bytes, const char *suffixes, GError **error);
