/* Settling slices that are out of step with their art. */

#pragma once

#include "doc/editing/document.h"
#include "doc/model/drift.h"

/* Settles for `side` each selected slice with the current one's kind of drift, in one undo step. */
void nf_edit_settle (NfDocument *document, NfSettling side);

/* Moves every slice whose pixels have moved. Undo does not bring the old places back, but only
 * saving tells a build of the new ones. */
void nf_edit_follow_moves (NfDocument *document);
