/* A slice as a document holds it: the core's settings, with a name and an image.
 *
 * Snapshots share slices, so one never changes after it has joined a state. To edit, copy it. */

#pragma once

#include "doc/model/image-source.h"

typedef struct
{
  guint id; /* kept by copies, so that the selection follows a slice through edits */
  GRefString *name;
  NfSource *source;
  NfSlice settings;    /* a rectangle with no width means the whole image, whatever its size */
  gboolean guessed;    /* detection was unsure, and nobody has set the borders since */
  GRefString *unknown; /* JSON of the keys that this version does not know, or NULL */
} NfDocSlice;

NfDocSlice *nf_doc_slice_new (const char *name, const NfSource *source, const NfSlice *settings);
NfDocSlice *nf_doc_slice_copy (const NfDocSlice *self);
NfDocSlice *nf_doc_slice_ref (const NfDocSlice *self);
void nf_doc_slice_unref (NfDocSlice *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfDocSlice, nf_doc_slice_unref)

void nf_doc_slice_set_name (NfDocSlice *self, const char *name);
void nf_doc_slice_set_source (NfDocSlice *self, const NfSource *source);

static inline gboolean
nf_doc_slice_is_whole (const NfDocSlice *self)
{
  return self->settings.rect.w == 0;
}

/* The settings with the rectangle filled in. Without an image, a whole slice is taken to be as
 * large as an image may be, so that its numbers can still be edited. */
NfSlice nf_doc_slice_settings (const NfDocSlice *self, const NfImage *image);

/* Whether the slice can be drawn from `image`; the error names the slice and the key. Without an
 * image, only what the slice says of itself is checked. */
gboolean nf_doc_slice_validate (const NfDocSlice *self, const NfImage *image, GError **error);

/* Puts the slice's name before the message in `error`, and returns FALSE. */
gboolean nf_fail_in_slice (GError **error, const char *name);

/* Arrays that own their slices. A copy shares them. */
GPtrArray *nf_slices_new (void);
GPtrArray *nf_slices_copy (const GPtrArray *slices);
gboolean nf_slices_equal (const GPtrArray *a, const GPtrArray *b);

/* Takes `slice`, in place of the one at `index`. */
void nf_slices_replace (GPtrArray *slices, guint index, NfDocSlice *slice);

/* The index of a slice, or -1. */
int nf_slices_find_name (const GPtrArray *slices, const char *name);

/* Each distinct source, in order of first use. */
GPtrArray *nf_slices_sources (const GPtrArray *slices);

/* A copy in which each source that is a key of `moves` has become its value. */
GPtrArray *nf_slices_move_sources (const GPtrArray *slices, GHashTable *moves);
