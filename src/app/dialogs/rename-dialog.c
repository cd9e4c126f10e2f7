#include "config.h"

#include "app/dialogs/rename-dialog.h"

#include <glib/gi18n.h>

#include "doc/editing/edit-tidy.h"

#define N_EXAMPLES 3

static NfDocument *
get_document (GtkEditable *pattern)
{
  return g_object_get_data (G_OBJECT (pattern), "document");
}

static void
show_examples (GtkEditable *pattern, GtkLabel *examples)
{
  g_autoptr (GPtrArray) names =
    nf_document_preview_names (get_document (pattern), gtk_editable_get_text (pattern), N_EXAMPLES);
  g_autofree char *text = NULL;

  g_ptr_array_add (names, NULL);
  text = g_strjoinv ("\n", (char **) names->pdata);
  gtk_label_set_text (examples, text);
}

static void
rename_slices (GtkEditable *pattern)
{
  nf_edit_rename_by_pattern (get_document (pattern), gtk_editable_get_text (pattern));
}

void
nf_rename_dialog_show (NfWindow *window)
{
  g_autoptr (GtkBuilder) builder =
    gtk_builder_new_from_resource (RESOURCE_PATH "/dialogs/rename-dialog.ui");
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (gtk_builder_get_object (builder, "dialog"));
  GObject *pattern = gtk_builder_get_object (builder, "pattern");
  NfDocument *document = nf_window_get_document (window);
  const guint count = nf_selection_count (nf_document_get_selection (document));

  adw_message_dialog_format_heading (
    dialog, ngettext ("Rename %u Slice", "Rename %u Slices", count), count);
  adw_message_dialog_set_default_response (dialog, "rename");
  g_object_set_data_full (pattern, "document", g_object_ref (document), g_object_unref);
  g_signal_connect (pattern, "changed", G_CALLBACK (show_examples),
                    gtk_builder_get_object (builder, "examples"));
  g_signal_connect_swapped (dialog, "response::rename", G_CALLBACK (rename_slices), pattern);
  /* Translators: a pattern for the names of slices. Keep the #. */
  gtk_editable_set_text (GTK_EDITABLE (pattern), _ ("sprite-#"));
  gtk_window_set_transient_for (GTK_WINDOW (dialog), GTK_WINDOW (window));
  gtk_window_present (GTK_WINDOW (dialog));
  gtk_widget_grab_focus (GTK_WIDGET (pattern));
}
