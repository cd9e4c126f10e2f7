/* How a document was last shown: its selection and the view options, in the user's state folder. */

#pragma once

#include "app/state/view-options.h"
#include "doc/editing/document.h"

/* Covers each property that holds a number, a text, a choice or a colour. */
void nf_view_record_store (NfDocument *document, NfViewOptions *options);

/* Restores the selection, and returns options from the settings and the record. Values that are no
 * longer valid are passed over. `guess` is the engine that the files suggest, or NULL. `has_record`
 * may be NULL. */
NfViewOptions *
nf_view_record_restore (NfDocument *document, const char *guess, gboolean *has_record);
