#include "config.h"

#include "app/preview/preview-pane.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/controls/controls.h"
#include "app/controls/spin.h"
#include "app/preview/background.h"
#include "app/preview/preview-options.h"
#include "app/preview/sizes-view.h"
#include "app/screen/screen-bar.h"
#include "app/screen/screen-view.h"
#include "doc/base/error.h"
#include "doc/losses/size-notes.h"

#define N_LISTED_SCALES 8

struct _NfPreviewPane
{
  NfPanel parent_instance;

  GtkMenuButton *scale;
  GtkMenuButton *options;
  GtkStack *stack;
  NfSingleView *single_view;
  NfSizesView *sizes;
  NfScreenView *screen_view; /* made when it is first shown, like its bar */
  GtkButton *zoom;
  GtkLabel *caveat;
  GtkStack *bars;
  GtkWidget *size_bar;
  GtkWidget *screen_bar;
  GtkWidget *size_box;
  GtkSpinButton *width;
  GtkSpinButton *height;
  GtkWidget *refit;
  GtkLabel *minimum;
};

G_DEFINE_FINAL_TYPE (NfPreviewPane, nf_preview_pane, NF_TYPE_PANEL)

static gboolean
shows (NfPreviewPane *self, NfView view)
{
  return nf_panel_get_options (self)->view == view;
}

NfPictureView *
nf_preview_pane_get_picture_view (NfPreviewPane *self)
{
  return shows (self, NF_VIEW_SCREEN) ? NF_PICTURE_VIEW (self->screen_view)
                                      : NF_PICTURE_VIEW (self->single_view);
}

static void
on_size_changed (NfPreviewPane *self, GtkSpinButton *spin)
{
  NfSize size = nf_single_view_get_size (self->single_view);
  int *length = spin == self->width ? &size.w : &size.h;

  if (nf_spin_holds (spin, *length))
    return;
  *length = gtk_spin_button_get_value_as_int (spin);
  nf_single_view_set_size (self->single_view, size);
}

static void
on_refit (NfPreviewPane *self)
{
  nf_single_view_set_size (self->single_view, (NfSize){ 0 });
}

static void
on_zoom_clicked (NfPreviewPane *self)
{
  nf_picture_view_toggle_zoom (nf_preview_pane_get_picture_view (self));
}

/* Why the picture is not what the user may expect, or NULL. */
static char *
find_caveat (NfPreviewPane *self, const NfResolved *current)
{
  NfWorkspace *workspace = nf_panel_get_workspace (self);
  const NfViewOptions *options = nf_panel_get_options (self);
  const NfFormat *engine = nf_view_options_get_engine (options);
  const GError *error =
    shows (self, NF_VIEW_SCREEN) ? nf_screen_view_get_error (self->screen_view) : NULL;

  if (error == NULL && (shows (self, NF_VIEW_SCREEN) || options->shows_text))
    error = nf_typesetter_get_error (nf_workspace_get_typesetter (workspace));
  if (error != NULL)
    return g_strdup (error->message);
  if (engine == NULL || !shows (self, NF_VIEW_SINGLE) || !nf_resolved_can_draw (current))
    return NULL;
  return nf_describe_size (engine, &current->settings, nf_single_view_get_size (self->single_view),
                           nf_workspace_get_scale (workspace));
}

static void
update_overlays (NfPreviewPane *self, const NfResolved *current)
{
  const double zoom = nf_picture_view_get_viewport (nf_preview_pane_get_picture_view (self)).zoom;
  g_autofree char *text = g_strdup_printf (_ ("Shown at %d%%"), (int) MAX (1, floor (100 * zoom)));
  g_autofree char *caveat = find_caveat (self, current);
  const NfViewOptions *options = nf_panel_get_options (self);

  gtk_widget_set_visible (GTK_WIDGET (self->zoom),
                          !shows (self, NF_VIEW_SIZES) && nf_resolved_can_draw (current) &&
                            (zoom != 1 || options->framings[options->view].zoom != 0));
  if (g_strcmp0 (gtk_button_get_label (self->zoom), text) != 0)
    gtk_button_set_label (self->zoom, text);
  gtk_widget_set_visible (GTK_WIDGET (self->caveat), caveat != NULL);
  nf_label_update (self->caveat, "%s", caveat != NULL ? caveat : "");
}

static void
update_scale (NfPreviewPane *self)
{
  const NfScreen *screen =
    shows (self, NF_VIEW_SCREEN) ? nf_screen_view_get_screen (self->screen_view) : NULL;
  const float scale = screen != NULL ? screen->copies[0].scale
                                     : nf_workspace_get_scale (nf_panel_get_workspace (self));
  g_autofree char *label =
    screen != NULL && screen->n_copies > 1 ? g_strdup ("1–4×") : g_strdup_printf ("%.2g×", scale);

  nf_menu_button_update_label (self->scale, label);
}

static void
update_size (NfPreviewPane *self, const NfResolved *current)
{
  const NfViewOptions *options = nf_panel_get_options (self);
  const float scale = nf_workspace_get_scale (nf_panel_get_workspace (self));
  const NfSize least = nf_slice_min_art_size (&current->settings, scale);
  const NfSize size = nf_single_view_get_size (self->single_view);
  const gboolean is_short = shows (self, NF_VIEW_SINGLE) && (size.w < least.w || size.h < least.h);

  nf_spin_update (self->width, size.w);
  nf_spin_update (self->height, size.h);
  gtk_widget_set_visible (self->size_box, shows (self, NF_VIEW_SINGLE));
  gtk_widget_set_sensitive (self->refit, options->size.w > 0 || options->fits_text);

  /* Translators: the least width and height that a slice can have. Keep it short. */
  nf_label_update (self->minimum, _ ("Min. %d × %d"), least.w, least.h);
  gtk_widget_set_visible (GTK_WIDGET (self->minimum),
                          nf_resolved_can_draw (current) && least.w + least.h > 0);
  nf_widget_set_css_class (GTK_WIDGET (self->minimum), "warning", is_short);
  nf_widget_set_css_class (GTK_WIDGET (self->minimum), "dim-label", !is_short);
}

static void
add_screen (NfPreviewPane *self)
{
  NfWorkspace *workspace = nf_panel_get_workspace (self);

  self->screen_view = g_object_new (NF_TYPE_SCREEN_VIEW, "workspace", workspace, NULL);
  self->screen_bar = g_object_new (NF_TYPE_SCREEN_BAR, "workspace", workspace, NULL);
  gtk_stack_add_child (self->stack, GTK_WIDGET (self->screen_view));
  gtk_stack_add_child (self->bars, self->screen_bar);
  g_signal_connect_object (self->screen_view, "framed", G_CALLBACK (nf_panel_queue_update), self,
                           G_CONNECT_SWAPPED);
}

static void
update_view (NfPreviewPane *self)
{
  if (shows (self, NF_VIEW_SCREEN) && self->screen_view == NULL)
    add_screen (self);
  if (shows (self, NF_VIEW_SIZES))
    g_object_set (self->sizes, "workspace", nf_panel_get_workspace (self), NULL);
  gtk_stack_set_visible_child (self->stack,
                               shows (self, NF_VIEW_SIZES)
                                 ? GTK_WIDGET (self->sizes)
                                 : GTK_WIDGET (nf_preview_pane_get_picture_view (self)));
  gtk_stack_set_visible_child (self->bars,
                               shows (self, NF_VIEW_SCREEN) ? self->screen_bar : self->size_bar);
}

static void
nf_preview_pane_update (NfPanel *panel, const NfResolved *current, guint changes)
{
  NfPreviewPane *self = NF_PREVIEW_PANE (panel);

  if (changes & NF_CHANGE_VIEW)
    update_view (self);
  if (!(changes & ~(NF_CHANGE_FILE | NF_CHANGE_FINDINGS)))
    return;
  /* The screen hears of a change after the pane does. */
  if (shows (self, NF_VIEW_SCREEN) && changes != NF_CHANGE_LAYOUT)
    {
      nf_panel_queue_update (self);
      return;
    }
  update_scale (self);
  update_overlays (self, current);
  if (!shows (self, NF_VIEW_SCREEN))
    update_size (self, current);
}

static void
add_scale_item (GMenu *menu, const char *label, int scale)
{
  g_autofree char *action = g_strdup_printf ("win.try-scale(%d)", scale);

  g_menu_append (menu, label, action);
}

static GMenuModel *
create_scale_menu (void)
{
  g_autoptr (GMenu) scales = g_menu_new ();
  GMenu *menu = g_menu_new ();

  for (int scale = 1; scale <= N_LISTED_SCALES; scale++)
    {
      g_autofree char *label = g_strdup_printf ("%d×", scale);

      add_scale_item (scales, label, scale);
    }
  add_scale_item (menu, _ ("Automatic"), 0);
  add_scale_item (menu, _ ("1× to 4× Side by Side"), NF_SIDE_BY_SIDE);
  g_menu_append_section (menu, NULL, G_MENU_MODEL (scales));
  return G_MENU_MODEL (menu);
}

static void
create_options (GtkMenuButton *button, gpointer self)
{
  nf_panel_ensure_popover (self, button, NF_TYPE_PREVIEW_OPTIONS);
}

static void
nf_preview_pane_class_init (NfPreviewPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NF_PANEL_CLASS (klass)->update = nf_preview_pane_update;

  g_type_ensure (NF_TYPE_PREVIEW_BACKGROUND);
  g_type_ensure (NF_TYPE_SIZES_VIEW);
  g_type_ensure (NF_TYPE_SINGLE_VIEW);
  nf_panel_class_set_template (klass, RESOURCE_PATH "/preview/preview-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, NfPreviewPane, scale);
  gtk_widget_class_bind_template_child (widget_class, NfPreviewPane, options);
  gtk_widget_class_bind_template_child (widget_class, NfPreviewPane, stack);
  gtk_widget_class_bind_template_child (widget_class, NfPreviewPane, single_view);
  gtk_widget_class_bind_template_child (widget_class, NfPreviewPane, sizes);
  gtk_widget_class_bind_template_child (widget_class, NfPreviewPane, zoom);
  gtk_widget_class_bind_template_child (widget_class, NfPreviewPane, caveat);
  gtk_widget_class_bind_template_child (widget_class, NfPreviewPane, bars);
  gtk_widget_class_bind_template_child (widget_class, NfPreviewPane, size_bar);
  gtk_widget_class_bind_template_child (widget_class, NfPreviewPane, size_box);
  gtk_widget_class_bind_template_child (widget_class, NfPreviewPane, width);
  gtk_widget_class_bind_template_child (widget_class, NfPreviewPane, height);
  gtk_widget_class_bind_template_child (widget_class, NfPreviewPane, refit);
  gtk_widget_class_bind_template_child (widget_class, NfPreviewPane, minimum);
  gtk_widget_class_bind_template_callback (widget_class, on_refit);
  gtk_widget_class_bind_template_callback (widget_class, on_zoom_clicked);
  gtk_widget_class_bind_template_callback (widget_class, nf_panel_queue_update);
}

static void
nf_preview_pane_init (NfPreviewPane *self)
{
  g_autoptr (GMenuModel) scales = create_scale_menu ();

  gtk_widget_init_template (GTK_WIDGET (self));
  nf_spin_set_up_length (self->width, 1, G_CALLBACK (on_size_changed), self);
  nf_spin_set_up_length (self->height, 1, G_CALLBACK (on_size_changed), self);
  nf_menu_button_defer (self->scale, scales);
  gtk_menu_button_set_create_popup_func (self->options, create_options, self, NULL);
}
