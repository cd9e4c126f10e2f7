/* Text files as they arrive. */

#pragma once

#include <glib.h>

#include "ninefold.h"

/* The UTF-8 text within `bytes`, which must be followed by a NUL, less any byte-order mark. */
const char *nf_text_from_bytes (GBytes *bytes, GError **error);

/* Puts the line and column of `place` in `text` before the message in `error`; returns FALSE. */
gboolean nf_fail_at (GError **error, const char *text, const char *place);

/* Refuses a text whose tree would take too much memory. Each value comes with one of `marks`. */
gboolean nf_text_check_values (const char *text, const char *marks, GError **error);

/* Adds to the array `strings` a copy of each of `others`, and returns it. NULL means a new one. */
GPtrArray *nf_strings_extend (GPtrArray *strings, const GPtrArray *others);

/* A run of bytes within a text, which must outlive it. An absent one is all NULL. */
typedef struct
{
  const char *start, *end;
} NfSpan;

NfSpan nf_span_of (const char *text);
NfSpan nf_span_trim (NfSpan span);
char *nf_span_dup (NfSpan span);

/* Whether `span` spells `word`, in any letter case. */
gboolean nf_span_is (NfSpan span, const char *word);

/* Takes from `rest` what comes before the next `separator`, trimmed. After the last part, `rest`
 * is absent. */
NfSpan nf_span_split (NfSpan *rest, char separator);

/* The line at `*cursor`, trimmed, and moves on to the next. Any system's line endings will do. */
NfSpan nf_text_next_line (const char **cursor);

/* Numbers past this are damage in any format, and sums of a few such cannot overflow. */
#define NF_MAX_NUMBER 1000000

/* A decimal number, in any locale. The errors do not give the place. */
gboolean nf_span_to_number (NfSpan span, double *value, GError **error);
gboolean nf_span_to_int (NfSpan span, int *value, GError **error);

/* RRGGBB or RRGGBBAA, with or without a # before it. */
gboolean nf_color_parse (const char *text, NfColor *color);

typedef struct
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];
} NfSpelling;

/* The fewest digits that read back as `value`, in any locale. */
NfSpelling nf_spell_float (float value);

/* RRGGBB, or RRGGBBAA where it is not opaque. */
NfSpelling nf_spell_color (NfColor color);
