#include "app/application.h"
#include "doc/base/locale.h"
#include "doc/base/system.h"

static void
enlarge_small_font (GApplication *application)
{
  GtkSettings *settings = gtk_settings_get_default ();
  g_autoptr (PangoFontDescription) font = NULL;
  g_autofree char *name = NULL;
  g_autofree char *larger = NULL;

  g_object_get (settings, "gtk-font-name", &name, NULL);
  font = pango_font_description_from_string (name);
  if (pango_font_description_get_size (font) >= nf_system_min_font_size * PANGO_SCALE)
    return;
  pango_font_description_set_size (font, nf_system_min_font_size * PANGO_SCALE);
  larger = pango_font_description_to_string (font);
  g_object_set (settings, "gtk-font-name", larger, NULL);
}

int
main (int argc, char **argv)
{
  g_autoptr (NfApplication) application = NULL;

  nf_system_start_editor ();
  nf_locale_init ();
  application = nf_application_new ();
  g_signal_connect_after (application, "startup", G_CALLBACK (enlarge_small_font), NULL);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
