/* A slice's place and settings as one line of text, such as “rect 0,0,24,24; border 4; image
 * ui.png”. Defaults are left out. A tie remembers its origin this way, and only ever compares. */

#pragma once

#include "doc/model/image-cache.h"
#include "doc/model/properties.h"
#include "doc/model/slice-entry.h"

/* The items of a line are the properties, then these. The image is last, so that its path may hold
 * anything. */
enum
{
  NF_VALUE_PLAIN = NF_PROPERTY_COUNT,
  NF_VALUE_FRAME,
  NF_VALUE_IMAGE,
  NF_VALUE_COUNT,
};

/* A bit for each item. */
typedef guint NfValueSet;

#define NF_ALL_VALUES ((1U << NF_VALUE_COUNT) - 1)

/* A rectangle means nothing without its image, so the two differ together. */
#define NF_PLACE_VALUES (NF_PROPERTY (RECT) | 1U << NF_VALUE_IMAGE)

/* Being plain and having borders also differ together. */
#define NF_BORDER_VALUES (NF_PROPERTY (BORDER) | 1U << NF_VALUE_PLAIN)

const char *nf_value_get_key (int item);

/* The image is spelled as the file `origin` would, and left out where it is that file. `spellings`,
 * which may be NULL, is a table of sources that saves working that out for each slice. */
char *nf_values_describe (const NfSliceEntry *slice, const char *origin, GHashTable *spellings);

NfValueSet nf_values_compare (const char *a, const char *b);

/* `values`, with the items in `set` taken from `others`. */
char *nf_values_merge (const char *values, const char *others, NfValueSet set);

/* The items in `set`, for a message. Those that are left out are called defaults. */
char *nf_values_show (const char *values, NfValueSet set);

/* Gives `slice` the items in `set` of `other`, and cuts its numbers down to fit. Reads no file. */
void nf_values_copy (NfSliceEntry *slice,
                     const NfSliceEntry *other,
                     NfValueSet set,
                     NfImageCache *cache);
