/* A slice as a document holds it: the core's settings, with a name and an image.
 *
 * Snapshots share slices, so one never changes after it has joined a state. To edit, copy it. */

#pragma once

#include "doc/model/image-source.h"

typedef struct
{
  guint id; /* kept by copies, so that the selection follows a slice through edits */
  GRefString *name;
  NfImageSource *source;
  NfSlice settings;    /* a rectangle with no width means the whole image, whatever its size */
  gboolean guessed;    /* detection was unsure, and nobody has set the borders since */
  GRefString *unknown; /* JSON of the keys that this version does not know, or NULL */
} NfSliceEntry;

NfSliceEntry *
nf_slice_entry_new (const char *name, const NfImageSource *source, const NfSlice *settings);
NfSliceEntry *nf_slice_entry_copy (const NfSliceEntry *self);
NfSliceEntry *nf_slice_entry_ref (const NfSliceEntry *self);
void nf_slice_entry_unref (NfSliceEntry *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfSliceEntry, nf_slice_entry_unref)

void nf_slice_entry_set_name (NfSliceEntry *self, const char *name);
void nf_slice_entry_set_source (NfSliceEntry *self, const NfImageSource *source);

static inline gboolean
nf_slice_entry_is_whole (const NfSliceEntry *self)
{
  return self->settings.rect.w == 0;
}

/* The settings with the rectangle filled in. Without an image, a whole slice is taken to be as
 * large as an image may be, so that its numbers can still be edited. */
NfSlice nf_slice_entry_settings (const NfSliceEntry *self, const NfImage *image);

/* Whether the slice can be drawn from `image`; the error names the slice and the key. Without an
 * image, only what the slice says of itself is checked. */
gboolean nf_slice_entry_validate (const NfSliceEntry *self, const NfImage *image, GError **error);

/* Puts the slice's name before the message in `error`, and returns FALSE. */
gboolean nf_fail_in_slice (GError **error, const char *name);

/* Arrays that own their slices. A copy shares them. */
GPtrArray *nf_slices_new (void);
GPtrArray *nf_slices_copy (const GPtrArray *slices);
gboolean nf_slices_equal (const GPtrArray *a, const GPtrArray *b);

/* Takes `slice`, in place of the one at `index`. */
void nf_slices_replace (GPtrArray *slices, guint index, NfSliceEntry *slice);

/* The index of a slice, or -1. */
int nf_slices_find_name (const GPtrArray *slices, const char *name);

/* Each distinct source, in order of first use. */
GPtrArray *nf_slices_sources (const GPtrArray *slices);

/* The same, with the sources that each is made from before it. */
GPtrArray *nf_slices_all_sources (const GPtrArray *slices);

/* A copy in which each source that is a key of `moves` has become its value. */
GPtrArray *nf_slices_move_sources (const GPtrArray *slices, GHashTable *moves);
