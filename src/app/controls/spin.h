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

/* A number that is out of range is brought into it, and other text changes nothing. */
void nf_spin_take_integers (GtkSpinButton *spin);

/* The value that it will have once the typed text is applied. */
int nf_spin_peek (GtkSpinButton *spin);

/* For a spin button of scales from 1 up. It shows a fraction as it is, and steps from there to
 * whole numbers. nf_spin_holds is to be asked about the fraction's whole part. */
void nf_spin_update_scale (GtkSpinButton *spin, float scale);
