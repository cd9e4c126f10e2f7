/* Text with `${key}` in it. Values are put in as they are, and never read again. */

#pragma once

#include <glib.h>

#include "ninefold.h"

/* Appends `text`. After `slice` come pairs of a key and its value, then NULL. A slice, which may be
 * NULL, gives these keys: x y w h x2 y2, left top right bottom, pad_left pad_top pad_right
 * pad_bottom, and scale. */
void nf_template_append (GString *out, const char *text, const NfSlice *slice, ...)
  G_GNUC_NULL_TERMINATED;

/* The same, as a new string. */
char *nf_template_expand (const char *text, const NfSlice *slice, ...) G_GNUC_NULL_TERMINATED;
