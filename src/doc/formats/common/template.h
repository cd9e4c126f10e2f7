/* Text with `${key}` in it. Values are put in as they are, and never read again. */

#pragma once

#include <glib.h>

#include "ninefold.h"

/* Appends `text`. After `slice` come pairs of a key and its value, then NULL. A slice, which may be
 * NULL, gives these keys: x y w h x2 y2, left top right bottom, those four sides after pad_ or
 * out_, scale, and scale_float, which always has a point. */
#define nf_template_append(out, text, slice, ...) \
  nf_template_append_pairs (out, text, slice, (const char *const[]){ __VA_ARGS__ })

/* The same, as a new string. */
#define nf_template_expand(text, slice, ...) \
  g_string_free (nf_template_append (g_string_new (NULL), text, slice, __VA_ARGS__), FALSE)

/* Returns `out`. */
GString *nf_template_append_pairs (GString *out,
                                   const char *text,
                                   const NfSlice *slice,
                                   const char *const *pairs);
