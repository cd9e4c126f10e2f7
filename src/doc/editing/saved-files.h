/* Saving gives files to pasted images, and to a font that was in the state folder. */

#pragma once

#include "doc/editing/document.h"

/* Makes every state in the document's history use the files that `after` has in place of what
 * `before` had, so that undo brings back no stale pixels. It is no edit. */
void
nf_document_use_saved_files (NfDocument *document, const NfState *before, const NfState *after);
