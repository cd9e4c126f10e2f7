/* A copy of unsaved work in the state folder, which outlives a crash. Safe from any thread.
 *
 * A draft is locked by the program that holds it, so one that can be locked has been abandoned. */

#pragma once

#include "doc/model/project.h"

typedef struct NfDraft NfDraft;

/* Nothing is created until the first write. */
NfDraft *nf_draft_new (void);
NfDraft *nf_draft_ref (NfDraft *self);

/* Letting go of a draft leaves it on disk. */
void nf_draft_unref (NfDraft *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfDraft, nf_draft_unref)

/* An array of the drafts that nobody holds, now held by the caller. */
GPtrArray *nf_draft_claim_abandoned (void);

/* The name of the document that a claimed draft is of. */
const char *nf_draft_get_name (const NfDraft *self);

gboolean nf_draft_write (NfDraft *self, const NfProject *project, GError **error);

/* The project as it was: its file is the original's, and pasted images have none. */
NfProject *nf_draft_read (NfDraft *self, GError **error);

/* Removes it from disk for good; later writes do nothing. */
void nf_draft_discard (NfDraft *self);
