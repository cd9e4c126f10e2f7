#include "app/commands/actions.h"

#include "doc/model/properties.h"

static const NfAction *const tables[] = {
  nf_opening_actions, nf_saving_actions, nf_exporting_actions, nf_slice_actions, nf_view_actions,
};

typedef struct
{
  const char *action;
  const char *keys[4];
} Shortcut;

/* These work wherever the focus is. */
static const Shortcut accels[] = {
  { "app.new-window", { "<Control>n" } },
  { "app.quit", { "<Control>q" } },
  { "window.close", { "<Control>w" } },
  { "win.shortcuts", { "<Control>question" } },
  { "win.open", { "<Control>o" } },
  { "win.add", { "<Control>i" } },
  { "win.save", { "<Control>s" } },
  { "win.save-as", { "<Control><Shift>s" } },
  { "win.export", { "<Control>e" } },
  { "win.export-again", { "<Control><Shift>e" } },
  { "win.undo", { "<Control>z" } },
  { "win.redo", { "<Control><Shift>z", "<Control>y" } },
  { "win.duplicate", { "<Control>d" } },
  { "win.copy-settings", { "<Control><Shift>c" } },
  { "win.paste-settings", { "<Control><Shift>v" } },
  { "win.rename", { "F2" } },
  { "win.search", { "<Control>f" } },
  { "win.zoom::in", { "<Control>plus", "<Control>equal", "<Control>KP_Add" } },
  { "win.zoom::out", { "<Control>minus", "<Control>KP_Subtract" } },
  { "win.zoom::slice", { "<Control>0" } },
  { "win.zoom::image", { "<Control>9" } },
  { "win.zoom::actual", { "<Control>1" } },
  { "win.step(-1)", { "<Control>Page_Up" } },
  { "win.step(1)", { "<Control>Page_Down" } },
};

/* These give way to a text field that has the focus. */
static const Shortcut plain_keys[] = {
  { "win.paste", { "<Control>v" } },
  { "win.copy-preview", { "<Control>c" } },
  { "win.select-all", { "<Control>a" } },
  { "win.delete", { "Delete" } },
  { "win.detect", { "d" } },
  { "win.link", { "l" } },
  { "win.mode::borders", { "b" } },
  { "win.mode::padding", { "p" } },
  { "win.mode::pins", { "i" } },
  { "win.mode::slices", { "s" } },
  { "win.zoom::in", { "plus", "equal", "KP_Add" } },
  { "win.zoom::out", { "minus", "KP_Subtract" } },
  { "win.zoom::slice", { "0" } },
  { "win.try-scale(1)", { "1" } },
  { "win.try-scale(2)", { "2" } },
  { "win.try-scale(3)", { "3" } },
  { "win.try-scale(4)", { "4" } },
  { "win.try-scale(5)", { "5" } },
  { "win.try-scale(6)", { "6" } },
  { "win.try-scale(7)", { "7" } },
  { "win.try-scale(8)", { "8" } },
};

void
nf_actions_set_accels (GtkApplication *application)
{
  for (gsize i = 0; i < G_N_ELEMENTS (accels); i++)
    gtk_application_set_accels_for_action (application, accels[i].action, accels[i].keys);
}

static void
add_plain_key (GtkShortcutController *controller, const Shortcut *key)
{
  g_autofree char *triggers = g_strjoinv ("|", (char **) key->keys);
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;
  GtkShortcut *shortcut;

  g_action_parse_detailed_name (key->action, &name, &target, NULL);
  shortcut =
    gtk_shortcut_new (gtk_shortcut_trigger_parse_string (triggers), gtk_named_action_new (name));
  gtk_shortcut_set_arguments (shortcut, target);
  gtk_shortcut_controller_add_shortcut (controller, shortcut);
}

static GVariant *
to_variant (const NfAction *action, int value)
{
  if (action->keywords != NULL)
    return g_variant_new_string (action->keywords[value]);
  return action->takes_number ? g_variant_new_int32 (value) : g_variant_new_boolean (value);
}

static void
on_activate (GSimpleAction *simple, GVariant *target, gpointer data)
{
  const NfAction *action = g_object_get_data (G_OBJECT (simple), "action");
  NfWindow *window = data;
  int value = 0;

  nf_window_commit_typing (window);
  if (action->need > NF_NEEDS_NOTHING)
    nf_document_commit_gesture (nf_window_get_document (window));
  if (action->keywords != NULL &&
      !nf_keyword_parse (action->keywords, g_variant_get_string (target, NULL), &value, NULL))
    return;
  if (action->takes_number)
    value = g_variant_get_int32 (target);
  else if (action->keywords == NULL && action->get_state != NULL)
    value = !action->get_state (window);
  action->run (window, value);
}

static void
install (NfWindow *window, const NfAction *action)
{
  const GVariantType *type = action->keywords != NULL ? G_VARIANT_TYPE_STRING
                             : action->takes_number   ? G_VARIANT_TYPE_INT32
                                                      : NULL;
  g_autoptr (GSimpleAction) simple =
    action->get_state != NULL
      ? g_simple_action_new_stateful (action->name, type, to_variant (action, 0))
      : g_simple_action_new (action->name, type);

  g_object_set_data (G_OBJECT (simple), "action", (gpointer) action);
  g_signal_connect (simple, "activate", G_CALLBACK (on_activate), window);
  g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (simple));
}

void
nf_actions_install (NfWindow *window)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    for (const NfAction *action = tables[i]; action->name != NULL; action++)
      install (window, action);
  for (gsize i = 0; i < G_N_ELEMENTS (plain_keys); i++)
    add_plain_key (GTK_SHORTCUT_CONTROLLER (controller), &plain_keys[i]);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
  nf_actions_update (window);
}

static NfNeed
find_need_met (NfDocument *document)
{
  g_auto (NfResolved) current =
    document != NULL ? nf_document_resolve_current (document) : (NfResolved){ 0 };

  return (document != NULL) + (current.slice != NULL) + (current.image != NULL) +
         nf_resolved_can_draw (&current);
}

void
nf_actions_update (NfWindow *window)
{
  NfDocument *document = nf_window_get_document (window);
  const NfNeed met = find_need_met (document);

  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    for (const NfAction *action = tables[i]; action->name != NULL; action++)
      {
        GSimpleAction *simple =
          G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (window), action->name));

        g_simple_action_set_enabled (
          simple,
          action->need <= met && (action->is_possible == NULL || action->is_possible (document)));
        if (action->get_state != NULL && document != NULL)
          g_simple_action_set_state (simple, to_variant (action, action->get_state (window)));
      }
}
