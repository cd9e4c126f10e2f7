/* Offers to cut up an image that looks like a sheet, or to open the file that already has. */

#pragma once

#include <adwaita.h>

#include "app/state/workspace.h"

#define NF_TYPE_SUGGESTION_BAR (nf_suggestion_bar_get_type ())
G_DECLARE_FINAL_TYPE (NfSuggestionBar, nf_suggestion_bar, NF, SUGGESTION_BAR, AdwBin)

void nf_suggestion_bar_attach (NfSuggestionBar *self, NfWorkspace *workspace);
