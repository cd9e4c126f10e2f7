/* A project that is being edited: its selection, its history, and whether it has been saved.
 *
 * The "changed" signal carries an NfChange. Everything here belongs to the main thread; workers get
 * a copy of the project. */

#pragma once

#include <glib-object.h>

#include "doc/editing/selection.h"
#include "doc/model/project.h"

typedef enum
{
  NF_CHANGE_SETTINGS = 1 << 0, /* anything about any slice */
  NF_CHANGE_RECTS = 1 << 1,
  NF_CHANGE_LIST = 1 << 2, /* which slices there are, their names or their sources */
  NF_CHANGE_SELECTION = 1 << 3,
  NF_CHANGE_ART = 1 << 4,     /* pixels in the cache */
  NF_CHANGE_FILE = 1 << 5,    /* the path, the exports or the history */
  NF_CHANGE_WIDGETS = 1 << 6, /* or the font */
  NF_CHANGE_ALL = (1 << 7) - 1,
} NfChange;

/* A slice as it can be shown now. */
typedef struct
{
  NfSliceEntry *slice; /* NULL where there is none */
  NfImage *image;      /* NULL where it is missing, or still being read */
  NfSlice settings;    /* complete */
  GError *problem;     /* why it cannot be drawn */
} NfResolved;

void nf_resolved_clear (NfResolved *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NfResolved, nf_resolved_clear)

static inline gboolean
nf_resolved_can_draw (const NfResolved *self)
{
  return self->image != NULL && self->problem == NULL;
}

#define NF_TYPE_DOCUMENT (nf_document_get_type ())
G_DECLARE_FINAL_TYPE (NfDocument, nf_document, NF, DOCUMENT, GObject)

/* Takes `project`. */
NfDocument *nf_document_new (NfProject *project);

const NfProject *nf_document_get_project (NfDocument *self);
const GPtrArray *nf_document_get_slices (NfDocument *self);

/* The index of a slice, or -1. */
int nf_document_find (NfDocument *self, guint id);

/* As nf_slices_index gives, until the list next changes. */
GHashTable *nf_document_get_indices (NfDocument *self);

/* Never reads a file. */
NfResolved nf_document_resolve (NfDocument *self, guint id);
NfResolved nf_document_resolve_current (NfDocument *self);

/* While there are slices, at least one is selected. */
const NfSelection *nf_document_get_selection (NfDocument *self);
gboolean nf_document_is_selected (NfDocument *self, const NfSliceEntry *slice);
void nf_document_set_selection (NfDocument *self, const NfSelection *selection);
void nf_document_select (NfDocument *self, guint id);

/* Adds a slice to the selection and makes it current, or takes it out. */
void nf_document_toggle_selected (NfDocument *self, guint id);

/* One undo step, unless it changes nothing or is part of a gesture. Takes `state`. A NULL
 * selection keeps what is left of the present one. */
void nf_document_set_state (NfDocument *self, NfState *state, const NfSelection *selection);

/* The same for the slices alone. Widgets lose the parts that are gone. */
void nf_document_set_slices (NfDocument *self, GPtrArray *slices, const NfSelection *selection);

/* All edits between these are one undo step. Beginning twice, or ending twice, does no harm. */
void nf_document_begin_gesture (NfDocument *self);
void nf_document_commit_gesture (NfDocument *self);
void nf_document_cancel_gesture (NfDocument *self);
gboolean nf_document_is_in_gesture (NfDocument *self);

/* Goes back to the gesture's start in silence, so that the edit which must follow replaces the
 * earlier ones. What a drag cuts off thus returns when the pointer does. */
void nf_document_rewind_gesture (NfDocument *self);

gboolean nf_document_can_undo (NfDocument *self);
gboolean nf_document_can_redo (NfDocument *self);
void nf_document_undo (NfDocument *self);
void nf_document_redo (NfDocument *self);

/* Exports are saved, but stand outside the history: undoing a guide must not forget them. */
void nf_document_remember_export (NfDocument *self, const NfExportPreset *preset);
void nf_document_forget_export (NfDocument *self, const NfExportPreset *preset);
void nf_document_set_auto_export (NfDocument *self, gboolean auto_export);

/* Records the files that `added` came from, which exports must never write over. */
void nf_document_add_inputs (NfDocument *self, const NfProject *added);

/* Whether it needs saving, and whether that is for something that the user did. */
gboolean nf_document_is_modified (NfDocument *self);
gboolean nf_document_has_edits (NfDocument *self);

/* For a file that is gone, or lacks something that was no edit. */
void nf_document_mark_stale_file (NfDocument *self, gboolean is_stale);

/* For work that exists nowhere else, such as a pasted image. */
void nf_document_mark_unsaved (NfDocument *self);

/* Records that nf_save turned `snapshot` into `saved`. Edits made since then stay unsaved. */
void nf_document_mark_saved (NfDocument *self, const NfProject *snapshot, const NfProject *saved);

/* Records that an export has put the slices of `snapshot` whose ids are in the set `held` into
 * their origins. If nothing else has been edited, work that has no file needs none. */
void nf_document_mark_held (NfDocument *self, const NfProject *snapshot, GHashTable *held);

/* Records that the folder `from` has become `to`. That is no edit. */
void nf_document_relocate (NfDocument *self, const char *from, const char *to);

/* These change the present state and all of the history, which is no edit, and emit nothing. `map`
 * must change slices one by one. Joining appends `slices`. */
void nf_document_rewrite (NfDocument *self, NfStateMap map, gpointer data);
void nf_document_join (NfDocument *self, GPtrArray *slices);

/* Emits "changed" for `change`, and for whatever else is new since it last did. */
void nf_document_announce (NfDocument *self, NfChange change);
