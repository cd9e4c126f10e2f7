/* Turns one file into a project, as it stands. open.h follows the art as well. */

#pragma once

#include "doc/project-io/open.h"

/* Slices from a file that describes them are tied to it. Where `borderless` is not NULL, it is a
 * set that receives those to which the file gives no borders. */
NfProject *nf_open_file (const char *path,
                         const NfOpenOptions *options,
                         GHashTable *borderless,
                         GError **error);

/* nf_split_detect, after which each tie counts the detected border as its origin's. A border that
 * the artist later sets there is thus no conflict. */
gboolean nf_detect_tied (const GPtrArray *slices,
                         NfImageCache *cache,
                         GCancellable *cancellable,
                         GError **error);

/* Records that the slice's present borders were detected, so that they count as no edit.
 * `spellings` is as for nf_values_describe. */
void nf_tie_take_detected (NfSliceEntry *slice, GHashTable *spellings);
