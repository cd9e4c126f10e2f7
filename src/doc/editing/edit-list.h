/* Edits to which slices there are, their names and their images. Each is one undo step. */

#pragma once

#include "doc/editing/document.h"

/* Appends copies of `slices`, numbering any name that is taken, and selects the first. Those that
 * show the very pixels of an existing slice are left out, and give it their tie if it has none.
 * Past the limit on slices it does nothing. */
void nf_edit_add (NfDocument *document, const GPtrArray *slices);

/* The same for all that other files hold: their widgets come too, and a font if there is none. */
gboolean nf_edit_add_state (NfDocument *document, const NfState *added, GError **error);

/* Adds slices cut from one sheet. They replace a slice of that whole sheet, if it is the only one
 * there, since that was only a stand-in for them. */
gboolean nf_edit_add_sprites (NfDocument *document, const GPtrArray *sprites, GError **error);

gboolean nf_edit_duplicate (NfDocument *document, GError **error);
void nf_edit_delete (NfDocument *document);

/* Fails where the name is empty or taken. */
gboolean nf_edit_rename (NfDocument *document, guint id, const char *name, GError **error);

/* Chooses a frame for the selected slices that share the current one's file. */
void nf_edit_set_frame (NfDocument *document, int frame);

/* Uses the file `path` in place of `old`. Other images and origins that went missing from the
 * same folder follow, where the new folder has them. */
void nf_edit_locate (NfDocument *document, const NfImageSource *old, const char *path);

/* Copies of the selected slices, which the caller may change. */
GPtrArray *nf_edit_copy_selected (NfDocument *document);

/* Takes over the results of nf_split_detect on such copies. */
void nf_edit_apply_detected (NfDocument *document, const GPtrArray *detected);
