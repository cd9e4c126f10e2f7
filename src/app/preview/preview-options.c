#include "config.h"

#include "app/preview/preview-options.h"

#include <glib/gi18n.h>

#include "app/controls/drop-down.h"
#include "doc/formats/registry.h"

struct _NfPreviewOptions
{
  NfPanel parent_instance;

  GtkDropDown *engine;
  GtkDropDown *background;
  GtkColorChooser *background_color;
  GtkCheckButton *has_tint;
  GtkColorChooser *tint;
  GtkCheckButton *shows_text;
  GtkEditable *text;
};

G_DEFINE_FINAL_TYPE (NfPreviewOptions, nf_preview_options, NF_TYPE_PANEL)

/* The format at a position in the drop-down, where 0 is Ninefold itself; or NULL. */
static const NfFormat *
get_engine_at (guint position)
{
  for (const NfFormat *const *format = nf_formats; *format != NULL; format++)
    if ((*format)->is_engine && --position == 0)
      return *format;
  return NULL;
}

static void
on_engine_selected (NfPreviewOptions *self)
{
  const NfFormat *engine = get_engine_at (gtk_drop_down_get_selected (self->engine));

  g_object_set (nf_panel_get_options (self), "engine", engine != NULL ? engine->id : "", NULL);
}

/* Choosing a colour or typing a text also switches it on. */
static void
on_background_color_set (NfPreviewOptions *self)
{
  gtk_drop_down_set_selected (self->background, NF_BACKGROUND_COLOR);
}

static void
switch_on (GtkCheckButton *button)
{
  gtk_check_button_set_active (button, TRUE);
}

static void
nf_preview_options_setup (NfPanel *panel)
{
  NfPreviewOptions *self = NF_PREVIEW_OPTIONS (panel);
  NfViewOptions *options = nf_panel_get_options (self);
  const GBindingFlags flags = G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE;

  g_object_bind_property (options, "background", self->background, "selected", flags);
  g_object_bind_property (options, "background-color", self->background_color, "rgba", flags);
  g_object_bind_property (options, "has-tint", self->has_tint, "active", flags);
  g_object_bind_property (options, "tint", self->tint, "rgba", flags);
  g_object_bind_property (options, "shows-text", self->shows_text, "active", flags);
  g_object_bind_property (options, "text", self->text, "text", flags);
  g_signal_connect_object (self->text, "changed", G_CALLBACK (switch_on), self->shows_text,
                           G_CONNECT_SWAPPED);

  for (guint i = 1; get_engine_at (i) != NULL; i++)
    if (get_engine_at (i) == nf_view_options_get_engine (options))
      gtk_drop_down_set_selected (self->engine, i);
  g_signal_connect_swapped (self->engine, "notify::selected", G_CALLBACK (on_engine_selected),
                            self);
}

static void
nf_preview_options_class_init (NfPreviewOptionsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NF_PANEL_CLASS (klass)->setup = nf_preview_options_setup;

  nf_panel_class_set_template (klass, RESOURCE_PATH "/preview/preview-options.ui");
  gtk_widget_class_bind_template_child (widget_class, NfPreviewOptions, engine);
  gtk_widget_class_bind_template_child (widget_class, NfPreviewOptions, background);
  gtk_widget_class_bind_template_child (widget_class, NfPreviewOptions, background_color);
  gtk_widget_class_bind_template_child (widget_class, NfPreviewOptions, has_tint);
  gtk_widget_class_bind_template_child (widget_class, NfPreviewOptions, tint);
  gtk_widget_class_bind_template_child (widget_class, NfPreviewOptions, shows_text);
  gtk_widget_class_bind_template_child (widget_class, NfPreviewOptions, text);
  gtk_widget_class_bind_template_callback (widget_class, on_background_color_set);
  gtk_widget_class_bind_template_callback (widget_class, switch_on);
}

static void
nf_preview_options_init (NfPreviewOptions *self)
{
  /* Translators: backgrounds for the preview. Checks is the pattern that shows transparency. */
  static const char *const backgrounds[] = { N_ ("Checks"), N_ ("Dark"), N_ ("Light"),
                                             N_ ("Colour"), NULL };
  g_autoptr (GPtrArray) titles = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  gtk_widget_init_template (GTK_WIDGET (self));
  nf_drop_down_show_scrollbar (self->engine);
  g_ptr_array_add (titles, (gpointer) N_ ("Ninefold"));
  for (guint i = 1; get_engine_at (i) != NULL; i++)
    g_ptr_array_add (titles, (gpointer) get_engine_at (i)->title);
  nf_drop_down_fill (self->engine, (const char *const *) titles->pdata);
  nf_drop_down_fill (self->background, backgrounds);
  nf_drop_down_allow_shrinking (self->engine);
}
