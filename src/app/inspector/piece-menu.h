/* The menu for one of the nine pieces: its fill, where its tiles start, and whether it is hidden.
 * It ends with the slice's filter, and its rule for borders that do not fit. */

#pragma once

#include <gtk/gtk.h>

#include "doc/editing/document.h"
#include "doc/model/fill-slots.h"

/* Translated. */
const char *nf_piece_get_title (NfPiece piece);
const char *nf_fill_get_title (NfFill fill);

/* Whether the piece grows in that direction, and so has a fill there. */
gboolean nf_piece_grows (NfPiece piece, NfDirection direction);

/* A popover that shows the current slice's settings as they are now, and edits the selection. */
GtkWidget *nf_piece_menu_new (NfDocument *document, NfPiece piece);
