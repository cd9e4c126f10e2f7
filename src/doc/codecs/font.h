/* A font is only ever handed on, so no more of it is read than its kind and its measures. */

#pragma once

#include <glib.h>

/* The bytes of a TrueType or OpenType file. Errors name it. */
GBytes *nf_font_read (const char *path, GError **error);

/* ".ttf" or ".otf", by what the file holds. */
const char *nf_font_get_suffix (GBytes *font);

extern const char *const nf_font_suffixes[]; /* ends with NULL */

gboolean nf_is_font_name (const char *path);

/* For a pixel font, the size at which its pixels are whole; for any other, `fallback`. */
int nf_font_guess_size (GBytes *font, int fallback);
