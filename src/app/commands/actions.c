#include "app/commands/actions.h"

#include "app/commands/shortcuts.h"
#include "doc/base/fields.h"

static const NfAction *const tables[] = {
  nf_opening_actions,   nf_saving_actions, nf_exporting_actions,
  nf_following_actions, nf_slice_actions,  nf_kit_actions,
  nf_font_actions,      nf_view_actions,   nf_picture_actions,
};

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
  int value = action->value;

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
  if (action->edit != NULL)
    action->edit (nf_window_get_document (window));
  else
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
  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    for (const NfAction *action = tables[i]; action->name != NULL; action++)
      if (action->property == NULL)
        install (window, action);
  nf_shortcuts_add_bubbling_keys (GTK_WIDGET (window));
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

/* A GPropertyAction cannot be disabled, so a disabled action with the same state stands in. */
static void
update_property_action (NfWindow *window, const NfAction *action, gboolean enabled)
{
  NfViewOptions *options = nf_window_get_options (window);
  GAction *old = g_action_map_lookup_action (G_ACTION_MAP (window), action->name);
  g_autoptr (GAction) live = NULL;
  g_autoptr (GVariant) state = NULL;
  g_autoptr (GAction) new = NULL;

  if (options == NULL || (old != NULL && g_action_get_enabled (old) == enabled &&
                          g_object_get_data (G_OBJECT (old), "options") == options))
    return;
  live = G_ACTION (g_property_action_new (action->name, options, action->property));
  state = g_action_get_state (live);
  new = enabled ? g_object_ref (live)
                : g_object_new (G_TYPE_SIMPLE_ACTION, "name", action->name, "parameter-type",
                                g_action_get_parameter_type (live), "state", state, "enabled",
                                FALSE, NULL);
  g_object_set_data_full (G_OBJECT (new), "options", g_object_ref (options), g_object_unref);
  g_action_map_add_action (G_ACTION_MAP (window), new);
}

void
nf_actions_update (NfWindow *window)
{
  NfDocument *document = nf_window_get_document (window);
  const NfNeed met = find_need_met (document);

  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    for (const NfAction *action = tables[i]; action->name != NULL; action++)
      {
        gpointer simple = g_action_map_lookup_action (G_ACTION_MAP (window), action->name);
        const gboolean enabled =
          action->need <= met && (action->is_possible == NULL || action->is_possible (document));

        if (action->property != NULL)
          update_property_action (window, action, enabled);
        else
          g_simple_action_set_enabled (simple, enabled);
        if (action->get_state != NULL && document != NULL)
          g_simple_action_set_state (simple, to_variant (action, action->get_state (window)));
      }
}
