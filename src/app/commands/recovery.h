/* Asks whether to restore the work that a crash left unsaved. */

#pragma once

#include "app/window/window.h"

void nf_recover_drafts (NfWindow *window);
