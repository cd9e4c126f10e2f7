/* JSON objects whose keys are described by a table, with unknown keys reported and kept. */

#pragma once

#include "doc/base/json.h"

typedef enum
{
  NF_FIELD_CUSTOM, /* a known key that the caller reads and writes */
  NF_FIELD_NUMBER,
  NF_FIELD_KEYWORD,
  NF_FIELD_SWITCH,
} NfFieldType;

/* One key. Its value is an int at `offset`, or an object whose `members` are consecutive ints.
 * A table ends with a NULL key. */
typedef struct
{
  const char *key;
  NfFieldType type;
  gsize offset;
  int min, max;
  const char *const *keywords;
  const char *const *members; /* ends with NULL */
  int n_short;                /* how many members a lone value sets; with none, all are required */
} NfField;

/* Reads into `data` the fields that `object` has, and leaves the rest as they are. */
gboolean nf_fields_read (const NfField *fields, const cJSON *object, gpointer data, GError **error);

/* Adds the fields that differ from `defaults` in their shortest form. With no defaults, adds all of
 * them in full. */
void
nf_fields_write (const NfField *fields, cJSON *object, gconstpointer data, gconstpointer defaults);

/* Adds to `unknown` a reference to whatever `fields` does not describe, and adds each such key's
 * name to `names`. A key that is given twice is an error. */
gboolean nf_fields_sift (
  const NfField *fields, const cJSON *object, cJSON *unknown, GPtrArray *names, GError **error);

/* Puts back into `object` what was sifted out of it. */
void
nf_fields_restore (const NfField *fields, cJSON *object, gconstpointer data, const cJSON *unknown);
