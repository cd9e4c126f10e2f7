#include "config.h"

#include "app/preview/preview-pane.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/controls/accessible.h"
#include "app/controls/controls.h"
#include "app/controls/spin.h"
#include "app/controls/wording.h"
#include "app/drawing/slice-cell.h"
#include "app/preview/preview-options.h"
#include "app/preview/sizes-view.h"
#include "doc/base/error.h"
#include "doc/project-io/losses.h"

#define N_SCALE_BUTTONS 8
#define KIT_CELL_MARGIN 12

struct _NfPreviewPane
{
  NfPanel parent_instance;

  GtkWidget *kit_button;
  AdwBin *options;
  GtkStack *stack;
  NfSingleView *single_view;
  NfSizesView *sizes;
  GtkWidget *kit_page;
  GtkGridView *kit;
  GtkToggleButton *actual_size;
  GtkLabel *caveat;
  GtkBox *scales;
  GtkSpinButton *scale;
  GtkWidget *size_box;
  GtkSpinButton *width;
  GtkSpinButton *height;
  GtkWidget *refit;
  GtkLabel *minimum;
};

G_DEFINE_FINAL_TYPE (NfPreviewPane, nf_preview_pane, NF_TYPE_PANEL)

static NfSize
get_size (NfPreviewPane *self)
{
  return nf_panel_get_options (self)->view == NF_VIEW_KIT
           ? nf_panel_get_options (self)->kit_size
           : nf_single_view_get_size (self->single_view);
}

static void
on_size_changed (NfPreviewPane *self, GtkSpinButton *spin)
{
  NfViewOptions *options = nf_panel_get_options (self);
  const gboolean is_kit = options->view == NF_VIEW_KIT;
  NfSize size = get_size (self);
  int *length = spin == self->width ? &size.w : &size.h;

  if (nf_spin_holds (spin, *length))
    return;
  *length = gtk_spin_button_get_value_as_int (spin);
  g_object_set (options, is_kit ? "kit-width" : "width", size.w, is_kit ? "kit-height" : "height",
                size.h, NULL);
}

static void
on_refit (NfPreviewPane *self)
{
  g_object_set (nf_panel_get_options (self), "width", 0, "height", 0, NULL);
}

static void
on_scale_changed (NfPreviewPane *self)
{
  if (!nf_spin_holds (self->scale, (int) nf_workspace_get_scale (nf_panel_get_workspace (self))))
    g_object_set (nf_panel_get_options (self), "scale",
                  gtk_spin_button_get_value_as_int (self->scale), NULL);
}

/* What the chosen engine loses, and how it differs at this size. */
static void
update_caveat (NfPreviewPane *self, const NfResolved *current)
{
  const NfFormat *engine = nf_resolved_can_draw (current)
                             ? nf_view_options_get_engine (nf_panel_get_options (self))
                             : NULL;
  g_autoptr (GPtrArray) lines =
    engine ? nf_list_losses (engine, current->slice->name, &current->settings) : NULL;
  g_autofree char *text = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->caveat), engine != NULL);
  if (engine == NULL)
    return;
  text = nf_describe_size (engine, &current->settings, get_size (self),
                           nf_workspace_get_scale (nf_panel_get_workspace (self)));
  if (text != NULL)
    g_ptr_array_add (lines, g_steal_pointer (&text));
  nf_widget_set_css_class (GTK_WIDGET (self->caveat), "warning", lines->len > 0);
  if (lines->len == 0)
    g_ptr_array_add (lines,
                     g_strdup_printf (_ ("%s draws this slice as it is."), _ (engine->title)));
  text = nf_join_lines (lines, G_MAXUINT);
  nf_label_update (self->caveat, "%s", text);
}

static void
update_zoom_badge (NfPreviewPane *self, const NfResolved *current)
{
  const double fit = nf_single_view_get_fit (self->single_view);
  const gboolean is_actual = gtk_toggle_button_get_active (self->actual_size);
  g_autofree char *text =
    g_strdup_printf (_ ("Shown at %d%%"), is_actual ? 100 : (int) MAX (1, floor (100 * fit)));

  gtk_widget_set_visible (GTK_WIDGET (self->actual_size),
                          nf_panel_get_options (self)->view == NF_VIEW_SINGLE && fit < 1 &&
                            nf_resolved_can_draw (current));
  if (g_strcmp0 (gtk_button_get_label (GTK_BUTTON (self->actual_size)), text) != 0)
    gtk_button_set_label (GTK_BUTTON (self->actual_size), text);
}

static void
update_numbers (NfPreviewPane *self, const NfResolved *current)
{
  const float scale = nf_workspace_get_scale (nf_panel_get_workspace (self));
  const NfSize least = nf_slice_min_art_size (&current->settings, scale);
  const NfSize size = get_size (self);

  nf_spin_update (self->width, size.w);
  nf_spin_update (self->height, size.h);
  nf_spin_update_scale (self->scale, scale);

  /* Translators: the least width and height that a slice can have. Keep it short. */
  nf_label_update (self->minimum, _ ("Min. %d × %d"), least.w, least.h);
  gtk_widget_set_visible (GTK_WIDGET (self->minimum), nf_resolved_can_draw (current));
  nf_widget_set_css_class (GTK_WIDGET (self->minimum), "warning",
                           size.w < least.w || size.h < least.h);
  nf_widget_set_css_class (GTK_WIDGET (self->minimum), "dim-label",
                           size.w >= least.w && size.h >= least.h);
  update_zoom_badge (self, current);
  update_caveat (self, current);
}

static void
on_actual_size_toggled (NfPreviewPane *self)
{
  nf_single_view_set_actual_size (self->single_view,
                                  gtk_toggle_button_get_active (self->actual_size));
  nf_panel_queue_update (self);
}

/* As many columns as show the kit at its true size. */
static void
update_columns (NfPreviewPane *self)
{
  const int columns = gtk_widget_get_width (GTK_WIDGET (self->stack)) /
                      (nf_panel_get_options (self)->kit_size.w + KIT_CELL_MARGIN);

  gtk_grid_view_set_max_columns (self->kit, CLAMP (columns, 1, 12));
}

static void
update_view (NfPreviewPane *self)
{
  GtkWidget *const pages[] = { GTK_WIDGET (self->single_view), GTK_WIDGET (self->sizes),
                               self->kit_page };
  NfWorkspace *workspace = nf_panel_get_workspace (self);
  const NfView view = nf_panel_get_options (self)->view;

  /* A hidden kit view gets no model, so that it has no cells to update. */
  gtk_grid_view_set_model (
    self->kit,
    view == NF_VIEW_KIT ? GTK_SELECTION_MODEL (nf_workspace_get_slice_model (workspace)) : NULL);
  if (view == NF_VIEW_SIZES)
    g_object_set (self->sizes, "workspace", workspace, NULL);
  gtk_stack_set_visible_child (self->stack, pages[view]);
  gtk_widget_set_visible (self->size_box, view != NF_VIEW_SIZES);
  gtk_widget_set_sensitive (self->refit,
                            view == NF_VIEW_SINGLE && nf_panel_get_options (self)->size.w > 0);
}

static void
nf_preview_pane_update (NfPanel *panel, const NfResolved *current, guint changes)
{
  NfPreviewPane *self = NF_PREVIEW_PANE (panel);
  NfDocument *document = nf_panel_get_document (self);

  if (!nf_document_is_in_gesture (document))
    gtk_widget_set_visible (self->kit_button, nf_document_get_slices (document)->len > 1 ||
                                                nf_panel_get_options (self)->view == NF_VIEW_KIT);
  if (changes & NF_CHANGE_VIEW)
    update_view (self);
  if (changes & (NF_CHANGE_VIEW | NF_CHANGE_LAYOUT))
    update_columns (self);
  if ((changes & NF_CHANGE_SELECTION) && nf_panel_get_options (self)->view == NF_VIEW_KIT)
    nf_slice_model_reveal_current (nf_workspace_get_slice_model (nf_panel_get_workspace (self)),
                                   GTK_WIDGET (self->kit));
  if (changes & ~(NF_CHANGE_FILE | NF_CHANGE_FINDINGS))
    update_numbers (self, current);
}

static void
on_options_toggled (NfPreviewPane *self, GtkToggleButton *button)
{
  /* Until its position is set, the divider would move to suit the options' width. */
  g_object_set (gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_PANED), "position-set", TRUE,
                NULL);
  if (adw_bin_get_child (self->options) == NULL)
    adw_bin_set_child (self->options, g_object_new (NF_TYPE_PREVIEW_OPTIONS, "workspace",
                                                    nf_panel_get_workspace (self), NULL));
  gtk_widget_set_visible (GTK_WIDGET (self->options), gtk_toggle_button_get_active (button));
}

static void
nf_preview_pane_setup (NfPanel *panel)
{
  NfPreviewPane *self = NF_PREVIEW_PANE (panel);
  g_autoptr (GtkListItemFactory) factory =
    nf_slice_cell_factory_new (nf_panel_get_workspace (self), NF_CELL_KIT);

  gtk_grid_view_set_factory (self->kit, factory);
}

NfSingleView *
nf_preview_pane_get_single_view (NfPreviewPane *self)
{
  return self->single_view;
}

static void
nf_preview_pane_class_init (NfPreviewPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NF_PANEL_CLASS (klass)->setup = nf_preview_pane_setup;
  NF_PANEL_CLASS (klass)->update = nf_preview_pane_update;

  g_type_ensure (NF_TYPE_SIZES_VIEW);
  g_type_ensure (NF_TYPE_SINGLE_VIEW);
  nf_panel_class_set_template (klass, RESOURCE_PATH "/preview/preview-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, NfPreviewPane, kit_button);
  gtk_widget_class_bind_template_child (widget_class, NfPreviewPane, options);
  gtk_widget_class_bind_template_child (widget_class, NfPreviewPane, stack);
  gtk_widget_class_bind_template_child (widget_class, NfPreviewPane, single_view);
  gtk_widget_class_bind_template_child (widget_class, NfPreviewPane, sizes);
  gtk_widget_class_bind_template_child (widget_class, NfPreviewPane, kit_page);
  gtk_widget_class_bind_template_child (widget_class, NfPreviewPane, kit);
  gtk_widget_class_bind_template_child (widget_class, NfPreviewPane, actual_size);
  gtk_widget_class_bind_template_child (widget_class, NfPreviewPane, caveat);
  gtk_widget_class_bind_template_child (widget_class, NfPreviewPane, scales);
  gtk_widget_class_bind_template_child (widget_class, NfPreviewPane, scale);
  gtk_widget_class_bind_template_child (widget_class, NfPreviewPane, size_box);
  gtk_widget_class_bind_template_child (widget_class, NfPreviewPane, width);
  gtk_widget_class_bind_template_child (widget_class, NfPreviewPane, height);
  gtk_widget_class_bind_template_child (widget_class, NfPreviewPane, refit);
  gtk_widget_class_bind_template_child (widget_class, NfPreviewPane, minimum);
  gtk_widget_class_bind_template_callback (widget_class, on_actual_size_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_options_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_refit);
  gtk_widget_class_bind_template_callback (widget_class, nf_panel_queue_update);
}

static void
set_up_spin (NfPreviewPane *self, GtkSpinButton *spin, int max, GCallback on_changed)
{
  nf_spin_set_range (spin, 1, max);
  nf_spin_take_integers (spin);
  g_signal_connect_object (spin, "value-changed", on_changed, self, G_CONNECT_SWAPPED);
}

static void
nf_preview_pane_init (NfPreviewPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  set_up_spin (self, self->scale, NF_MAX_SCALE, G_CALLBACK (on_scale_changed));
  set_up_spin (self, self->width, NF_MAX_SIDE, G_CALLBACK (on_size_changed));
  set_up_spin (self, self->height, NF_MAX_SIDE, G_CALLBACK (on_size_changed));
  nf_accessible_tab_past_items (self->kit);
  g_signal_connect_object (gtk_scrollable_get_hadjustment (GTK_SCROLLABLE (self->kit)), "changed",
                           G_CALLBACK (nf_panel_queue_update), self, G_CONNECT_SWAPPED);

  for (int scale = 1; scale <= N_SCALE_BUTTONS; scale++)
    {
      g_autofree char *label = g_strdup_printf ("%d×", scale);
      GtkWidget *button = gtk_toggle_button_new_with_label (label);

      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", scale);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.try-scale");
      gtk_box_append (self->scales, button);
    }
}
