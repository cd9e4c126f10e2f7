/* Drop-downs of plain titles. */

#pragma once

#include <gtk/gtk.h>

/* Lets the button cut a long choice short, where it would otherwise widen its pane. */
void nf_drop_down_allow_shrinking (GtkDropDown *drop_down);

/* Otherwise a long list seems to end where its popover does. */
void nf_drop_down_show_scrollbar (gpointer widget);
