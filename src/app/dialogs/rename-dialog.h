/* Renames the selected slices by a pattern, and shows the first results as it is typed. */

#pragma once

#include "app/window/window.h"

void nf_rename_dialog_show (NfWindow *window);
