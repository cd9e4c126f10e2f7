/* Opens the files of a folder so that each piece of art comes in once, as its authors described it.
 */

#pragma once

#include "doc/project-io/open-parts.h"

/* Adds to `parts`. A file that cannot be read becomes a part with an error. */
gboolean
nf_open_folder (const char *folder, const NfOpenOptions *options, GArray *parts, GError **error);
