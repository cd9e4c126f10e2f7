/* What a window says and offers when its files change on disk. */

#pragma once

#include "app/window/window.h"

/* Connects to the watcher and the workspace that the window has now. */
void nf_follow_files (NfWindow *window);
