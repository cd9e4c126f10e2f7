/* The view options and their settings, which need no display. */

#include "config.h"

#include "app/state/settings.h"
#include "support/support.h"

static void
count (guint *counter)
{
  ++*counter;
}

static void
test_notifies_only_changes (void)
{
  g_autoptr (NfViewOptions) options = g_object_new (NF_TYPE_VIEW_OPTIONS, NULL);
  const GdkRGBA red = { 1, 0, 0, 1 };
  guint n_notified = 0;

  g_signal_connect_swapped (options, "notify", G_CALLBACK (count), &n_notified);
  for (int round = 0; round < 2; round++)
    {
      g_object_set (options, "mode", NF_MODE_PINS, "linked", TRUE, "screen-height", 7, "zoom", 0.5,
                    "tint", &red, "text", "Go", NULL);
      g_assert_cmpuint (n_notified, ==, 6);
    }
  g_assert_cmpint (options->mode, ==, NF_MODE_PINS);
  g_assert_true (options->linked);
  assert_ints (options->resolution, 0, 7);
  g_assert_cmpfloat (options->framings[NF_VIEW_SINGLE].zoom, ==, 0.5);
  g_assert_true (gdk_rgba_equal (&options->tint, &red));
  g_assert_cmpstr (options->text, ==, "Go");
}

static void
test_actions (void)
{
  g_autoptr (NfViewOptions) options = g_object_new (NF_TYPE_VIEW_OPTIONS, NULL);
  g_autoptr (GPropertyAction) mode = g_property_action_new ("mode", options, "mode");

  g_action_activate (G_ACTION (mode), g_variant_new_string ("slices"));
  g_assert_cmpint (options->mode, ==, NF_MODE_RECT);
}

static NfViewOptions *
new_bound (void)
{
  NfViewOptions *options = g_object_new (NF_TYPE_VIEW_OPTIONS, NULL);

  nf_settings_bind_view_options (options, TRUE);
  return options;
}

static void
assert_stored (const char *key, const char *expected)
{
  g_autoptr (GSettings) settings = g_settings_new (APP_ID);
  g_autoptr (GVariant) value = g_settings_get_user_value (settings, key);
  g_autofree char *text = value != NULL ? g_variant_print (value, FALSE) : NULL;

  g_assert_cmpstr (text, ==, expected);
}

static void
test_settings (void)
{
  g_autoptr (NfViewOptions) first = new_bound ();
  g_autoptr (NfViewOptions) second = new_bound ();
  g_autoptr (NfViewOptions) later = NULL;
  const GdkRGBA red = { 1, 0, 0, 1 };

  assert_stored ("pixel-grid", NULL);
  assert_stored ("background-color", NULL);
  g_object_set (first, "shows-grid", TRUE, "background", NF_BACKGROUND_COLOR, "background-color",
                &red, "engine", "libgdx", NULL);
  assert_stored ("pixel-grid", "true");
  assert_stored ("background", "'color'");
  assert_stored ("background-color", "(0xff, 0x00, 0x00)");
  assert_stored ("preview-as", "'libgdx'");

  /* An open window keeps its view, and a new one starts from the stored one. */
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  g_assert_false (second->shows_grid);
  g_assert_null (nf_view_options_get_engine (second));
  later = new_bound ();
  g_assert_true (later->shows_grid);
  g_assert_cmpint (later->background, ==, NF_BACKGROUND_COLOR);
  g_assert_true (gdk_rgba_equal (&later->background_color, &red));
  g_assert_cmpstr (nf_view_options_get_engine (later)->id, ==, "libgdx");
}

int
main (int argc, char **argv)
{
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  g_setenv ("GSETTINGS_SCHEMA_DIR", BUILT_SCHEMAS, TRUE);
  test_init (&argc, &argv);
  g_test_add_func ("/view-options/notifies-only-changes", test_notifies_only_changes);
  g_test_add_func ("/view-options/actions", test_actions);
  g_test_add_func ("/view-options/settings", test_settings);
  return g_test_run ();
}
