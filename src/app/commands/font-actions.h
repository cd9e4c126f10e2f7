/* Choosing the document's font. */

#pragma once

#include "app/window/window.h"

void nf_open_font (NfWindow *window, const char *path);
