/* A real `meson install` of this build, below the test program's own home folder. */

#pragma once

#include "support/support.h"

/* `name` in the installed BINDIR, DATADIR or MANDIR. The first call installs. */
const char *installed_path (const char *directory, const char *name);
