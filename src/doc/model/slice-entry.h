/* A slice as a document holds it: the core's settings, with a name and an image.
 *
 * Snapshots share slices, so one never changes after it has joined a state. To edit, copy it. */

#pragma once

#include "doc/base/names.h"
#include "doc/base/rect.h"
#include "doc/model/fingerprint.h"
#include "doc/model/properties.h"
#include "doc/model/tie.h"

struct NfSliceEntry
{
  guint id; /* kept by copies, so that the selection follows a slice through edits */
  GRefString *name;
  NfImageSource *source;
  NfSlice settings;    /* a rectangle with no width means the whole image, whatever its size */
  gboolean plain;      /* an icon or other sprite that is never sliced */
  gboolean guessed;    /* detection was unsure, and nobody has set the borders since */
  GRefString *unknown; /* JSON of the keys that this version does not know, or NULL */
  NfTie *tie;          /* NULL where no other file describes it */
  NfFingerprint fingerprint; /* it only describes the art, so slices are equal without it */
  guint n_stays; /* how often it has been told not to follow its pixels, which makes that an edit */
  NfPropertySet inferred; /* padding or outset set unasked: no origin hears of it, and no loss */
  gboolean is_detected;   /* its borders were detected on opening; this is not saved */
  NfSliceEntry *sliced;   /* as it was before it was made plain, or NULL; not saved */
  NfRect doubted; /* its rectangle as it was found, if that may be wrong; this is not saved */
};

NfSliceEntry *
nf_slice_entry_new (const char *name, const NfImageSource *source, const NfSlice *settings);
NfSliceEntry *nf_slice_entry_copy (const NfSliceEntry *self);

/* A copy that is another slice, with an id of its own. */
NfSliceEntry *nf_slice_entry_clone (const NfSliceEntry *self, const char *name);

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

/* Whether its rectangle may be wrong. One that the user has cut or moved since is theirs. */
static inline gboolean
nf_slice_entry_is_doubted (const NfSliceEntry *self)
{
  return self->doubted.w > 0 && nf_rect_equal (self->doubted, self->settings.rect);
}

/* Whether it is only numbered after its sheet, as a sprite that was found is. */
gboolean nf_slice_entry_is_unnamed (const NfSliceEntry *self);

/* Gives it a copy of `model`. */
void nf_slice_entry_set_tie (NfSliceEntry *self, const NfTie *model);

/* Forgets its origin and its fingerprint. */
void nf_slice_entry_detach (NfSliceEntry *self);

/* Whether it is a part of an image file, and only its pixels can tell where it has gone. */
static inline gboolean
nf_slice_entry_is_on_plain_sheet (const NfSliceEntry *self)
{
  return self->tie == NULL && self->source->path != NULL && !nf_slice_entry_is_whole (self);
}

/* A fingerprint counts only if it was taken at the slice's present place. */
gboolean nf_slice_entry_has_fingerprint (const NfSliceEntry *self);

/* By source and rectangle. */
guint nf_slice_entry_hash_place (gconstpointer slice);
gboolean nf_slice_entry_same_place (const NfSliceEntry *a, const NfSliceEntry *b);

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

static inline const NfSliceEntry *
nf_slices_at (const GPtrArray *slices, guint index)
{
  return slices->pdata[index];
}

/* Takes `slice`, in place of the one at `index`. */
void nf_slices_replace (GPtrArray *slices, guint index, NfSliceEntry *slice);

/* Swaps the slice at `index` for a copy that may be changed, and returns that. */
NfSliceEntry *nf_slices_unshare (GPtrArray *slices, guint index);

/* A set in which their names are taken. */
NfNames *nf_slices_claim_names (const GPtrArray *slices);

/* A copy in which every slice has this scale. */
GPtrArray *nf_slices_with_scale (const GPtrArray *slices, float scale);

/* Numbers each repeated name, among slices that nobody else holds yet. */
void nf_slices_make_names_unique (GPtrArray *slices);

/* The index of a slice, or -1. */
int nf_slices_find_name (const GPtrArray *slices, const char *name);

/* A table in which nf_slices_look_up finds the index of the slice with an id, or -1. */
GHashTable *nf_slices_index (const GPtrArray *slices);

static inline int
nf_slices_look_up (GHashTable *index, guint id)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (index, GUINT_TO_POINTER (id))) - 1;
}

/* Each distinct source, in order of first use. */
GPtrArray *nf_slices_sources (const GPtrArray *slices);

/* The same, with the sources that each is made from before it. */
GPtrArray *nf_slices_all_sources (const GPtrArray *slices);

/* A copy in which each source that is a key of `moves` has become its value. */
GPtrArray *nf_slices_move_sources (const GPtrArray *slices, GHashTable *moves);

/* Where the file at `path` is now, or NULL where it has stayed. */
typedef char *(*NfPathMap) (const char *path, gconstpointer data);

/* A copy in which images and origins have moved. */
GPtrArray *nf_slices_move_files (const GPtrArray *slices, NfPathMap map, gconstpointer data);

/* An NfOrigin for each file that slices are tied to, in order of first use. */
GPtrArray *nf_slices_origins (const GPtrArray *slices);
