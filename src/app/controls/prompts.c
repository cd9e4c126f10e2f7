#include "app/controls/prompts.h"

#include <glib/gi18n.h>

#include "app/controls/controls.h"
#include "doc/codecs/font.h"
#include "doc/formats/interface/format.h"
#include "doc/formats/registry.h"

#define MOST_UNSCROLLED_LINES 8

typedef struct
{
  gpointer parent;
  GCallback func;
  gpointer data;
  GDestroyNotify destroy;
} Reply;

static void
free_reply (gpointer data, GClosure *closure)
{
  g_autofree Reply *reply = data;

  if (reply->destroy != NULL && reply->data != NULL)
    reply->destroy (reply->data);
}

static void
connect_reply (gpointer dialog, GCallback handler, Reply reply)
{
  g_signal_connect_data (dialog, "response", handler, g_memdup2 (&reply, sizeof reply), free_reply,
                         0);
}

static void
on_answered (AdwMessageDialog *dialog, const char *response, const Reply *reply)
{
  /* The answer may destroy the parent, and GTK 4.8 would go on pointing at it. */
  gtk_window_set_transient_for (GTK_WINDOW (dialog), NULL);
  if (g_ascii_isdigit (response[0]))
    ((NfAnsweredFunc) reply->func) (reply->parent, g_ascii_digit_value (response[0]), reply->data);
}

/* A list reads better from the left. Only a long one scrolls, since a scrolled window would not
 * grow for lines that wrap. */
static GtkWidget *
create_list (const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autoptr (PangoAttrList) attributes = nf_attributes_without_hyphens ();
  GtkWidget *list = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                  PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "yalign", 0.0,
                                  "max-width-chars", 50, "attributes", attributes, NULL);

  if (g_strv_length (lines) > MOST_UNSCROLLED_LINES)
    list =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy", GTK_POLICY_NEVER,
                    "overlay-scrolling", FALSE, "min-content-height", 280, NULL);
  gtk_widget_set_size_request (list, 400, -1);
  return list;
}

void
nf_ask (gpointer parent,
        const char *heading,
        const char *body,
        const NfAnswer *answers,
        NfAnsweredFunc func,
        gpointer data,
        GDestroyNotify destroy)
{
  const gboolean is_list = strchr (body, '\n') != NULL;
  AdwMessageDialog *dialog =
    ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, heading, is_list ? NULL : body));

  if (is_list)
    adw_message_dialog_set_extra_child (dialog, create_list (body));
  adw_message_dialog_add_response (dialog, "cancel", func != NULL ? _ ("_Cancel") : _ ("_Close"));
  adw_message_dialog_set_close_response (dialog, "cancel");
  adw_message_dialog_set_default_response (dialog, "cancel");
  for (int i = 0; answers != NULL && answers[i].label != NULL; i++)
    {
      const char id[] = { (char) ('0' + i), '\0' };

      adw_message_dialog_add_response (dialog, id, answers[i].label);
      adw_message_dialog_set_response_appearance (dialog, id, answers[i].appearance);
      if (answers[i].appearance == ADW_RESPONSE_SUGGESTED)
        adw_message_dialog_set_default_response (dialog, id);
    }
  connect_reply (dialog, G_CALLBACK (on_answered),
                 (Reply){ parent, G_CALLBACK (func), data, destroy });
  gtk_window_set_destroy_with_parent (GTK_WINDOW (dialog), TRUE);
  gtk_window_present (GTK_WINDOW (dialog));
}

GStrv
nf_files_to_paths (GFile *const *files, guint count)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (guint i = 0; i < count; i++)
    if (g_file_peek_path (files[i]) != NULL)
      g_strv_builder_add (paths, g_file_peek_path (files[i]));
  return g_strv_builder_end (paths);
}

static void
on_chosen (GtkFileChooser *chooser, int response, const Reply *reply)
{
  g_autoptr (GListModel) model =
    response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files (chooser) : NULL;
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);
  G_GNUC_UNUSED g_autoptr (GObject) held = g_object_steal_data (reply->parent, "chooser");
  g_auto (GStrv) paths = NULL;

  for (guint i = 0; model != NULL && i < g_list_model_get_n_items (model); i++)
    g_ptr_array_add (files, g_list_model_get_item (model, i));
  paths = nf_files_to_paths ((GFile *const *) files->pdata, files->len);
  if (paths[0] != NULL)
    ((NfChosenFunc) reply->func) (reply->parent, (const char *const *) paths, reply->data);
}

static void
add_filters (GtkFileChooser *chooser, NfChoice choice)
{
  static const char *const names[] = {
    [NF_CHOOSE_INPUTS] = N_ ("Images, Documents, Atlases and Fonts"),
    [NF_CHOOSE_IMAGE] = N_ ("Images"),
    [NF_CHOOSE_FONT] = N_ ("Fonts"),
  };
  g_autoptr (GtkFileFilter) known = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();

  for (const NfFormat *const *format = nf_formats; choice != NF_CHOOSE_FONT && *format != NULL;
       format++)
    for (const char *const *suffix = (*format)->suffixes; *suffix != NULL; suffix++)
      if (choice == NF_CHOOSE_INPUTS || (*format)->syntax == NF_SYNTAX_BINARY)
        gtk_file_filter_add_suffix (known, *suffix + 1);
  for (const char *const *suffix = nf_font_suffixes; choice != NF_CHOOSE_IMAGE && *suffix != NULL;
       suffix++)
    gtk_file_filter_add_suffix (known, *suffix + 1);
  gtk_file_filter_set_name (known, _ (names[choice]));
  gtk_file_filter_add_pattern (all, "*");
  gtk_file_filter_set_name (all, _ ("All Files"));
  gtk_file_chooser_add_filter (chooser, known);
  gtk_file_chooser_add_filter (chooser, all);
}

void
nf_choose (gpointer parent,
           NfChoice choice,
           const char *title,
           const char *folder,
           const char *name,
           NfChosenFunc func,
           gpointer data,
           GDestroyNotify destroy)
{
  static const GtkFileChooserAction actions[] = {
    [NF_CHOOSE_INPUTS] = GTK_FILE_CHOOSER_ACTION_OPEN,
    [NF_CHOOSE_IMAGE] = GTK_FILE_CHOOSER_ACTION_OPEN,
    [NF_CHOOSE_FONT] = GTK_FILE_CHOOSER_ACTION_OPEN,
    [NF_CHOOSE_FOLDER] = GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
    [NF_CHOOSE_NEW_FILE] = GTK_FILE_CHOOSER_ACTION_SAVE,
  };
  GtkFileChooserNative *native =
    gtk_file_chooser_native_new (title, parent, actions[choice], NULL, NULL);
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (native);
  g_autoptr (GFile) start = folder != NULL && g_file_test (folder, G_FILE_TEST_IS_DIR)
                              ? g_file_new_for_path (folder)
                              : NULL;

  gtk_file_chooser_set_select_multiple (chooser, choice == NF_CHOOSE_INPUTS);
  if (actions[choice] == GTK_FILE_CHOOSER_ACTION_OPEN)
    add_filters (chooser, choice);
  if (start != NULL)
    gtk_file_chooser_set_current_folder (chooser, start, NULL);
  if (name != NULL)
    gtk_file_chooser_set_current_name (chooser, name);

  /* GTK does not keep a native dialog alive; its parent does, and takes it along when it goes. */
  g_object_set_data_full (parent, "chooser", native, g_object_unref);
  connect_reply (native, G_CALLBACK (on_chosen),
                 (Reply){ parent, G_CALLBACK (func), data, destroy });
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (native), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (native));
}
