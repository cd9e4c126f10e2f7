#include "app/inspector/slice-picker.h"

#include <glib/gi18n.h>

#include "app/controls/accessible.h"
#include "app/controls/controls.h"
#include "app/drawing/slice-cell.h"

#define LIST_HEIGHT 240

struct _NfSlicePicker
{
  NfPanel parent_instance;

  GtkEditable *search;
  GtkWidget *none;
  NfSliceModel *model; /* the list's */
};

G_DEFINE_FINAL_TYPE (NfSlicePicker, nf_slice_picker, NF_TYPE_PANEL)

static guint picked_signal;

static void
apply_filter (NfSlicePicker *self)
{
  nf_slice_model_set_filter (self->model, gtk_editable_get_text (self->search), FALSE);
}

static void
pick (NfSlicePicker *self, guint position)
{
  g_autoptr (GObject) item = g_list_model_get_item (G_LIST_MODEL (self->model), position);

  if (item != NULL)
    g_signal_emit (self, picked_signal, 0, nf_slice_item_get_row (item).id);
}

static void
pick_first (NfSlicePicker *self)
{
  pick (self, 0);
}

static void
pick_none (NfSlicePicker *self)
{
  g_signal_emit (self, picked_signal, 0, 0);
}

void
nf_slice_picker_start (NfSlicePicker *self, gboolean allows_none)
{
  gtk_widget_set_visible (self->none, allows_none);
  gtk_editable_set_text (self->search, "");
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

static GtkWidget *
create_list (NfSlicePicker *self)
{
  NfWorkspace *workspace = nf_panel_get_workspace (self);
  GtkWidget *list;

  self->model =
    nf_slice_model_new (nf_panel_get_document (self), nf_workspace_get_checker (workspace));
  nf_slice_model_set_flat (self->model, TRUE);
  list = gtk_list_view_new (GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (self->model))),
                            nf_slice_cell_factory_new (workspace, NF_CELL_ROW));
  gtk_list_view_set_single_click_activate (GTK_LIST_VIEW (list), TRUE);
  gtk_widget_add_css_class (list, "slices");
  gtk_widget_add_css_class (list, "navigation-sidebar");
  nf_accessible_set_label (list, _ ("Slices"));
  nf_accessible_tab_past_items (list);
  g_signal_connect_swapped (list, "activate", G_CALLBACK (pick), self);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                       GTK_POLICY_NEVER, "min-content-height", LIST_HEIGHT, "vexpand", TRUE, NULL);
}

static void
nf_slice_picker_setup (NfPanel *panel)
{
  NfSlicePicker *self = NF_SLICE_PICKER (panel);
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);

  self->search = g_object_new (GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _ ("Search"), NULL);
  self->none = gtk_button_new_with_label (C_ ("part", "None"));
  nf_accessible_set_label (self->search, _ ("Search slices"));
  g_signal_connect_swapped (self->search, "changed", G_CALLBACK (apply_filter), self);
  g_signal_connect_swapped (self->search, "activate", G_CALLBACK (pick_first), self);
  /* A search entry keeps Escape to itself. */
  g_signal_connect_swapped (self->search, "stop-search", G_CALLBACK (nf_widget_close_popover),
                            self);
  g_signal_connect_swapped (self->none, "clicked", G_CALLBACK (pick_none), self);
  gtk_box_append (GTK_BOX (column), GTK_WIDGET (self->search));
  gtk_box_append (GTK_BOX (column), create_list (self));
  gtk_box_append (GTK_BOX (column), self->none);
  gtk_widget_set_parent (column, GTK_WIDGET (self));
}

static void
nf_slice_picker_class_init (NfSlicePickerClass *klass)
{
  NF_PANEL_CLASS (klass)->setup = nf_slice_picker_setup;

  picked_signal = g_signal_new ("picked", NF_TYPE_SLICE_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
nf_slice_picker_init (NfSlicePicker *self)
{
}
