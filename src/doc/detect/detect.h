/* Turns a sheet into slices. */

#pragma once

#include <gio/gio.h>

#include "doc/detect/sprites/sprites.h"
#include "doc/model/image-cache.h"
#include "doc/model/slice-entry.h"

typedef struct
{
  gboolean by_grid; /* or else by transparency, or as a strip of states */
  NfGrid grid;
} NfSplit;

/* A new slice, with no borders yet, for each sprite of `image`. Sprites that one of `existing`
 * already covers are left out, and the new names differ from theirs; it may be NULL. One whose
 * rectangle is in doubt is marked as guessed. */
GPtrArray *nf_split (const NfImageSource *source,
                     const NfImage *image,
                     const NfSplit *split,
                     const GPtrArray *existing,
                     GError **error);

/* Detects the borders of slices that nobody else holds yet, and the padding of those that have
 * none. Slices that do not fit their image are left alone. Fails only when cancelled. */
gboolean nf_split_detect (const GPtrArray *slices,
                          NfImageCache *cache,
                          GCancellable *cancellable,
                          GError **error);

typedef enum
{
  NF_DETECT_NEW,    /* the best answer; a doubt about the rectangle stays */
  NF_DETECT_BEST,   /* the same, when the user asks for it */
  NF_DETECT_NEXT,   /* a lone slice that has an answer already gets the runner-up, going round */
  NF_DETECT_SLICED, /* the best that does not leave it plain */
} NfDetectMode;

gboolean nf_split_detect_as (const GPtrArray *slices,
                             NfDetectMode mode,
                             NfImageCache *cache,
                             GCancellable *cancellable,
                             GError **error);

/* Says what is unsure about a guessed slice. */
const char *nf_guess_describe (const NfSliceEntry *slice);
