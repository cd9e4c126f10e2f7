#include "config.h"

#include "app/controls/slice-menu.h"

#include <gtk/gtk.h>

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
