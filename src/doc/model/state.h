/* Everything that a document saves: the unit of undo, of "modified", of drafts and of packing.
 *
 * A state never changes once it is shared. To edit one, copy it and replace members of the copy.
 * The copy shares all that it holds, so it costs the same for any number of slices. */

#pragma once

#include "doc/model/export-preset.h"
#include "doc/model/widget-entry.h"

#define NF_MAX_FONT_SIZE 1024

typedef struct
{
  GRefString *path; /* absolute; NULL where the document has no font */
  int size;         /* in source pixels */
} NfFont;

typedef struct
{
  GPtrArray *slices;  /* of NfSliceEntry */
  GPtrArray *exports; /* of NfExportPreset */
  gboolean auto_export;
  GRefString *unknown; /* JSON of the keys that this version does not know, or NULL */
  GPtrArray *widgets;  /* of NfWidgetEntry */
  NfFont font;
} NfState;

NfState *nf_state_new (void);
NfState *nf_state_ref (const NfState *self);
void nf_state_unref (NfState *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfState, nf_state_unref)

/* Copies. The first takes `slices`. The second shares `exports`, or has none where that is NULL. */
NfState *nf_state_with_slices (const NfState *self, GPtrArray *slices);
NfState *nf_state_with_exports (const NfState *self, GPtrArray *exports, gboolean auto_export);

/* The first takes `widgets`. For the second, `path` may be NULL. */
NfState *nf_state_with_widgets (const NfState *self, GPtrArray *widgets);
NfState *nf_state_with_font (const NfState *self, const char *path, int size);

/* A copy for when the folder `from` has become `to`. */
NfState *nf_state_relocate (const NfState *self, const char *from, const char *to);

gboolean nf_state_equal (const NfState *a, const NfState *b);

/* Whether they have the same widgets and font. */
gboolean nf_state_same_skin (const NfState *a, const NfState *b);

/* Returns a new reference: to a changed copy of `state`, or to itself. */
typedef NfState *(*NfStateMap) (const NfState *state, gpointer data);

/* Takes `state`, in place of the one in `slot`, if any. */
void nf_state_replace (NfState **slot, NfState *state);
