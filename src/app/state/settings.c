#include "config.h"

#include "app/state/settings.h"

#include "doc/formats/registry.h"
#include "doc/model/properties.h"

/* It follows NfGround. */
static const char *const grounds[] = { "checks", "dark", "light", "color", NULL };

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

/* Writing a value that has not changed would pin down a default. */
static void
store (GSettings *settings, const char *key, GVariant *floating)
{
  g_autoptr (GVariant) value = g_variant_ref_sink (floating);
  g_autoptr (GVariant) old = g_settings_get_value (settings, key);

  if (!g_variant_equal (value, old))
    g_settings_set_value (settings, key, value);
}

void
nf_settings_load_window (GtkWindow *window)
{
  g_autoptr (GSettings) settings = open_settings ();
  NfSize size;

  if (settings == NULL)
    return;
  g_settings_get (settings, "window-size", "(ii)", &size.w, &size.h);
  gtk_window_set_default_size (window, MAX (size.w, 1), MAX (size.h, 1));
  if (g_settings_get_boolean (settings, "window-maximized"))
    gtk_window_maximize (window);
}

void
nf_settings_store_window (GtkWindow *window)
{
  g_autoptr (GSettings) settings = open_settings ();
  NfSize size;

  if (settings == NULL)
    return;
  gtk_window_get_default_size (window, &size.w, &size.h);
  store (settings, "window-size", g_variant_new ("(ii)", size.w, size.h));
  store (settings, "window-maximized", g_variant_new_boolean (gtk_window_is_maximized (window)));
}

void
nf_settings_load_look (NfLook *look)
{
  g_autoptr (GSettings) settings = open_settings ();
  g_autofree char *ground =
    settings != NULL ? g_settings_get_string (settings, "background") : NULL;
  g_autofree char *engine =
    settings != NULL ? g_settings_get_string (settings, "preview-as") : NULL;
  NfColor *color = &look->ground_color;

  if (settings == NULL)
    return;
  look->shows_grid = g_settings_get_boolean (settings, "pixel-grid");
  nf_keyword_parse (grounds, ground, (int *) &look->ground, NULL);
  g_settings_get (settings, "background-color", "(yyy)", &color->r, &color->g, &color->b);
  look->engine = nf_format_find_target (engine, NULL);
}

void
nf_settings_store_look (const NfLook *look)
{
  g_autoptr (GSettings) settings = open_settings ();
  const NfColor color = look->ground_color;

  if (settings == NULL)
    return;
  store (settings, "pixel-grid", g_variant_new_boolean (look->shows_grid));
  store (settings, "background", g_variant_new_string (grounds[look->ground]));
  store (settings, "background-color", g_variant_new ("(yyy)", color.r, color.g, color.b));
  store (settings, "preview-as",
         g_variant_new_string (look->engine != NULL ? look->engine->id : ""));
}
