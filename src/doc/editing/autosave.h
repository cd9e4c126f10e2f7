/* Keeps a draft of a document for as long as it has unsaved work. */

#pragma once

#include "doc/editing/document.h"
#include "doc/editing/draft.h"

typedef struct NfDrafter NfDrafter;

NfDrafter *nf_drafter_new (NfDocument *document);

/* Discards the draft: by now the work has been saved or given up. */
void nf_drafter_free (NfDrafter *self);

/* Carries on in the draft that the document was restored from. */
void nf_drafter_adopt (NfDrafter *self, NfDraft *draft);
