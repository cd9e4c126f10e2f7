/* Text files as they arrive. */

#pragma once

#include <glib.h>

/* The UTF-8 text within `bytes`, which must be followed by a NUL, less any byte-order mark. */
const char *nf_text_from_bytes (GBytes *bytes, GError **error);

/* Puts the line and column of `place` in `text` before the message in `error`; returns FALSE. */
gboolean nf_fail_at (GError **error, const char *text, const char *place);
