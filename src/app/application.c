#include "config.h"

#include "app/application.h"

#include <glib/gi18n.h>

#include "app/commands/opening.h"
#include "app/commands/recovery.h"
#include "app/commands/shortcuts.h"
#include "app/controls/prompts.h"
#include "app/resources.h"
#include "doc/base/locale.h"
#include "doc/codecs/font.h"

struct _NfApplication
{
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (NfApplication, nf_application, ADW_TYPE_APPLICATION)

static void
present (GtkApplication *application, NfWindow *window)
{
  if (g_list_length (gtk_application_get_windows (application)) == 1 &&
      !gtk_widget_get_realized (GTK_WIDGET (window)))
    nf_recover_drafts (window);
  nf_window_present_when_ready (window);
}

static void
nf_application_activate (GApplication *application)
{
  NfWindow *window = nf_window_new (GTK_APPLICATION (application));

  nf_window_show_start_page (window);
  present (GTK_APPLICATION (application), window);
}

static void
nf_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  g_auto (GStrv) paths = nf_files_to_paths (files, n_files);
  GtkWindow *active = gtk_application_get_active_window (GTK_APPLICATION (application));
  const gboolean is_font = paths[0] != NULL && paths[1] == NULL && nf_is_font_name (paths[0]);
  const gboolean is_free =
    NF_IS_WINDOW (active) && (is_font || nf_window_get_document (NF_WINDOW (active)) == NULL);
  NfWindow *window = paths[0] != NULL && paths[1] == NULL
                       ? nf_find_window (GTK_APPLICATION (application), paths[0])
                       : NULL;

  if (window == NULL)
    window = is_free ? NF_WINDOW (active) : nf_window_new (GTK_APPLICATION (application));
  if (paths[0] == NULL)
    nf_window_show_start_page (window);
  present (GTK_APPLICATION (application), window);
  nf_open_files (window, (const char *const *) paths);
}

static void
new_window (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_application_activate (application);
}

/* Each window may ask about unsaved work. The program ends when the last one closes. */
static void
quit (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (application));

  for (const GList *link = windows; link != NULL; link = link->next)
    gtk_window_close (link->data);
}

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  adw_show_about_window (
    gtk_application_get_active_window (application), "application-name", _ ("Ninefold"),
    "application-icon", APP_ID, "developer-name", _ ("The Ninefold developers"), "version",
    PACKAGE_VERSION, "license-type", GTK_LICENSE_MIT_X11, "comments",
    _ (
      "A nine-slice editor for game interfaces. What you export, and the sample kit, are yours to use as you like."),
    NULL);
}

static int
nf_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;
  g_print ("ninefold %s\n", PACKAGE_VERSION);
  return 0;
}

static void
nf_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = { { "new-window", new_window },
                                          { "quit", quit },
                                          { "about", show_about } };

  G_APPLICATION_CLASS (nf_application_parent_class)->startup (application);

  /* GTK has just set the locale its own way. */
  nf_locale_init ();
  gtk_window_set_default_icon_name (APP_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  nf_shortcuts_set_accels (GTK_APPLICATION (application));
}

NfApplication *
nf_application_new (void)
{
  return g_object_new (NF_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}

static void
nf_application_class_init (NfApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->activate = nf_application_activate;
  application_class->handle_local_options = nf_application_handle_local_options;
  application_class->open = nf_application_open;
  application_class->startup = nf_application_startup;

  /* A static library's resources are linked only if something asks for them. */
  nf_app_get_resource ();
}

static void
nf_application_init (NfApplication *self)
{
  g_set_application_name (_ ("Ninefold"));
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE…]"));
  g_application_add_main_option (G_APPLICATION (self), "version", 0, 0, G_OPTION_ARG_NONE,
                                 _ ("Print the version"), NULL);
}
