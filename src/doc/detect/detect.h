/* Turns a sheet into slices. */

#pragma once

#include <gio/gio.h>

#include "doc/detect/sprites/sprites.h"
#include "doc/model/image-cache.h"
#include "doc/model/slice-entry.h"

typedef struct
{
  gboolean by_grid; /* or else by transparency */
  NfGrid grid;
} NfSplit;

/* A new slice, with no borders yet, for each sprite of `image`. Sprites that one of `existing`
 * already covers are left out, and the new names differ from theirs; it may be NULL. */
GPtrArray *nf_split (const NfImageSource *source,
                     const NfImage *image,
                     const NfSplit *split,
                     const GPtrArray *existing,
                     GError **error);

/* Detects the borders of slices that nobody else holds yet. Those that do not fit their image are
 * left alone. Fails only when cancelled. */
gboolean nf_split_detect (const GPtrArray *slices,
                          NfImageCache *cache,
                          GCancellable *cancellable,
                          GError **error);
