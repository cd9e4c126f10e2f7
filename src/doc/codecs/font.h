/* A font is only ever handed on, so no more of it is read than its first bytes. */

#pragma once

#include <glib.h>

/* The bytes of a TrueType or OpenType file. Errors name it. */
GBytes *nf_font_read (const char *path, GError **error);

/* ".ttf" or ".otf", by what the file holds. */
const char *nf_font_get_suffix (GBytes *font);

extern const char *const nf_font_suffixes[]; /* ends with NULL */

gboolean nf_is_font_name (const char *path);
