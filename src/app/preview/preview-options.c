#include "config.h"

#include "app/preview/preview-options.h"

#include <glib/gi18n.h>

#include "app/controls/accessible.h"
#include "app/controls/drop-down.h"
#include "app/drawing/paint.h"
#include "doc/formats/registry.h"

struct _NfPreviewOptions
{
  AdwBin parent_instance;

  GtkDropDown *engine;
  GtkDropDown *ground;
  GtkColorChooser *ground_color;
  GtkCheckButton *has_tint;
  GtkColorChooser *tint;
  GtkCheckButton *shows_text;
  GtkEditable *text;

  NfWorkspace *workspace;
  GPtrArray *engines; /* of NfFormat, after a NULL for none */
};

G_DEFINE_FINAL_TYPE (NfPreviewOptions, nf_preview_options, ADW_TYPE_BIN)

static NfColor
get_color (GtkColorChooser *chooser)
{
  GdkRGBA rgba;

  gtk_color_chooser_get_rgba (chooser, &rgba);
  return nf_color_from_rgba (&rgba);
}

static void
set_color (GtkColorChooser *chooser, NfColor color)
{
  const GdkRGBA rgba = nf_color_to_rgba (color);

  gtk_color_chooser_set_rgba (chooser, &rgba);
}

static void
on_control_changed (NfPreviewOptions *self)
{
  NfLook look;

  if (self->workspace == NULL)
    return;
  look = *nf_workspace_get_look (self->workspace);
  look.engine = self->engines->pdata[gtk_drop_down_get_selected (self->engine)];
  look.ground = gtk_drop_down_get_selected (self->ground);
  look.ground_color = nf_color_with_alpha (get_color (self->ground_color), 255);
  look.has_tint = gtk_check_button_get_active (self->has_tint);
  look.tint = get_color (self->tint);
  look.shows_text = gtk_check_button_get_active (self->shows_text);
  g_strlcpy (look.text, gtk_editable_get_text (self->text), sizeof look.text);
  nf_workspace_set_look (self->workspace, &look);
}

/* Choosing a colour or typing a text also switches it on. */

static void
on_ground_color_set (NfPreviewOptions *self)
{
  gtk_drop_down_set_selected (self->ground, NF_GROUND_CUSTOM);
  on_control_changed (self);
}

static void
on_tint_set (NfPreviewOptions *self)
{
  gtk_check_button_set_active (self->has_tint, TRUE);
  on_control_changed (self);
}

static void
on_text_changed (NfPreviewOptions *self)
{
  gtk_check_button_set_active (self->shows_text, TRUE);
  on_control_changed (self);
}

/* Nothing else changes these members of the look, so they are read just once. */
GtkWidget *
nf_preview_options_new (NfWorkspace *workspace)
{
  NfPreviewOptions *self = g_object_new (NF_TYPE_PREVIEW_OPTIONS, NULL);
  const NfLook *look = nf_workspace_get_look (workspace);
  guint engine = 0;

  g_ptr_array_find (self->engines, look->engine, &engine);
  gtk_drop_down_set_selected (self->engine, engine);
  gtk_drop_down_set_selected (self->ground, look->ground);
  set_color (self->ground_color, look->ground_color);
  gtk_check_button_set_active (self->has_tint, look->has_tint);
  set_color (self->tint, look->tint);
  gtk_editable_set_text (self->text, look->text);
  gtk_check_button_set_active (self->shows_text, look->shows_text);
  self->workspace = g_object_ref (workspace);
  return GTK_WIDGET (self);
}

static void
nf_preview_options_dispose (GObject *object)
{
  NfPreviewOptions *self = NF_PREVIEW_OPTIONS (object);

  g_clear_object (&self->workspace);
  g_clear_pointer (&self->engines, g_ptr_array_unref);
  gtk_widget_dispose_template (GTK_WIDGET (self), NF_TYPE_PREVIEW_OPTIONS);

  G_OBJECT_CLASS (nf_preview_options_parent_class)->dispose (object);
}

static void
nf_preview_options_class_init (NfPreviewOptionsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nf_preview_options_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/preview/preview-options.ui");
  gtk_widget_class_bind_template_child (widget_class, NfPreviewOptions, engine);
  gtk_widget_class_bind_template_child (widget_class, NfPreviewOptions, ground);
  gtk_widget_class_bind_template_child (widget_class, NfPreviewOptions, ground_color);
  gtk_widget_class_bind_template_child (widget_class, NfPreviewOptions, has_tint);
  gtk_widget_class_bind_template_child (widget_class, NfPreviewOptions, tint);
  gtk_widget_class_bind_template_child (widget_class, NfPreviewOptions, shows_text);
  gtk_widget_class_bind_template_child (widget_class, NfPreviewOptions, text);
  gtk_widget_class_bind_template_callback (widget_class, on_control_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_ground_color_set);
  gtk_widget_class_bind_template_callback (widget_class, on_text_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_tint_set);
}

static void
nf_preview_options_init (NfPreviewOptions *self)
{
  /* Translators: backgrounds for the preview. Checks is the pattern that shows transparency. */
  static const char *const grounds[] = { N_ ("Checks"), N_ ("Dark"), N_ ("Light"), N_ ("Colour"),
                                         NULL };
  g_autoptr (GPtrArray) titles = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  gtk_widget_init_template (GTK_WIDGET (self));
  nf_drop_down_show_scrollbar (self->engine);
  nf_accessible_name_parts (self);
  self->engines = g_ptr_array_new ();
  g_ptr_array_add (self->engines, NULL);
  g_ptr_array_add (titles, (gpointer) N_ ("Ninefold"));
  for (const NfFormat *const *format = nf_formats; *format != NULL; format++)
    if ((*format)->is_engine)
      {
        g_ptr_array_add (self->engines, (gpointer) *format);
        g_ptr_array_add (titles, (gpointer) (*format)->title);
      }
  nf_drop_down_fill (self->engine, (const char *const *) titles->pdata);
  nf_drop_down_fill (self->ground, grounds);
  nf_drop_down_allow_shrinking (self->engine);
}
