/* How files and the command line spell the core's enums. Each list is indexed by the enum and ends
 * with NULL; an empty entry has no spelling. */

#pragma once

#include <glib.h>

extern const char *const nf_fill_keywords[];
extern const char *const nf_anchor_keywords[];
extern const char *const nf_piece_keywords[];
extern const char *const nf_filter_keywords[];
extern const char *const nf_undersize_keywords[];

/* Finds `text` in any letter case. The error lists the choices. */
gboolean
nf_keyword_parse (const char *const *keywords, const char *text, int *value, GError **error);
