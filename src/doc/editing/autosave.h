/* Keeps a draft of a document for as long as it has unsaved work. */

#pragma once

#include "doc/editing/document.h"
#include "doc/editing/draft.h"

typedef struct NfAutosave NfAutosave;

/* `error` says why a draft could not be written, or is NULL once the work is safe. A failure is
 * tried again at the next edit. */
typedef void (*NfAutosaveFunc) (gpointer data, const GError *error);

NfAutosave *nf_autosave_new (NfDocument *document, NfAutosaveFunc report, gpointer data);

/* Discards the draft: by now the work has been saved or given up. */
void nf_autosave_free (NfAutosave *self);

/* Carries on in the draft that the document was restored from. */
void nf_autosave_adopt (NfAutosave *self, NfDraft *draft);
