#include "config.h"

#include "app/window/start-page.h"

#include "app/controls/controls.h"
#include "app/controls/wording.h"

#define MAX_RECENT 4

struct _NfStartPage
{
  AdwBin parent_instance;

  GtkImage *icon;
  GtkListBox *recent;
};

G_DEFINE_FINAL_TYPE (NfStartPage, nf_start_page, ADW_TYPE_BIN)

void
nf_recent_add (const char *path)
{
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  g_autofree char *type = g_content_type_guess (path, NULL, 0, NULL);
  g_autofree char *mime_type = g_content_type_get_mime_type (type);
  const GtkRecentData data = { .mime_type = mime_type,
                               .app_name = (char *) APP_ID,
                               .app_exec = (char *) "ninefold %f" };

  if (uri != NULL && mime_type != NULL)
    gtk_recent_manager_add_full (gtk_recent_manager_get_default (), uri, &data);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare (gtk_recent_info_get_modified ((GtkRecentInfo *) b),
                              gtk_recent_info_get_modified ((GtkRecentInfo *) a));
}

static GtkWidget *
create_row (const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *place = nf_abbreviate_path (folder);
  GtkWidget *row = nf_action_row_new (name, place);

  g_object_set (row, "action-target", g_variant_new_bytestring (path), "action-name", "file.open",
                NULL);
  return row;
}

static void
list_recent (NfStartPage *self)
{
  g_autolist (GtkRecentInfo) items = g_list_sort (
    gtk_recent_manager_get_items (gtk_recent_manager_get_default ()), compare_newest_first);
  guint count = 0;

  for (const GList *item = items; item != NULL && count < MAX_RECENT; item = item->next)
    {
      g_autofree char *path =
        g_filename_from_uri (gtk_recent_info_get_uri (item->data), NULL, NULL);

      if (path == NULL || !gtk_recent_info_has_application (item->data, APP_ID) ||
          !g_file_test (path, G_FILE_TEST_EXISTS))
        continue;
      gtk_list_box_append (self->recent, create_row (path));
      count++;
    }
  gtk_widget_set_visible (GTK_WIDGET (self->recent), count > 0);
}

static void
nf_start_page_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), NF_TYPE_START_PAGE);

  G_OBJECT_CLASS (nf_start_page_parent_class)->dispose (object);
}

static void
nf_start_page_class_init (NfStartPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nf_start_page_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/window/start-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NfStartPage, icon);
  gtk_widget_class_bind_template_child (widget_class, NfStartPage, recent);
}

static void
nf_start_page_init (NfStartPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_image_set_from_icon_name (self->icon, APP_ID);
  list_recent (self);
}
