/* Writes a packed project. */

#pragma once

#include "doc/files/file-set.h"
#include "doc/pack/pack.h"

/* The document at `path`, and beside it the mips' documents and every page. Their names depend on
 * `path` alone, so packing again replaces them. Commit against the original's files. */
NfFileSet *nf_packing_prepare (const NfPacking *self, const char *path, GError **error);

/* The paths in `output`, besides `path` itself, that hold something which packing did not write. */
GPtrArray *nf_packing_find_foreign (const NfFileSet *output, const char *path);
