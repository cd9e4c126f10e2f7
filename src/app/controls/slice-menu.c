#include "config.h"

#include "app/controls/slice-menu.h"

static GMenuModel *
get_menu (const char *id)
{
  static GtkBuilder *builder;

  if (builder == NULL)
    builder = gtk_builder_new_from_resource (RESOURCE_PATH "/controls/slice-menu.ui");
  return G_MENU_MODEL (gtk_builder_get_object (builder, id));
}

GMenuModel *
nf_slice_menu_get (void)
{
  return get_menu ("slices");
}

GMenuModel *
nf_slice_menu_get_widgets (void)
{
  return get_menu ("make");
}

void
nf_slice_menu_show (gpointer parent, gpointer over, double x, double y, gpointer focus)
{
  gpointer menu = g_object_get_data (parent, "slice-menu");

  if (menu == NULL)
    {
      menu = g_object_new (GTK_TYPE_POPOVER_MENU, "menu-model", nf_slice_menu_get (), "has-arrow",
                           FALSE, "halign", GTK_ALIGN_START, NULL);
      gtk_widget_set_parent (menu, parent);
      g_object_set_data (parent, "slice-menu", menu);
      if (focus != NULL)
        g_signal_connect_object (menu, "closed", G_CALLBACK (gtk_widget_grab_focus), focus,
                                 G_CONNECT_SWAPPED);
    }
  gtk_widget_translate_coordinates (over, parent, x, y, &x, &y);
  gtk_popover_set_pointing_to (menu, &(GdkRectangle){ (int) x, (int) y, 1, 1 });
  gtk_popover_popup (menu);
}
