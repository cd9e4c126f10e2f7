#include "config.h"

#include <glib/gi18n.h>

#include "app/window/slice-list.h"

#include "app/controls/accessible.h"
#include "app/controls/controls.h"
#include "app/controls/slice-menu.h"
#include "app/drawing/slice-cell.h"

/* GTK keeps 30 rows of this many cells alive, however narrow the grid is. */
#define MAX_COLUMNS 8

/* GTK builds some 200 rows at once. A long list gets them a frame late, to spread the work. */
#define MAX_IMMEDIATE_ROWS 64

struct _NfSliceList
{
  NfPanel parent_instance;

  GtkEditable *search;
  GtkWidget *no_matches;
  GtkScrolledWindow *scroller;
  GtkWidget *list; /* or grid */
  GtkMenuButton *commands;
  GtkToggleButton *flagged;
  GtkLabel *flagged_count;
  GtkMenuButton *add_button;
  GMenuModel *add_menu;

  NfSliceModel *model; /* the workspace's */
};

G_DEFINE_FINAL_TYPE (NfSliceList, nf_slice_list, NF_TYPE_PANEL)

/* The selection moves into what is shown, so that no edit reaches a slice that cannot be seen. */
static void
apply_filter (NfSliceList *self)
{
  const gboolean flagged_only = gtk_toggle_button_get_active (self->flagged);
  NfDocument *document = nf_panel_get_document (self);
  NfChecker *checker = nf_workspace_get_checker (nf_panel_get_workspace (self));
  g_autoptr (GtkBitset) nothing = gtk_bitset_new_empty ();
  gboolean is_empty;

  if (flagged_only &&
      nf_checker_get_flag (checker, nf_document_get_selection (document)->current) == NF_FLAG_NONE)
    nf_document_select (document, nf_checker_find_next (checker));
  nf_slice_model_set_filter (self->model, gtk_editable_get_text (self->search), flagged_only);
  gtk_selection_model_set_selection (GTK_SELECTION_MODEL (self->model), nothing, nothing);
  if (nf_slice_model_find_current (self->model) < 0)
    nf_slice_model_step (self->model, 0);

  is_empty = g_list_model_get_n_items (G_LIST_MODEL (self->model)) == 0;
  gtk_widget_set_visible (self->no_matches, is_empty);
  gtk_widget_set_sensitive (GTK_WIDGET (self->commands), !is_empty);
}

static void
clear_search (NfSliceList *self)
{
  gtk_editable_set_text (self->search, "");
}

static void
on_activate (NfSliceList *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.rename", NULL);
}

static void
on_right_click (NfSliceList *self, int n_press, double x, double y)
{
  NfDocument *document = nf_panel_get_document (self);
  const guint id =
    nf_slice_cell_find_id (gtk_widget_pick (GTK_WIDGET (self->scroller), x, y, GTK_PICK_DEFAULT));

  if (id == 0)
    return;
  if (!nf_selection_contains (nf_document_get_selection (document), id))
    nf_document_select (document, id);
  nf_slice_menu_show (self, self->scroller, x, y, NULL);
}

static gboolean
on_first_frame (GtkWidget *self, GdkFrameClock *clock, gpointer data)
{
  nf_panel_queue_update (self);
  return G_SOURCE_REMOVE;
}

static void
show_as (NfSliceList *self, gboolean is_grid)
{
  g_autoptr (GtkListItemFactory) factory =
    nf_slice_cell_factory_new (nf_panel_get_workspace (self), is_grid ? NF_CELL_TILE : NF_CELL_ROW);

  gtk_scrolled_window_set_child (self->scroller, NULL);
  nf_slice_model_set_flat (self->model, is_grid);
  self->list = is_grid ? g_object_new (GTK_TYPE_GRID_VIEW, "max-columns", MAX_COLUMNS, NULL)
                       : g_object_new (GTK_TYPE_LIST_VIEW, NULL);
  g_object_set (self->list, "factory", factory, NULL);
  if (g_list_model_get_n_items (G_LIST_MODEL (self->model)) <= MAX_IMMEDIATE_ROWS)
    g_object_set (self->list, "model", self->model, NULL);
  gtk_widget_add_tick_callback (GTK_WIDGET (self), on_first_frame, NULL, NULL);
  gtk_widget_add_css_class (self->list, "slices");
  gtk_widget_add_css_class (self->list, is_grid ? "tiles" : "navigation-sidebar");
  nf_accessible_set_label (self->list, _ ("Slices"));
  nf_accessible_tab_past_items (self->list);
  g_signal_connect_swapped (self->list, "activate", G_CALLBACK (on_activate), self);
  gtk_scrolled_window_set_child (self->scroller, self->list);
}

static void
nf_slice_list_update (NfPanel *panel, const NfResolved *current, guint changes)
{
  NfSliceList *self = NF_SLICE_LIST (panel);
  NfDocument *document = nf_panel_get_document (self);
  const guint n_flagged =
    nf_checker_count_flagged (nf_workspace_get_checker (nf_panel_get_workspace (self)));

  /* Showing the list while a second slice is being drawn would move the canvas. */
  if (!nf_document_is_in_gesture (document))
    gtk_widget_set_visible (GTK_WIDGET (self), nf_document_get_slices (document)->len > 1);
  if (self->list == NULL ||
      GTK_IS_GRID_VIEW (self->list) != nf_panel_get_options (self)->shows_slice_grid)
    show_as (self, nf_panel_get_options (self)->shows_slice_grid);
  if (changes & NF_CHANGE_FINDINGS)
    {
      nf_label_update (self->flagged_count, "%u", n_flagged);
      gtk_widget_set_visible (GTK_WIDGET (self->flagged), n_flagged > 0);
      if (n_flagged == 0)
        gtk_toggle_button_set_active (self->flagged, FALSE);
    }
  if (changes == NF_CHANGE_LAYOUT)
    g_object_set (self->list, "model", self->model, NULL);
  /* A new widget's rows move, while a selection that grows must leave the list where it is. */
  if ((changes & (NF_CHANGE_WIDGETS | NF_CHANGE_LAYOUT)) ||
      ((changes & NF_CHANGE_SELECTION) &&
       nf_selection_count (nf_document_get_selection (document)) == 1))
    nf_slice_model_reveal_current (self->model, self->list);
}

static void
nf_slice_list_setup (NfPanel *panel)
{
  NF_SLICE_LIST (panel)->model = nf_workspace_get_slice_model (nf_panel_get_workspace (panel));
}

void
nf_slice_list_focus_search (NfSliceList *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

static void
nf_slice_list_class_init (NfSliceListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NF_PANEL_CLASS (klass)->setup = nf_slice_list_setup;
  NF_PANEL_CLASS (klass)->update = nf_slice_list_update;

  nf_panel_class_set_template (klass, RESOURCE_PATH "/window/slice-list.ui");
  gtk_widget_class_bind_template_child (widget_class, NfSliceList, search);
  gtk_widget_class_bind_template_child (widget_class, NfSliceList, no_matches);
  gtk_widget_class_bind_template_child (widget_class, NfSliceList, scroller);
  gtk_widget_class_bind_template_child (widget_class, NfSliceList, commands);
  gtk_widget_class_bind_template_child (widget_class, NfSliceList, flagged);
  gtk_widget_class_bind_template_child (widget_class, NfSliceList, flagged_count);
  gtk_widget_class_bind_template_child (widget_class, NfSliceList, add_button);
  gtk_widget_class_bind_template_child (widget_class, NfSliceList, add_menu);
  gtk_widget_class_bind_template_callback (widget_class, apply_filter);
  gtk_widget_class_bind_template_callback (widget_class, clear_search);
  gtk_widget_class_bind_template_callback (widget_class, on_right_click);
}

static void
nf_slice_list_init (NfSliceList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nf_menu_button_defer (self->commands, nf_slice_menu_get ());
  nf_menu_button_defer (self->add_button, self->add_menu);
}
