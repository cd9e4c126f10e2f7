/* The keyboard shortcuts, and the window that lists them. */

#pragma once

#include <gtk/gtk.h>

void nf_shortcuts_set_accels (GtkApplication *application);
void nf_shortcuts_add_bubbling_keys (GtkWidget *window);
void nf_shortcuts_show (GtkWindow *parent);
