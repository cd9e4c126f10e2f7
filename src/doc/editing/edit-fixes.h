/* Edits that mend a slice. Each applies to every selected slice, and is one undo step. */

#pragma once

#include "doc/check/check.h"
#include "doc/editing/document.h"
#include "doc/formats/interface/abilities.h"

/* Applies the fix for a finding, to those that have it. */
void nf_edit_fix (NfDocument *document, NfFindingKind kind);

/* The same for the `kind` of an NfLoss. */
void nf_edit_fix_loss (NfDocument *document, const NfFormat *target, int kind);

/* Cuts the numbers down to an image that has shrunk. */
void nf_edit_fit_to_image (NfDocument *document);
