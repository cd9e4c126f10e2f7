#include "config.h"

#include "app/dialogs/rename-dialog.h"

#include <glib/gi18n.h>

#include "doc/editing/edit-tidy.h"

#define N_EXAMPLES 3

static NfDocument *
get_document (GtkEntryBuffer *pattern)
{
  return g_object_get_data (G_OBJECT (pattern), "document");
}

static void
show_examples (GtkEntryBuffer *pattern, GParamSpec *pspec, GtkLabel *examples)
{
  g_autoptr (GPtrArray) names = nf_document_preview_names (
    get_document (pattern), gtk_entry_buffer_get_text (pattern), N_EXAMPLES);
  g_autofree char *text = NULL;

  g_ptr_array_add (names, NULL);
  text = g_strjoinv ("\n", (char **) names->pdata);
  gtk_label_set_text (examples, text);
}

static void
rename_slices (GtkEntryBuffer *pattern)
{
  nf_edit_rename_by_pattern (get_document (pattern), gtk_entry_buffer_get_text (pattern));
}

/* libadwaita 1.2 does not pass an entry's Enter on to the default response. */
static void
confirm (AdwMessageDialog *dialog)
{
  adw_message_dialog_response (dialog, "rename");
  gtk_window_close (GTK_WINDOW (dialog));
}

static void
release_pattern (gpointer pattern, GClosure *closure)
{
  g_object_unref (pattern);
}

void
nf_rename_dialog_show (NfWindow *window)
{
  g_autoptr (GtkBuilder) builder =
    gtk_builder_new_from_resource (RESOURCE_PATH "/dialogs/rename-dialog.ui");
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (gtk_builder_get_object (builder, "dialog"));
  GtkEntry *entry = GTK_ENTRY (gtk_builder_get_object (builder, "pattern"));
  GtkEntryBuffer *pattern = gtk_entry_get_buffer (entry);
  NfDocument *document = nf_window_get_document (window);
  const guint count = nf_selection_count (nf_document_get_selection (document));

  adw_message_dialog_format_heading (
    dialog, ngettext ("Rename %u Slice", "Rename %u Slices", count), count);
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (confirm), dialog);
  g_object_set_data_full (G_OBJECT (pattern), "document", g_object_ref (document), g_object_unref);
  g_signal_connect_object (pattern, "notify::text", G_CALLBACK (show_examples),
                           gtk_builder_get_object (builder, "examples"), G_CONNECT_DEFAULT);
  /* The entry is gone by the time of the response. */
  g_signal_connect_data (dialog, "response::rename", G_CALLBACK (rename_slices),
                         g_object_ref (pattern), release_pattern, G_CONNECT_SWAPPED);
  /* Translators: a pattern for the names of slices. Keep the #. */
  gtk_editable_set_text (GTK_EDITABLE (entry), _ ("sprite-#"));
  gtk_window_set_transient_for (GTK_WINDOW (dialog), GTK_WINDOW (window));
  gtk_window_present (GTK_WINDOW (dialog));
  gtk_widget_grab_focus (GTK_WIDGET (entry));
}
