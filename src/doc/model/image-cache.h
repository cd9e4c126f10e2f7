/* The present pixels of each image file, or the reason that it has none. Safe from any thread. */

#pragma once

#include "doc/model/image-source.h"

typedef struct NfImageCache NfImageCache;

NfImageCache *nf_image_cache_new (void);
NfImageCache *nf_image_cache_ref (NfImageCache *self);
void nf_image_cache_unref (NfImageCache *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfImageCache, nf_image_cache_unref)

/* A reference to the image, read from its file the first time. */
NfImage *nf_image_cache_load (NfImageCache *self, const NfImageSource *source, GError **error);

/* The same without reading: NULL with no error means that nobody has loaded it yet. */
NfImage *nf_image_cache_peek (NfImageCache *self, const NfImageSource *source, GError **error);

/* Loads an array of sources on all processors. Failures are kept for whoever asks. */
void nf_image_cache_load_all (NfImageCache *self, const GPtrArray *sources);

/* Follows the recipe again, and returns whether that changed anything. A file that cannot be
 * decoded may be half written, so it keeps its last good pixels, and `damage` gets the reason. */
gboolean nf_image_cache_reload (NfImageCache *self, const NfImageSource *source, GError **damage);

/* Records pixels that the caller has already decoded. */
void nf_image_cache_put (NfImageCache *self, const NfImageSource *source, const NfImage *image);

/* Forgets every image but those of an array of sources, and every parsed file. Call it before
 * reloading. */
void nf_image_cache_keep_only (NfImageCache *self, const GPtrArray *sources);
