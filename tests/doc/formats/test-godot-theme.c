#include "doc/base/rect.h"
#include "doc/base/text.h"
#include "doc/documents.h"
#include "doc/formats/godot-kit.h"

#define THEME "game/ui.theme.tres"

static TestRun
export_to (const char *target, const char *folder)
{
  return test_cli ("export", "ui.nine.json", "--to", target, "-o", folder, "--strict");
}

static const char *
export_theme (void)
{
  test_succeeds (export_to ("godot4", "game"));
  return test_read (test_path (THEME));
}

static void
replace_in (const char *name, const char *old, const char *new)
{
  g_autoptr (GString) text = g_string_new (test_read (test_path (name)));

  g_assert_cmpuint (g_string_replace (text, old, new, 0), >, 0);
  test_write (name, text->str);
}

/* A line for each widget: all that a document saves of it. */
static const char *
list_widgets (const NfProject *project)
{
  g_autoptr (GHashTable) indices = nf_slices_index (project->state->slices);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < project->state->widgets->len; i++)
    {
      const NfWidgetEntry *widget = project->state->widgets->pdata[i];

      g_string_append_printf (text, "%s: %s%s", widget->name, widget->vertical ? "vertical " : "",
                              nf_widget_kind_keywords[widget->kind]);
      NF_FOR_PARTS (part, nf_widget_entry_get_parts (widget))
        {
          const NfSliceEntry *slice =
            project->state->slices->pdata[nf_slices_look_up (indices, widget->parts[part])];

          g_string_append_printf (text, " %s=%s", nf_widget_part_keywords[part], slice->name);
        }
      NF_FOR_PARTS (part, widget->has_text)
        g_string_append_printf (text, " %s#%s", nf_widget_part_keywords[part],
                                nf_spell_color (widget->text[part]).text);
      g_string_append_c (text, '\n');
    }
  return format_text ("%s", text->str);
}

static void
assert_same_kit (const NfProject *read, const NfProject *kit)
{
  g_assert_cmpstr (get_notes (read), ==, "");
  g_assert_cmpstr (list_widgets (read), ==, list_widgets (kit));
  g_assert_cmpuint (read->state->slices->len, ==, kit->state->slices->len);
  for (guint i = 0; i < kit->state->slices->len; i++)
    {
      const char *name = ((const NfSliceEntry *) kit->state->slices->pdata[i])->name;

      g_assert_true (
        nf_rect_equal (get_settings (read, name)->rect, get_settings (kit, name)->rect));
      g_assert_true (
        nf_insets_equal (get_settings (read, name)->outset, get_settings (kit, name)->outset));
    }
  g_assert_true (g_str_has_suffix (read->state->font.path, "font.ttf"));
  g_assert_cmpint (read->state->font.size, ==, kit->state->font.size);
}

static void
test_read_back (void)
{
  const NfProject *kit = open_file (write_godot_kit (1, NULL));

  for (int version = 3; version <= 4; version++)
    {
      const char *target = format_text ("godot%d", version);
      const char *theme = test_path (format_text ("%s/ui.theme.tres", target));
      const char *text;

      test_succeeds (export_to (target, target));
      text = test_read (theme);
      assert_same_kit (open_file (theme), kit);
      assert_same_kit (open_file (test_path (target)), kit);
      test_succeeds (test_cli ("export", theme, "--to", target, "-o", target, "--strict"));
      g_assert_cmpstr (test_read (theme), ==, text);
    }
}

/* Slices that look alike are not repeats where widgets use them. */
static void
test_twins (void)
{
  write_sheet ("sheet.png");
  write_quoted ("ui.nine.json",
                "{ 'ninefold': 1, 'slices': [ { 'name': 'a', 'image': 'sheet.png' }, "
                "{ 'name': 'b', 'image': 'sheet.png' } ], 'widgets': [ { 'name': 'q\\'\\n', "
                "'kind': 'bar', 'vertical': true, 'parts': { 'track': 'a', 'fill': 'b' } } ] }");
  export_theme ();
  g_assert_cmpstr (list_widgets (open_file (test_path ("game"))), ==,
                   "q\"\n: vertical bar track=a fill=b\n");
  assert_contains (export_to ("godot3", "old").err, "no upright “bar”");
}

static void
test_godot4 (void)
{
  const char *text;

  write_godot_kit (2, "check");
  text = export_theme ();
  assert_contains (text, "\nlabel/base_type = &\"PanelContainer\"\n");
  assert_contains (text, "\nLabel/colors/font_color = Color(0.0627451, 0.12549, 0.188235, 1)\n");
  assert_contains (text, "\nCheckButton/styles/hover = SubResource(");
  assert_contains (text, "\nCheckBox/styles/normal = SubResource(");
  assert_contains (text, "\ndefault_font_size = 18\n");
  g_assert_null (strstr (text, "CheckBox/icons"));
  assert_contains (test_read (test_path ("game/font.ttf.import")), "\nantialiasing=0\n");
  g_assert_cmpstr (export_theme (), ==, text);
}

static void
test_additions (void)
{
  const char *text;

  write_godot_kit (1, NULL);
  export_theme ();
  replace_in (THEME, "\"1\"", "\"1_abcde\"");
  replace_in (THEME, "[resource]\n",
              "[sub_resource type=\"StyleBoxFlat\" id=\"1\"]\n\n[resource]\n; mine\n"
              "Tree/styles/panel = SubResource(\"1\")\n");
  replace_in (THEME, "\nLabel/colors/font_color = Color(0.06",
              "\nLabel/colors/font_color = Color(0.96");
  text = test_read (test_path (THEME));
  assert_contains (export_to ("godot4", "game").err, "remove them: “Label/colors/font_color”\n");
  g_assert_cmpstr (test_read (test_path (THEME)), ==, text);

  write_godot_kit (1, "health");
  replace_in ("ui.nine.json", "fff1e8", "ff0000");
  text = export_theme ();
  g_assert_null (strstr (text, "ProgressBar"));
  g_assert_null (strstr (text, "trough"));
  assert_contains (text, "\nButton/colors/font_color = Color(1, 0, 0, 1)\n");
  assert_contains (text, "\nLabel/colors/font_color = Color(0.96");

  write_panel ("'border': 2");
  text = export_theme ();
  g_assert_null (strstr (text, "ext_resource"));
  g_assert_null (strstr (text, "Ninefold-"));
  assert_contains (text, "[sub_resource type=\"StyleBoxFlat\" id=\"1\"]\n");
  assert_contains (text, "\n; mine\nTree/styles/panel = SubResource(\"1\")\n");
}

static void
test_stale (void)
{
  write_godot_kit (1, NULL);
  export_theme ();
  write_panel ("'border': 2");
  test_succeeds (export_to ("godot4", "game"));
  g_assert_false (g_file_test (test_path (THEME), G_FILE_TEST_EXISTS));
}

static void
test_foreign_file (void)
{
  const char *theirs = "[gd_resource type=\"Theme\" format=3]\n\n[resource]\n";

  write_godot_kit (1, NULL);
  test_write (THEME, theirs);
  assert_failed (export_to ("godot4", "game"), 1, "--force");
  g_assert_cmpstr (test_read (test_path (THEME)), ==, theirs);
  test_succeeds (test_cli ("export", "ui.nine.json", "--to", "godot4", "-o", "game", "--force"));
  assert_contains (test_read (test_path (THEME)), "Button/styles/normal");
}

static void
test_slice_name (void)
{
  write_godot_kit (1, NULL);
  replace_in ("ui.nine.json", "\"paper\"", "\"UI.theme\"");
  g_assert_null (strstr (export_theme (), "\"UI.theme.tres\""));
  g_assert_cmpuint (open_file (test_path (THEME))->state->widgets->len, ==, 13);
}

static void
test_roles (void)
{
  const NfProject *project;

  write_godot_kit (1, NULL);
  project = open_file (write_quoted (
    "theirs.tres",
    "[gd_resource type='Theme' format=3]\n"
    "[ext_resource type='Texture2D' path='sheet.png' id='1']\n"
    "[ext_resource type='Texture2D' path='gone.png' id='2']\n"
    "[ext_resource type='FontFile' path='fonts/font.ttf' id='3']\n"
    "[sub_resource type='FontVariation' id='f']\nbase_font = ExtResource('3')\n"
    "[sub_resource type='StyleBoxTexture' id='a']\ntexture = ExtResource('1')\n"
    "[sub_resource type='StyleBoxTexture' id='b']\ntexture = ExtResource('1')\n"
    "[sub_resource type='StyleBoxFlat' id='c']\n"
    "[resource]\ndefault_font = SubResource('f')\ndefault_font_size = 20\n"
    "Button/styles/normal = SubResource('a')\nButton/styles/hover = SubResource('a')\n"
    "Button/styles/focus = SubResource('c')\nButton/colors/font_color = Color(1, 0, 0, 1)\n"
    "Big/base_type = &'Button'\nBig/styles/pressed = SubResource('b')\n"
    "Loop/base_type = &'Loop'\nLineEdit/styles/normal = SubResource('c')\n"
    "VSlider/styles/slider = SubResource('b')\nVSlider/icons/grabber = ExtResource('1')\n"
    "CheckBox/icons/checked = ExtResource('2')\n"));
  g_assert_cmpstr (list_widgets (project), ==,
                   "Button: button normal=Button-normal normal#ff0000\n"
                   "VSlider: vertical slider track=Big-pressed knob=VSlider-grabber\n"
                   "Big: button normal=Button-normal pressed=Big-pressed normal#ff0000\n");
  g_assert_true (get_slice (project, "VSlider-grabber")->plain);
  g_assert_cmpint (project->state->font.size, ==, 20);
  test_succeeds (test_cli ("export", "theirs.tres", "--to", "godot4", "-o", ".", "--strict"));
  g_assert_false (g_file_test (test_path ("theirs.theme.tres"), G_FILE_TEST_EXISTS));
}

static void
test_corpus (void)
{
  const char *path = test_corpus_path ("atlases/godot4-rpg/theme/theme.tres");
  const char *widgets = path != NULL ? list_widgets (open_file (path)) : NULL;

  if (widgets == NULL)
    return;
  assert_contains (widgets, "Button: button normal=Button-normal hover=Button-hover ");
  assert_contains (widgets, "ProgressBar: bar track=ProgressBar-bg fill=foreground_stylebox_red");
  assert_contains (widgets, "title_panel: panel normal=title_panel-panel normal#2f6b88\n");
}

static double
time_export (void)
{
  g_test_timer_start ();
  export_theme ();
  return g_test_timer_elapsed ();
}

/* Finding that thousands of keys are unchanged costs about as much as writing them. */
static void
test_many_widgets (void)
{
  g_autoptr (GString) text = g_string_new (
    "{ 'ninefold': 1, 'slices': [ { 'name': 'a', 'image': 'sheet.png' } ], 'widgets': [");
  double first;

  write_sheet ("sheet.png");
  for (int i = 0; i < 4000; i++)
    g_string_append_printf (text,
                            "%s{ 'name': 'w%d', 'kind': 'button', 'parts': { 'normal': 'a' } }",
                            i > 0 ? "," : "", i);
  write_quoted ("ui.nine.json", g_string_append (text, "] }")->str);
  first = time_export ();
  write_quoted ("ui.nine.json", g_string_append_c (text, '\n')->str);
  g_assert_cmpfloat (time_export (), <, 10 * first + 3);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/godot-theme/read-back", test_read_back);
  g_test_add_func ("/godot-theme/twins", test_twins);
  g_test_add_func ("/godot-theme/godot4", test_godot4);
  g_test_add_func ("/godot-theme/additions", test_additions);
  g_test_add_func ("/godot-theme/stale", test_stale);
  g_test_add_func ("/godot-theme/foreign-file", test_foreign_file);
  g_test_add_func ("/godot-theme/slice-name", test_slice_name);
  g_test_add_func ("/godot-theme/roles", test_roles);
  g_test_add_func ("/godot-theme/corpus", test_corpus);
  g_test_add_func ("/godot-theme/many-widgets", test_many_widgets);
  return g_test_run ();
}
