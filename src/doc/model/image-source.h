/* Where a slice's pixels come from. A source never changes, and many slices share one. */

#pragma once

#include "doc/image/image.h"

typedef struct
{
  char *path; /* absolute; NULL where the image has no file yet */
  int frame;
  char *name;      /* the stem of any file written for it */
  NfImage *pixels; /* only where there is no file: a file's pixels live in the cache */
  guint hash;
} NfImageSource;

NfImageSource *nf_image_source_new (const char *path, int frame);

/* An image that was pasted or rebuilt. Saving writes it beside the document. */
NfImageSource *nf_image_source_new_unsaved (const char *name, const NfImage *pixels);

NfImageSource *nf_image_source_ref (const NfImageSource *self);
void nf_image_source_unref (NfImageSource *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfImageSource, nf_image_source_unref)

gboolean nf_image_source_equal (const NfImageSource *a, const NfImageSource *b);

/* A hash table that owns its keys, which are sources. */
GHashTable *nf_image_source_table_new (GDestroyNotify free_value);
