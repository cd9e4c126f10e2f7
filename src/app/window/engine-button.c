#include "app/window/engine-button.h"

#include <glib/gi18n.h>

#include "app/controls/controls.h"
#include "doc/formats/registry.h"

#define MOST_UNCUT_CHARS 10

static void
add_item (GMenu *menu, const char *title, const char *id)
{
  g_autofree char *action = g_strconcat ("win.engine('", id, "')", NULL);

  g_menu_append (menu, title, action);
}

static void
add_section (GMenu *menu, gboolean engines)
{
  g_autoptr (GMenu) section = g_menu_new ();

  for (const NfFormat *const *format = nf_formats; *format != NULL; format++)
    if ((*format)->write != NULL && (*format)->is_engine == engines)
      add_item (section, _ ((*format)->title), (*format)->id);
  g_menu_append_section (menu, NULL, G_MENU_MODEL (section));
}

void
nf_engine_button_set_up (GtkMenuButton *button)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  add_item (menu, _ ("Any Engine"), "");
  add_section (menu, TRUE);
  add_section (menu, FALSE);
  nf_menu_button_defer (button, G_MENU_MODEL (menu));
}

void
nf_engine_button_update (GtkMenuButton *button, const NfViewOptions *options)
{
  const NfFormat *target = nf_view_options_get_target (options);
  const char *title = target != NULL ? _ (target->title) : _ ("Any Engine");
  GtkLabel *label = GTK_LABEL (gtk_menu_button_get_child (button));

  /* The header bar would cut even a short name, to keep the window's title in the middle. */
  gtk_label_set_width_chars (label, MIN ((int) g_utf8_strlen (title, -1), MOST_UNCUT_CHARS));
  nf_label_update (label, "%s", title);
}
