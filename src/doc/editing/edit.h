/* Edits to settings. Each applies to every selected slice, and is one undo step. */

#pragma once

#include <gio/gio.h>

#include "doc/editing/document.h"
#include "doc/model/fill-slots.h"

/* Changes complete `settings`. `image` is NULL where it is missing. */
typedef void (*NfEditFunc) (NfSlice *settings, const NfImage *image, gconstpointer data);

/* The general form, from which the others are made. */
void nf_edit_selected (NfDocument *document, NfEditFunc func, gconstpointer data);

/* Sets the enum or int at `offset` in NfSlice. */
void nf_edit_set_option (NfDocument *document, gsize offset, int value);

/* Sets both axes, and drops each edge's own fill. */
void nf_edit_set_fill (NfDocument *document, NfFill fill);

/* Sets the fill of one piece along one direction, and leaves the others as they look. */
void nf_edit_set_piece_fill (NfDocument *document, NfFillSlot slot, NfFill fill);

void nf_edit_set_hidden (NfDocument *document, NfPiece piece, gboolean hidden);

/* Everything but the rectangle. Returns for how many slices it had to be cut down. */
guint nf_edit_paste_settings (NfDocument *document, const NfSlice *settings);

/* A plain slice loses its borders and pins. Setting either makes it a nine-slice again. */
void nf_edit_make_plain (NfDocument *document);

/* The reverse, as nf_split_detect does it: each plain slice gets back what it lost, or where that
 * is not known, what is detected. Other slices are left alone. */
gboolean nf_restore_borders (const GPtrArray *slices,
                             NfImageCache *cache,
                             GCancellable *cancellable,
                             GError **error);

void nf_edit_set_scale (NfDocument *document, float scale);

/* Takes away the mark that says the borders are a guess. */
void nf_edit_accept_guess (NfDocument *document);
