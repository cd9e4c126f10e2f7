/* What writers share: names and strings that stay text in another language. */

#pragma once

#include "doc/base/names.h"

#define NF_EXPORT_BANNER "Nine-slices exported by Ninefold. Exporting again replaces this file."

typedef enum
{
  NF_QUOTE_C,    /* also protocol buffers */
  NF_QUOTE_JSON, /* also JavaScript, YAML and Godot */
  NF_QUOTE_LUA,
  NF_QUOTE_RUBY,
  NF_QUOTE_RUST,
} NfQuoting;

/* `text` as a string literal on one line. */
char *nf_quote (const char *text, NfQuoting quoting);

/* nf_sanitize_word in one case. Use them after a prefix, since they may start with a digit. */
char *nf_sanitize_lower (const char *name);
char *nf_sanitize_upper (const char *name);

/* The same, starting with a letter. */
char *nf_sanitize_identifier (const char *name);
char *nf_sanitize_lower_identifier (const char *name);

/* What starts each name in a C header. It is lower case, and never the core's own. */
char *nf_sanitize_c_prefix (const char *stem);

/* nf_image_names, with `_` for each of the `forbidden` characters. */
char *nf_sanitize_file_without (const char *name, const char *forbidden);

/* For engines that take a file's name as a URL. */
extern const NfNameStyle nf_url_names;
