/* Everything that a command works on: a state, its images, and where it came from.
 *
 * Its members are replaced, never changed, once a project has been copied. A copy is therefore
 * cheap, and safe to hand to another thread. */

#pragma once

#include "doc/model/image-cache.h"
#include "doc/model/state.h"

/* A part of a widget that another file's slice is to fill, once all the files are open. */
typedef struct
{
  NfWidgetEntry *widget;
  NfWidgetPart part;
  char *path; /* the slice's origin */
  char *name; /* and its name there; NULL for the first */
} NfPartLink;

typedef struct
{
  NfState *state;
  NfImageCache *cache;
  char *path;         /* of the .nine.json, or NULL where there is none yet */
  GBytes *contents;   /* of that file when it was last read or written */
  char *stem;         /* names exported files */
  GPtrArray *inputs;  /* paths of the files that were opened */
  GPtrArray *notes;   /* what opening could not bring in, or had to correct */
  GHashTable *losses; /* path of an input → those of its notes that fail a strict export */
  gint64 opened_at;   /* the time of day, in microseconds, before any of its files was read */
  guint n_unread;     /* files that opening had to pass over; the notes name them */
  GPtrArray *links;   /* of NfPartLink, while it is being opened */
  gboolean is_native; /* it is a document or a JSON export, so nothing is to be inferred */
} NfProject;

/* An empty project. Pass a cache to share it, or NULL. */
NfProject *nf_project_new (const char *stem, NfImageCache *cache);
NfProject *nf_project_copy (const NfProject *self);
void nf_project_free (NfProject *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfProject, nf_project_free)

/* Adds to a project's `losses` those in `others`, which may be NULL, and returns them. NULL means a
 * new table. */
GHashTable *nf_input_losses_extend (GHashTable *losses, GHashTable *others);

/* Takes `slices`. */
void nf_project_set_slices (NfProject *self, GPtrArray *slices);

/* Makes `path` the project's document, which holds `contents`. Its stem names exports from now on,
 * and the document that it had before is no longer an input. */
void nf_project_set_file (NfProject *self, const char *path, GBytes *contents);

/* Moves the path and the inputs, for when the folder `from` has become `to`. */
void nf_project_relocate_files (NfProject *self, const char *from, const char *to);

/* The document, or else the first file that was opened, or NULL. */
const char *nf_project_get_main_file (const NfProject *self);

/* The document's own file, where its path is a link; NULL where it has none. */
char *nf_project_find_real_path (const NfProject *self);

/* Whether the file at `path` was opened itself, with no saved document in between. */
gboolean nf_project_is_read_from (const NfProject *self, const char *path);

/* Puts the project's file, where it has just one, before the message in `error`; returns FALSE. */
gboolean nf_fail_in_project (GError **error, const NfProject *project);

/* Reads every image that is not in the cache yet. */
void nf_project_load_images (const NfProject *self);

/* nf_image_reduce_ahead for those that are. */
void nf_project_reduce_images (const NfProject *self);

/* The image of `slice` and its complete settings, or an error that says why it cannot be drawn. */
NfImage *nf_project_resolve (const NfProject *self,
                             const NfSliceEntry *slice,
                             NfSlice *settings,
                             GError **error);

/* The paths that must never be written over: every input, image, origin and font. */
GPtrArray *nf_project_list_files (const NfProject *self);
