#pragma once

#include "doc/editing/document.h"
#include "support/support.h"
#include "support/wait.h"

/* A document of these slices, written with single quotes, on a 40×30 image of noise in a.png.
 * It lasts until the test ends. */
NfDocument *open_slices (const char *slices);

const NfSliceEntry *slice_at (NfDocument *document, guint index);
NfSlice settings_at (NfDocument *document, guint index);
void select_all (NfDocument *document);
