/* Lays widgets out as a game would: a form where there are controls for one, a message where there
 * is only a frame, and a menu where there are only buttons. */

#pragma once

#include "doc/screen/items.h"

/* The keys of its items are below this. */
#define NF_DIALOG_KEYS (4 * NF_ROLE_COUNT + 1)

/* Adds the dialog to an empty layout, with the corner of its box at 0, 0. Where `room` is cramped
 * it leaves out what matters least, but never the selected widget, and returns FALSE. */
gboolean nf_items_add_dialog (NfItems *layout, NfSize room);
