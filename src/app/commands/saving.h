/* Saving, and making sure that closing loses nothing. */

#pragma once

#include "app/window/window.h"

/* Returns TRUE if the window may close now. Otherwise it asks or waits, and closes it later. */
gboolean nf_confirm_close (NfWindow *window);
