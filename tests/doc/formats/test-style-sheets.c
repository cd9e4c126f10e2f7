/* What the themes for CSS, Unity and Android say. The engines suite has Chromium draw the first. */

#include "doc/formats/opening.h"
#include "doc/formats/samples.h"
#include "doc/formats/theme-kit.h"

static const char *
export_kit (const char *target, const char *file)
{
  nf_export_free (sample_export (theme_kit_write (), target, "out"));
  return test_read (test_path (format_text ("out/%s", file)));
}

/* The declarations of the first rule whose selectors end in `selector`. */
static const char *
find_rule (const char *sheet, const char *selector)
{
  const char *head = format_text ("\n%s {\n", selector);
  const char *start = strstr (sheet, head);

  assert_contains (sheet, head);
  return format_text ("%.*s", (int) strcspn (start, "}"), start);
}

static void
write_document (const char *slices, const char *widgets)
{
  write_sheet ("sheet.png");
  write_quoted (
    "ui.nine.json",
    format_text ("{ 'ninefold': 1, 'slices': [ %s ], 'widgets': [ %s ] }", slices, widgets));
}

static void
test_css_classes (void)
{
  const char *sheet;

  write_document ("{ 'name': 'a b', 'image': 'sheet.png' }, { 'name': 'ok', 'image': 'sheet.png' }",
                  "{ 'name': 'a b', 'kind': 'panel', 'parts': { 'normal': 'a b' } },"
                  "{ 'name': 'a?b', 'kind': 'button', 'parts': { 'normal': 'ok' } },"
                  "{ 'name': 'OK', 'kind': 'button', 'parts': { 'normal': 'ok' } }");
  test_succeeds (test_cli ("export", "ui.nine.json", "--to", "css", "-o", "out", "--strict"));
  sheet = test_read (test_path ("out/ui.css"));
  assert_contains (strstr (sheet, "\n.a_b {"), "\n.a_b,\n");
  assert_contains (sheet, "\n.OK:hover {");
  g_assert_null (strstr (sheet, ".a_b:hover"));
}

static void
test_css_embeds_once (void)
{
  const NfProject *kit = theme_kit_write ();
  g_auto (GStrv) pieces = NULL;

  test_succeeds (test_cli ("export", "kit.nine.json", "--to", "css", "-o", "out", "--embed"));
  g_assert_cmpstr (test_succeeds (test_run ("ls", "out")), ==, "kit.css\n");
  pieces = g_strsplit (test_read (test_path ("out/kit.css")), "url(\"data:", -1);
  /* Besides the slices, there are the font and the focused field. */
  g_assert_cmpuint (g_strv_length (pieces) - 1, ==, kit->state->slices->len + 2);
}

static void
test_uss (void)
{
  const char *sheet = export_kit ("unity", "kit.uss");

  assert_contains (find_rule (sheet, ".unity-button"), "url(\"sheet.png#button\")");
  assert_contains (find_rule (sheet, ".unity-button"), "color: #fff1e8;");
  assert_contains (find_rule (sheet, ".unity-button:focus"), "#ring%2Bbutton\")");
  assert_contains (find_rule (sheet, ".unity-button:disabled"), "rgba(128, 128, 128, 0.502)");
  assert_contains (find_rule (sheet, ".danger:active"), "#red\")");
  assert_contains (find_rule (sheet, ".unity-box"), "padding: 12px 12px 12px 12px;");
  assert_contains (find_rule (sheet, ".unity-toggle:checked .unity-toggle__checkmark"),
                   "width: 22px;");
  assert_contains (find_rule (sheet, ":root"), "url(\"pixel.ttf\");\n  font-size: 16px;");
  g_assert_null (strstr (sheet, ".mana"));
  g_assert_true (g_file_test (test_path ("out/pixel.ttf"), G_FILE_TEST_EXISTS));
}

static void
test_uss_finds_sprites (void)
{
  g_autoptr (GRegex) regex = g_regex_new ("url\\(\"(.*)#(.*)\"\\)", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  g_assert_true (g_regex_match (regex, export_kit ("unity", "kit.uss"), 0, &match));
  for (; g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      g_auto (GStrv) groups = g_match_info_fetch_all (match);
      g_autofree char *image = g_uri_unescape_string (groups[1], NULL);
      g_autofree char *sprite = g_uri_unescape_string (groups[2], NULL);

      g_assert_nonnull (
        get_slice (open_file (test_path (format_text ("out/%s.meta", image))), sprite));
    }
}

static void
test_uss_losses (void)
{
  const char *sheet;

  write_document (
    "{ 'name': 'wall', 'image': 'sheet.png', 'border': 4, 'padding': 5, 'fill': 'tile', 'hide': ['center'] }",
    "{ 'name': 'unity-label', 'kind': 'panel', 'parts': { 'normal': 'wall' } }");
  assert_contains (
    test_cli ("export", "ui.nine.json", "--to", "unity", "-o", "out", "--strict").err,
    "cannot hide the centre");
  g_assert_false (g_file_test (test_path ("out/ui.uss"), G_FILE_TEST_EXISTS));
  g_assert_null (
    strstr (test_cli ("export", "ui.nine.json", "--to", "unity", "-o", "out").err, "padding"));
  sheet = test_read (test_path ("out/ui.uss"));
  assert_contains (sheet, "\n.ui-unity-label,");
  assert_contains (sheet, "-unity-slice-type: tiled;");
}

static void
test_android (void)
{
  assert_contains (
    export_kit ("android", "danger_states.xml"),
    ">\n  <item android:state_enabled=\"false\" android:drawable=\"@drawable/red\"/>\n"
    "  <item android:state_pressed=\"true\" android:drawable=\"@drawable/red\"/>\n"
    "  <item android:state_hovered=\"true\" android:drawable=\"@drawable/red_over\"/>\n"
    "  <item android:drawable=\"@drawable/red\"/>\n</selector>");
  assert_contains (test_read (test_path ("out/button_text.xml")),
                   "<item android:color=\"#fffff1e8\"/>");
  assert_contains (test_read (test_path ("out/field_states.xml")),
                   "well\"/>\n      <item android:drawable=\"@drawable/ring\"/>");
  assert_contains (test_read (test_path ("out/mana_states.xml")), "scaleGravity=\"bottom\"");
  g_assert_false (g_file_test (test_path ("out/fader_states.xml"), G_FILE_TEST_EXISTS));
}

static void
test_android_duplicate (void)
{
  theme_kit_write ();
  test_write ("drawable/tab_states.png", "");
  assert_contains (test_cli ("export", "kit.nine.json", "--to", "android", "-o", "drawable").err,
                   "a second resource called “tab_states”");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/style-sheets/css-classes", test_css_classes);
  g_test_add_func ("/style-sheets/css-embeds-once", test_css_embeds_once);
  g_test_add_func ("/style-sheets/uss", test_uss);
  g_test_add_func ("/style-sheets/uss-finds-sprites", test_uss_finds_sprites);
  g_test_add_func ("/style-sheets/uss-losses", test_uss_losses);
  g_test_add_func ("/style-sheets/android", test_android);
  g_test_add_func ("/style-sheets/android-duplicate", test_android_duplicate);
  return g_test_run ();
}
