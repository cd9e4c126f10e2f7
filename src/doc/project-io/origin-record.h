/* What exports have written into an origin, in a hidden file beside it. Without this, the next load
 * would take a document's own values for changes in the origin.
 *
 * The exports that change a slice there are numbered. A tie says how many it has taken in, so each
 * counts once, whether or not the document was saved in between. */

#pragma once

#include "doc/model/values.h"

typedef struct
{
  char *document;    /* that wrote them: absolute, or NULL for work that had no file */
  gboolean is_added; /* the slice was not there before */
  char *values;
  int exports[NF_VALUE_COUNT]; /* the number of the last export that wrote each item, or 0 */
} NfWritten;

/* The number of the last export. `self` may be NULL. */
int nf_written_count_exports (const NfWritten *self);

/* The items that `document`, which may be NULL, has written since export number `since`. */
NfValueSet nf_written_find_new (const NfWritten *self, const char *document, int since);

char *nf_origin_record_get_path (const char *origin);

/* A table from names in the origin to NfWritten. It is empty where there is no sound record. */
GHashTable *nf_origin_record_read (const char *origin);

/* Notes that an export of `document` has given the slice `name` the items in `set` of `values`.
 * `since` is the number of exports that its tie knew of. */
NfWritten *nf_origin_record_add (GHashTable *record,
                                 const char *document,
                                 const char *name,
                                 const char *values,
                                 NfValueSet set,
                                 int since);

GString *nf_origin_record_print (GHashTable *record, const char *origin);
