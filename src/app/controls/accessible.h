/* What keyboard and screen-reader users need, and GTK 4.8 does not do by itself. */

#pragma once

#include <gtk/gtk.h>

void nf_accessible_set_label (gpointer widget, const char *label);

/* Names the controls in `widget` that show no text after their tooltips, and the inner parts of
 * GTK's controls, which take the focus, after the whole. */
void nf_accessible_name_parts (gpointer widget);

/* Makes Tab leave a list or a grid, rather than visit each of its items. */
void nf_accessible_tab_past_items (gpointer list);
