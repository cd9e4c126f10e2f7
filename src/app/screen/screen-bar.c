#include "config.h"

#include "app/screen/screen-bar.h"

#include <glib/gi18n.h>

#include "app/controls/controls.h"
#include "app/controls/spin.h"
#include "doc/base/error.h"

#define LEAST_SIDE 16

struct _NfScreenBar
{
  NfPanel parent_instance;

  GtkMenuButton *resolution;
  GtkBox *presets;
  GtkSpinButton *screen_width;
  GtkSpinButton *screen_height;
  GtkWidget *bars;
  GtkAdjustment *level;
  GtkSwitch *disabled;
};

G_DEFINE_FINAL_TYPE (NfScreenBar, nf_screen_bar, NF_TYPE_PANEL)

/* The first is the pane's own size. */
static const NfSize presets[] = {
  { 0, 0 }, { 320, 180 }, { 640, 360 }, { 1280, 720 }, { 1920, 1080 }
};

static char *
describe (NfSize resolution)
{
  /* Translators: a resolution that follows the size of the preview. Keep it short. */
  return resolution.w > 0 ? g_strdup_printf ("%d × %d", resolution.w, resolution.h)
                          : g_strdup (_ ("Any Size"));
}

/* What the fields show. */
static NfSize
get_typed (NfScreenBar *self)
{
  const NfSize resolution = nf_panel_get_options (self)->resolution;

  return resolution.w > 0 ? resolution : presets[2];
}

static void
set_resolution (NfScreenBar *self, NfSize size)
{
  g_object_set (nf_panel_get_options (self), "screen-width", size.w, "screen-height", size.h,
                "screen-zoom", 0., NULL);
}

static void
on_preset_clicked (NfScreenBar *self, GObject *button)
{
  gtk_menu_button_popdown (self->resolution);
  set_resolution (self, *(const NfSize *) g_object_get_data (button, "size"));
}

static void
on_typed (NfScreenBar *self, GtkSpinButton *spin)
{
  NfSize size = get_typed (self);
  int *length = spin == self->screen_width ? &size.w : &size.h;

  if (nf_spin_holds (spin, *length))
    return;
  *length = gtk_spin_button_get_value_as_int (spin);
  set_resolution (self, size);
}

static void
nf_screen_bar_update (NfPanel *panel, const NfResolved *current, guint changes)
{
  NfScreenBar *self = NF_SCREEN_BAR (panel);
  const NfViewOptions *options = nf_panel_get_options (self);
  const GPtrArray *widgets = nf_document_get_project (nf_panel_get_document (self))->state->widgets;
  g_autofree char *label = describe (options->resolution);

  nf_menu_button_update_label (self->resolution, label);
  nf_spin_update (self->screen_width, get_typed (self).w);
  nf_spin_update (self->screen_height, get_typed (self).h);
  gtk_widget_set_visible (self->bars, nf_widgets_find_kind (widgets, NF_WIDGET_BAR) != NULL);
}

static void
nf_screen_bar_setup (NfPanel *panel)
{
  NfScreenBar *self = NF_SCREEN_BAR (panel);
  const GBindingFlags flags = G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE;

  g_object_bind_property (nf_panel_get_options (self), "bar-level", self->level, "value", flags);
  g_object_bind_property (nf_panel_get_options (self), "is-disabled", self->disabled, "active",
                          flags);
}

static void
nf_screen_bar_class_init (NfScreenBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NF_PANEL_CLASS (klass)->setup = nf_screen_bar_setup;
  NF_PANEL_CLASS (klass)->update = nf_screen_bar_update;

  nf_panel_class_set_template (klass, RESOURCE_PATH "/screen/screen-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, NfScreenBar, resolution);
  gtk_widget_class_bind_template_child (widget_class, NfScreenBar, presets);
  gtk_widget_class_bind_template_child (widget_class, NfScreenBar, screen_width);
  gtk_widget_class_bind_template_child (widget_class, NfScreenBar, screen_height);
  gtk_widget_class_bind_template_child (widget_class, NfScreenBar, bars);
  gtk_widget_class_bind_template_child (widget_class, NfScreenBar, level);
  gtk_widget_class_bind_template_child (widget_class, NfScreenBar, disabled);
}

static void
nf_screen_bar_init (NfScreenBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nf_popover_choose_arrow (gtk_menu_button_get_popover (self->resolution));
  nf_spin_set_up_length (self->screen_width, LEAST_SIDE, G_CALLBACK (on_typed), self);
  nf_spin_set_up_length (self->screen_height, LEAST_SIDE, G_CALLBACK (on_typed), self);
  for (gsize i = 0; i < G_N_ELEMENTS (presets); i++)
    {
      g_autofree char *label = describe (presets[i]);
      GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", label, "has-frame", FALSE, NULL);

      g_object_set_data (G_OBJECT (button), "size", (gpointer) &presets[i]);
      g_signal_connect_object (button, "clicked", G_CALLBACK (on_preset_clicked), self,
                               G_CONNECT_SWAPPED);
      gtk_box_append (self->presets, button);
    }
}
