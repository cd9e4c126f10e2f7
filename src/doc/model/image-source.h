/* A recipe for a slice's pixels, which an NfImageCache follows on loading. A source never changes,
 * and many slices share one. */

#pragma once

#include "doc/image/frame.h"

typedef enum
{
  NF_SOURCE_FILE,     /* one frame of an image file */
  NF_SOURCE_PIXELS,   /* pasted or packed: they exist nowhere else */
  NF_SOURCE_MARKED,   /* a nine-patch's file as an engine sees it, with the marks around it */
  NF_SOURCE_STRAIGHT, /* another source, which is stored premultiplied */
  NF_SOURCE_FRAME,    /* a turned or trimmed sprite of another source */
  NF_SOURCE_TILES,    /* three or nine parts, joined */
} NfSourceKind;

typedef struct NfImageSource NfImageSource;

/* What a recipe takes from another. A tile has only a rectangle, which is empty for all of it. */
typedef struct
{
  NfImageSource *source;
  NfFrame frame;
} NfImagePart;

struct NfImageSource
{
  NfSourceKind kind;
  char *name; /* the stem of any file written for it */
  char *path; /* absolute; only of a file */
  int frame;
  NfImage *pixels;
  NfImagePart *parts;
  guint n_parts, n_columns;
  guint hash;
};

NfImageSource *nf_image_source_new (const char *path, int frame);
NfImageSource *nf_image_source_new_unsaved (const char *name, const NfImage *pixels);

/* Takes the source in `slot`, and puts there one of `kind` that is made from it. `frame` is for
 * NF_SOURCE_FRAME, and otherwise NULL. */
void nf_image_source_derive (NfImageSource **slot, NfSourceKind kind, const NfFrame *frame);

/* `parts` are in reading order. */
NfImageSource *nf_image_source_new_tiles (const NfImagePart *parts, guint n_parts, guint n_columns);

/* Whether it is made for one sprite, whose name then suits it better than its own. */
static inline gboolean
nf_image_source_is_sprite (const NfImageSource *self)
{
  return self->kind == NF_SOURCE_FRAME || self->kind == NF_SOURCE_TILES;
}

/* The file or the pasted pixels at the bottom of the recipe; of tiles, the first. */
const NfImageSource *nf_image_source_get_base (const NfImageSource *self);

/* The same recipe, in which each source that is a key of `moves` has become its value. */
NfImageSource *nf_image_source_move (const NfImageSource *self, GHashTable *moves);

/* Appends text that tells this recipe from any other, with paths as a file in `folder` has them.
 * It leaves out the outermost frame number. */
void nf_image_source_describe (const NfImageSource *self, const char *folder, GString *text);

NfImageSource *nf_image_source_ref (const NfImageSource *self);
void nf_image_source_unref (NfImageSource *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfImageSource, nf_image_source_unref)

gboolean nf_image_source_equal (const NfImageSource *a, const NfImageSource *b);

/* A hash table that owns its keys, which are sources. */
GHashTable *nf_image_source_table_new (GDestroyNotify free_value);
