/* Drop-downs of plain titles. */

#pragma once

#include <gtk/gtk.h>

/* Otherwise a long list seems to end where its popover does. */
void nf_drop_down_show_scrollbar (gpointer widget);
