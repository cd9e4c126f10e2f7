#include "config.h"

#include "app/preview/preview-options.h"

#include "app/controls/controls.h"

struct _NfPreviewOptions
{
  NfPanel parent_instance;

  GtkColorChooser *background_color;
  GtkCheckButton *has_tint;
  GtkColorChooser *tint;
  GtkWidget *text_options;
  GtkCheckButton *shows_text;
  GtkEditable *text;
  GtkCheckButton *fits_text;
  GtkWidget *screen_options;
  GtkWidget *no_screenshot;
};

G_DEFINE_FINAL_TYPE (NfPreviewOptions, nf_preview_options, NF_TYPE_PANEL)

/* Choosing a colour or typing a text also switches it on. */
static void
on_background_color_set (NfPreviewOptions *self)
{
  g_object_set (nf_panel_get_options (self), "background", NF_BACKGROUND_COLOR, NULL);
}

static void
switch_on (GtkCheckButton *button)
{
  gtk_check_button_set_active (button, TRUE);
}

static void
on_no_screenshot (NfPreviewOptions *self)
{
  g_object_set (nf_panel_get_options (self), "screenshot", "", NULL);
}

static void
nf_preview_options_update (NfPanel *panel, const NfResolved *current, guint changes)
{
  NfPreviewOptions *self = NF_PREVIEW_OPTIONS (panel);
  const NfViewOptions *options = nf_panel_get_options (self);

  gtk_widget_set_visible (self->text_options, options->view != NF_VIEW_SCREEN);
  gtk_widget_set_visible (GTK_WIDGET (self->fits_text), options->view == NF_VIEW_SINGLE);
  gtk_widget_set_visible (self->screen_options, options->view == NF_VIEW_SCREEN);
  gtk_widget_set_sensitive (self->no_screenshot, *options->screenshot != '\0');
}

static void
nf_preview_options_setup (NfPanel *panel)
{
  NfPreviewOptions *self = NF_PREVIEW_OPTIONS (panel);
  NfViewOptions *options = nf_panel_get_options (self);
  const GBindingFlags flags = G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE;

  g_object_bind_property (options, "background-color", self->background_color, "rgba", flags);
  g_object_bind_property (options, "has-tint", self->has_tint, "active", flags);
  g_object_bind_property (options, "tint", self->tint, "rgba", flags);
  g_object_bind_property (options, "shows-text", self->shows_text, "active", flags);
  g_object_bind_property (options, "text", self->text, "text", flags);
  g_object_bind_property (options, "fits-text", self->fits_text, "active", flags);
  g_signal_connect_object (self->text, "changed", G_CALLBACK (switch_on), self->shows_text,
                           G_CONNECT_SWAPPED);
}

/* There is nothing to fit to without the text. */
static void
on_text_toggled (NfPreviewOptions *self, GtkCheckButton *button)
{
  const gboolean is_on = gtk_check_button_get_active (button);

  if (button == self->fits_text && is_on)
    gtk_check_button_set_active (self->shows_text, TRUE);
  if (button == self->shows_text && !is_on)
    gtk_check_button_set_active (self->fits_text, FALSE);
}

static void
nf_preview_options_class_init (NfPreviewOptionsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NF_PANEL_CLASS (klass)->setup = nf_preview_options_setup;
  NF_PANEL_CLASS (klass)->update = nf_preview_options_update;

  nf_panel_class_set_template (klass, RESOURCE_PATH "/preview/preview-options.ui");
  gtk_widget_class_bind_template_child (widget_class, NfPreviewOptions, background_color);
  gtk_widget_class_bind_template_child (widget_class, NfPreviewOptions, has_tint);
  gtk_widget_class_bind_template_child (widget_class, NfPreviewOptions, tint);
  gtk_widget_class_bind_template_child (widget_class, NfPreviewOptions, text_options);
  gtk_widget_class_bind_template_child (widget_class, NfPreviewOptions, shows_text);
  gtk_widget_class_bind_template_child (widget_class, NfPreviewOptions, text);
  gtk_widget_class_bind_template_child (widget_class, NfPreviewOptions, fits_text);
  gtk_widget_class_bind_template_child (widget_class, NfPreviewOptions, screen_options);
  gtk_widget_class_bind_template_child (widget_class, NfPreviewOptions, no_screenshot);
  gtk_widget_class_bind_template_callback (widget_class, nf_widget_close_popover);
  gtk_widget_class_bind_template_callback (widget_class, on_background_color_set);
  gtk_widget_class_bind_template_callback (widget_class, on_no_screenshot);
  gtk_widget_class_bind_template_callback (widget_class, on_text_toggled);
  gtk_widget_class_bind_template_callback (widget_class, switch_on);
}

static void
nf_preview_options_init (NfPreviewOptions *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
