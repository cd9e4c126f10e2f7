/* The whole of a screen: the dialog, and beside or below it as many spares as there is room for. */

#pragma once

#include "doc/screen/items.h"

/* Lays everything out anew, in the middle of `room`. The selected widget is always within it, as
 * far as its size allows. Returns whether the dialog is whole and spares have a place. */
gboolean nf_items_arrange (NfItems *layout, NfSize room);

/* The dialog alone at its natural size, with a spare only if that is selected. Returns the size. */
NfSize nf_items_arrange_compact (NfItems *layout);
