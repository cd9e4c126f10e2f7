#include "app/controls/drop-down.h"

void
nf_drop_down_show_scrollbar (gpointer widget)
{
  if (GTK_IS_SCROLLED_WINDOW (widget))
    gtk_scrolled_window_set_overlay_scrolling (widget, FALSE);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    nf_drop_down_show_scrollbar (child);
}
