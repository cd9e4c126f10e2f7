/* Suggests cutting up an image that looks like a sheet, or opening a file that lists its slices. */

#pragma once

#include "app/state/panel.h"

#define NF_TYPE_SUGGESTION_BAR (nf_suggestion_bar_get_type ())
G_DECLARE_FINAL_TYPE (NfSuggestionBar, nf_suggestion_bar, NF, SUGGESTION_BAR, NfPanel)
