/* Spin buttons for whole numbers. */

#pragma once

#include <gtk/gtk.h>

#include "doc/editing/document.h"

/* It also refuses to have anything but a number typed into it. */
void nf_spin_set_range (GtkSpinButton *spin, int min, int max);

void nf_spin_update (GtkSpinButton *spin, int value);

/* Whether it holds `value`, or the nearest in its range. A "value-changed" handler returns early if
 * it holds the model's value, so that nf_spin_update never causes an edit. */
gboolean nf_spin_holds (GtkSpinButton *spin, int value);

/* A spin button for one of a slice's numbers. Holding a button or a key is one undo step. */
GtkSpinButton *nf_spin_new (NfDocument *document, const char *label, int min, int max);

/* Hides its buttons, and lets it be narrow. The arrow keys and the wheel still step it. */
void nf_spin_make_compact (GtkSpinButton *spin);

/* For a width or height. A number that is out of range is brought into it, and other text changes
 * nothing. Calls `on_changed (object, spin)`. */
void nf_spin_set_up_length (GtkSpinButton *spin, int least, GCallback on_changed, gpointer object);

/* The value that it will have once the typed text is applied. */
int nf_spin_peek (GtkSpinButton *spin);
