/* The present pixels of each image file, or the reason that it has none. Safe from any thread. */

#pragma once

#include "doc/model/image-source.h"

typedef struct NfLibrary NfLibrary;

NfLibrary *nf_library_new (void);
NfLibrary *nf_library_ref (NfLibrary *self);
void nf_library_unref (NfLibrary *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfLibrary, nf_library_unref)

/* A reference to the image, read from its file the first time. */
NfImage *nf_library_load (NfLibrary *self, const NfSource *source, GError **error);

/* The same without reading: NULL with no error means that nobody has loaded it yet. */
NfImage *nf_library_peek (NfLibrary *self, const NfSource *source, GError **error);

/* Loads an array of sources on all processors. Failures are kept for whoever asks. */
void nf_library_load_all (NfLibrary *self, const GPtrArray *sources);

/* Reads the file again, and returns whether that changed anything. A file that cannot be decoded
 * may be half written, so it keeps its last good pixels, and `damage` gets the reason. */
gboolean nf_library_reload (NfLibrary *self, const NfSource *source, GError **damage);

/* Records pixels that the caller has already decoded. */
void nf_library_put (NfLibrary *self, const NfSource *source, const NfImage *image);

/* Forgets every image but those of an array of sources. */
void nf_library_keep_only (NfLibrary *self, const GPtrArray *sources);
