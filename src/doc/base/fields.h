/* JSON objects whose keys are described by a table, with unknown keys reported and kept. */

#pragma once

#include "doc/base/json.h"

typedef enum
{
  NF_FIELD_CUSTOM, /* a known key that the caller reads and writes */
  NF_FIELD_NUMBER,
  NF_FIELD_FRACTION, /* a float above `min` */
  NF_FIELD_KEYWORD,
  NF_FIELD_SWITCH,
  NF_FIELD_FLAGS, /* a bit for each keyword, as a list */
  NF_FIELD_BANDS, /* an NfBands, as a list of pairs */
} NfFieldType;

/* One key. Its value is at `offset`, and is an int unless its type says otherwise. With `members`,
 * it is an object of consecutive values. A table ends with a NULL key. */
typedef struct
{
  const char *key;
  NfFieldType type;
  gsize offset;
  int min, max;
  const char *const *keywords; /* indexed by the value, then NULL; an empty one is never written */
  const char *const *members;  /* ends with NULL */
  int n_short;                 /* how many members a lone value sets */
  gboolean needs_all;          /* no member may be left out */
} NfField;

/* Finds `text` in any letter case. The error lists the choices. */
gboolean
nf_keyword_parse (const char *const *keywords, const char *text, int *value, GError **error);

int nf_field_count_values (const NfField *field);

/* In bytes. */
gsize nf_field_size (const NfField *field);

gboolean nf_field_read (const NfField *field, const cJSON *item, gpointer data, GError **error);
void nf_field_write (const NfField *field, cJSON *object, gconstpointer data, gboolean is_short);

/* Appends the value as words and numbers between commas, such as “4,4,6,4”. */
void nf_field_print (const NfField *field, gconstpointer data, GString *text);

/* Reads into `data` the fields that `object` has, and leaves the rest as they are. */
gboolean nf_fields_read (const NfField *fields, const cJSON *object, gpointer data, GError **error);

/* Adds the fields that differ from `defaults` in their shortest form. */
void
nf_fields_write (const NfField *fields, cJSON *object, gconstpointer data, gconstpointer defaults);

/* Adds to `unknown` a reference to whatever `fields` does not describe, and adds each such key's
 * name to `names`. A key that is given twice is an error. */
gboolean nf_fields_find_unknown (
  const NfField *fields, const cJSON *object, cJSON *unknown, GPtrArray *names, GError **error);

/* Puts back into `object` its unknown keys. */
void
nf_fields_restore (const NfField *fields, cJSON *object, gconstpointer data, const cJSON *unknown);
