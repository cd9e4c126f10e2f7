/* Writes into a document what following its art has found. */

#pragma once

#include "doc/files/file-set.h"
#include "doc/model/drift.h"

/* Adds the document to `output`, unless it is in step already. `side` settles every drift that it
 * can, and `notes` receives what the user should know of that. */
gboolean nf_update_prepare (
  const char *path, NfSettling side, NfFileSet *output, GPtrArray *notes, GError **error);
