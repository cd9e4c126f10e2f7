/* The commands for the selected slices, wherever they are offered. */

#pragma once

#include <gtk/gtk.h>

/* Both belong to the program. The second is the first's list of widgets to make. */
GMenuModel *nf_slice_menu_get (void);
GMenuModel *nf_slice_menu_get_widgets (void);

/* Pops the first up at a point of `over`, which lies in `parent`. When it closes, `focus` takes the
 * focus unless that is NULL. */
void nf_slice_menu_show (gpointer parent, gpointer over, double x, double y, gpointer focus);
