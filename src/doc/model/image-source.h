/* A recipe for a slice's pixels, which an NfImageCache follows on loading. A source never changes,
 * and many slices share one. */

#pragma once

#include "doc/image/frame.h"

typedef enum
{
  NF_SOURCE_FILE,     /* one frame of an image file */
  NF_SOURCE_PIXELS,   /* pasted or packed: they exist nowhere else */
  NF_SOURCE_FRAME,    /* a turned or trimmed sprite of another source */
  NF_SOURCE_STRAIGHT, /* another source, which is stored premultiplied */
} NfSourceKind;

typedef struct NfImageSource NfImageSource;

/* What a recipe takes from another. */
typedef struct
{
  NfImageSource *source;
  NfFrame frame;
} NfImagePart;

struct NfImageSource
{
  NfSourceKind kind;
  char *name; /* the stem of any file written for it */
  char *path; /* absolute. Other kinds have none, and saving writes them beside the document */
  int frame;
  NfImage *pixels;
  NfImagePart *parts;
  guint n_parts;
  guint hash;
};

NfImageSource *nf_image_source_new (const char *path, int frame);
NfImageSource *nf_image_source_new_unsaved (const char *name, const NfImage *pixels);
NfImageSource *
nf_image_source_new_frame (const char *name, const NfImageSource *sheet, const NfFrame *frame);
NfImageSource *nf_image_source_new_straight (const NfImageSource *premultiplied);

/* The same recipe, once the folder `from` has become `to`. */
NfImageSource *
nf_image_source_relocate (const NfImageSource *self, const char *from, const char *to);

NfImageSource *nf_image_source_ref (const NfImageSource *self);
void nf_image_source_unref (NfImageSource *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfImageSource, nf_image_source_unref)

gboolean nf_image_source_equal (const NfImageSource *a, const NfImageSource *b);

/* A hash table that owns its keys, which are sources. */
GHashTable *nf_image_source_table_new (GDestroyNotify free_value);
