/* Edits that tidy many slices at once. Each is one undo step. */

#pragma once

#include "doc/detect/tile-order.h"
#include "doc/editing/document.h"

/* Makes one slice of the box round the selected ones. They must be parts of one image. */
gboolean nf_edit_merge (NfDocument *document, GError **error);

/* The nine tiles that the project plainly consists of: its slices, or the sprites of its one image.
 * Otherwise the order has none. It may be slow, so it belongs in a thread. */
NfTileOrder nf_suggest_tiles (const NfProject *project);

/* Puts the slice that the tiles make in their place; or in that of their whole image, where they
 * are not in the document. */
gboolean nf_edit_join_tiles (NfDocument *document, const NfTileOrder *order, GError **error);
gboolean nf_edit_join_selected (NfDocument *document, GError **error);

/* The names that the first `limit` selected slices would get. In `pattern`, * is the old name, and
 * a run of # is a number of that many digits. A name that is taken gets a number. */
GPtrArray *nf_document_preview_names (NfDocument *document, const char *pattern, guint limit);
void nf_edit_rename_by_pattern (NfDocument *document, const char *pattern);
