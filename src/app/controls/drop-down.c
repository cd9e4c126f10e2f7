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

static void
bind_short_label (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (
    item, g_object_new (GTK_TYPE_LABEL, "label",
                        gtk_string_object_get_string (gtk_list_item_get_item (item)), "xalign", 0.0,
                        "ellipsize", PANGO_ELLIPSIZE_END, NULL));
}

void
nf_drop_down_allow_shrinking (GtkDropDown *drop_down)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "bind", G_CALLBACK (bind_short_label), NULL);
  gtk_drop_down_set_list_factory (drop_down, gtk_drop_down_get_factory (drop_down));
  gtk_drop_down_set_factory (drop_down, factory);
}
