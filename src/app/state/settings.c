#include "config.h"

#include "app/state/settings.h"

#include "app/controls/color.h"

#define READ_ONCE (G_SETTINGS_BIND_GET | G_SETTINGS_BIND_GET_NO_CHANGES | G_SETTINGS_BIND_SET)

/* GLib looks only in the system's data folders, and the program may be installed in any prefix. */
static GSettings *
open_settings (void)
{
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchemaSource) own =
    g_settings_schema_source_new_from_directory (SCHEMADIR, system, FALSE, NULL);
  GSettingsSchemaSource *source = own != NULL ? own : system;
  g_autoptr (GSettingsSchema) schema =
    source != NULL ? g_settings_schema_source_lookup (source, APP_ID, TRUE) : NULL;

  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : NULL;
}

static gboolean
read_color (GValue *value, GVariant *variant, gpointer data)
{
  NfColor color = { .a = 255 };
  GdkRGBA rgba;

  g_variant_get (variant, "(yyy)", &color.r, &color.g, &color.b);
  rgba = nf_color_to_rgba (color);
  g_value_set_boxed (value, &rgba);
  return TRUE;
}

static GVariant *
write_color (const GValue *value, const GVariantType *type, gpointer data)
{
  const NfColor color = nf_color_from_rgba (g_value_get_boxed (value));

  return g_variant_new ("(yyy)", color.r, color.g, color.b);
}

void
nf_settings_bind_view_options (NfViewOptions *options, gboolean with_engine)
{
  g_autoptr (GSettings) settings = open_settings ();

  if (settings == NULL)
    return;
  g_settings_bind (settings, "pixel-grid", options, "shows-grid", READ_ONCE);
  if (with_engine)
    g_settings_bind (settings, "preview-as", options, "engine", READ_ONCE);
  g_settings_bind (settings, "background", options, "background", READ_ONCE);
  g_settings_bind_with_mapping (settings, "background-color", options, "background-color",
                                READ_ONCE, read_color, write_color, NULL, NULL);
}

void
nf_settings_bind_window (GtkWindow *window)
{
  g_autoptr (GSettings) settings = open_settings ();
  NfSize size;

  if (settings == NULL)
    return;
  g_settings_get (settings, "window-size", "(ii)", &size.w, &size.h);
  gtk_window_set_default_size (window, MAX (size.w, 1), MAX (size.h, 1));
  g_settings_bind (settings, "window-maximized", window, "maximized", READ_ONCE);
}

void
nf_settings_store_window_size (GtkWindow *window)
{
  g_autoptr (GSettings) settings = open_settings ();
  NfSize size, old;

  if (settings == NULL)
    return;
  gtk_window_get_default_size (window, &size.w, &size.h);
  g_settings_get (settings, "window-size", "(ii)", &old.w, &old.h);
  /* Storing an unchanged value would hide later changes to the default. */
  if (size.w != old.w || size.h != old.h)
    g_settings_set (settings, "window-size", "(ii)", size.w, size.h);
}
