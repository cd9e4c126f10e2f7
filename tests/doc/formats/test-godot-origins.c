/* Edits go back into the Godot files that slices came from, and no other byte changes. */

#include "doc/documents.h"
#include "doc/export/run.h"

#define IMAGE "[ext_resource type='Texture2D' path='res://art/ui.png' id='1']\n"
#define TEXTURE "texture = ExtResource('1')\n"
#define BOX "[gd_resource type='StyleBoxTexture' format=3]\n" IMAGE "[resource]\n" TEXTURE

#define THEME                                                                                 \
  "[gd_resource type='Theme' format=3]\n" IMAGE                                               \
  "[ext_resource type='StyleBox' path='res://boxes/box.tres' id='2']\n"                       \
  "[sub_resource type='CanvasTexture' id='c']\ndiffuse_" TEXTURE "texture_filter = 1\n"       \
  "[sub_resource type='AtlasTexture' id='t']\natlas = SubResource('c')\n"                     \
  "region = Rect2(10, 10, 30, 30)\n"                                                          \
  "[sub_resource type='StyleBoxTexture' id='a']\nresource_name = 'tab'\n" TEXTURE             \
  "texture_margin_left = 7 ; ours\ntexture_margin_top = 2.25\n"                               \
  "[sub_resource type='StyleBoxTexture' id='b']\nresource_name = 'tab'\n"                     \
  "texture = SubResource('t')\nregion_rect = Rect2(1, 2, 20, 20)\nexpand_margin_left = 3.0\n" \
  "[resource]\nPanel/styles/panel = ExtResource('2')\n"

#define SCENE                                                                       \
  "[gd_scene format=2]\r\n[ext_resource path='art/ui.png' type='Texture' id=1]\r\n" \
  "[node name='Back' type='NinePatchRect']\r\ntexture = ExtResource( 1 )\r\n"       \
  "[node name='Life' type='TextureProgress']\r\nnine_patch_stretch = true\r\n"      \
  "texture_under = ExtResource( 1 )\r\ntexture_progress = ExtResource( 1 )\r\n"     \
  "stretch_margin_left = 2\r\n"

static NfProject *
open_game (const char *name, const char *text)
{
  write_sheet ("art/ui.png");
  test_write ("project.godot", "");
  write_quoted ("boxes/box.tres", BOX);
  return (NfProject *) open_file (write_quoted (name, text));
}

static NfSliceEntry *
edit (NfProject *project, const char *name)
{
  return (NfSliceEntry *) get_slice (project, name);
}

/* Runs the exports of both projects as one; the second may be NULL. Returns the first's losses. */
static const char *
export_back (const NfProject *project, const NfProject *second, const char *target)
{
  g_autoptr (NfExportRun) run = nf_export_run_new ();
  g_autoptr (GPtrArray) presets = nf_export_presets_new ();
  g_autofree char *folder = g_path_get_dirname (test_path ("project.godot"));
  g_autoptr (GError) error = NULL;
  const GPtrArray *losses;
  const char *text = "";

  g_ptr_array_add (presets, nf_export_preset_new (target, folder));
  nf_export_run_add (run, project, presets);
  if (second != NULL)
    nf_export_run_add (run, second, presets);
  nf_export_run_commit (run, NULL, &error);
  g_assert_no_error (error);
  losses = ((const NfExport *) run->exports->pdata[0])->losses;
  for (guint i = 0; i < losses->len; i++)
    text = format_text ("%s%s\n", text, (const char *) losses->pdata[i]);
  return text;
}

/* `changes` are pairs of a part of `old` and what has replaced it, ending with NULL. */
static void
assert_file (const char *name, const char *old, const char *const *changes)
{
  g_autoptr (GString) text = g_string_new (old);

  for (; changes != NULL && *changes != NULL; changes += 2)
    g_assert_cmpuint (g_string_replace (text, changes[0], changes[1], 1), ==, 1);
  g_assert_cmpstr (test_read (test_path (name)), ==, g_strdelimit (text->str, "'", '"'));
}

#define assert_changed(name, old, ...) \
  assert_file (name, old, (const char *const[]){ __VA_ARGS__, NULL })

static gboolean
exists (const char *name)
{
  return g_file_test (test_path (name), G_FILE_TEST_EXISTS);
}

static void
test_theme (void)
{
  NfProject *project = open_game ("ui.tres", THEME);
  NfSlice *second = &edit (project, "tab-2")->settings;

  export_back (project, NULL, "godot4");
  assert_file ("ui.tres", THEME, NULL);

  edit (project, "tab")->settings.border.left = 5;
  second->rect.x = 14;
  second->outset.left = 1;
  second->filter = NF_LINEAR;
  edit (project, "box")->settings.fill.y = NF_ROUND;
  nf_slice_entry_set_name (edit (project, "box"), "renamed");
  g_assert_cmpstr (export_back (project, NULL, "godot4"), ==, "");
  assert_changed ("ui.tres", THEME, "7 ;", "5.0 ;", "Rect2(1, 2", "Rect2(4, 2", "filter = 1",
                  "filter = 2", "3.0\n", "1.0\ncontent_margin_left = 2.0\n");
  assert_file ("boxes/box.tres", BOX "axis_stretch_vertical = 2\n", NULL);
  g_assert_false (exists ("tab.tres") || exists ("box.tres") || exists ("renamed.tres"));
}

static void
test_scene (void)
{
  NfProject *project = open_game ("menu.tscn", SCENE);
  const char *losses;

  edit (project, "Back")->settings.outset.top = 1;
  edit (project, "Life-under")->settings.border.left = 4;
  losses = export_back (project, NULL, "godot3");
  assert_contains (losses, "“outset” of “Back” cannot go back into menu.tscn");
  assert_contains (losses, "“border” of “Life-under”");
  assert_file ("menu.tscn", SCENE, NULL);

  edit (project, "Back")->settings = (NfSlice){ .border.top = 6 };
  edit (project, "Life-progress")->settings.border.left = 4;
  g_assert_cmpstr (export_back (project, NULL, "godot3"), ==, "");
  assert_changed ("menu.tscn", SCENE, "left = 2", "left = 4", "[node name='Life'",
                  "patch_margin_top = 6\r\n[node name='Life'");
}

static void
test_own_files (void)
{
  NfProject *project = open_game ("ui.tres", THEME);
  NfSliceEntry *twin = nf_slice_entry_clone (get_slice (project, "box"), "ui");
  g_autoptr (NfImageSource) other = nf_image_source_new (test_path ("art/other.png"), 0);

  write_sheet ("art/other.png");
  twin->settings.border.top = 9;
  g_ptr_array_add (project->state->slices, twin);
  nf_slice_entry_set_source (edit (project, "tab"), other);
  nf_slice_entry_set_source (edit (project, "box"), other);
  edit (project, "tab-2")->settings.scale = 2;
  assert_contains (export_back (project, NULL, "godot4"), "“image” of “tab”");
  assert_file ("ui.tres", THEME, NULL);
  assert_changed ("boxes/box.tres", BOX, "res://art/ui.png", "../art/other.png");
  g_assert_true (exists ("tab.tres") && exists ("tab-2.tres"));

  export_back (open_game ("menu.tscn", SCENE), NULL, "godot4");
  assert_file ("menu.tscn", SCENE, NULL);
  g_assert_true (exists ("Back.tres"));
}

static void
test_one_run (void)
{
  NfProject *first = open_game ("ui.tres", THEME);
  NfProject *second = (NfProject *) open_file (test_path ("ui.tres"));

  g_ptr_array_set_size (first->state->slices, 1);
  g_ptr_array_remove_index (second->state->slices, 0);
  edit (first, "tab")->settings.border.left = 5;
  edit (second, "tab-2")->settings.rect.x = 14;
  export_back (save_as (first, "a.nine.json"), save_as (second, "b.nine.json"), "godot4");
  assert_changed ("ui.tres", THEME, "7 ;", "5.0 ;", "Rect2(1, 2", "Rect2(4, 2");
}

static void
test_following (void)
{
  const char *document = save_as (open_game ("ui.tres", THEME), "ui.nine.json")->path;
  const NfProject *project;

  write_quoted ("boxes/box.tres", BOX "texture_margin_top = 8.0\n");
  project = open_file (document);
  g_assert_cmpstr (get_notes (project), ==, "");
  assert_ints (get_settings (project, "box")->border, 0, 8, 0, 0);
  test_succeeds (test_cli ("import", "ui.tres", "boxes/box.tres", "-o", "both.nine.json"));
  g_assert_cmpuint (open_file (test_path ("both.nine.json"))->state->slices->len, ==, 3);
}

static void
test_plain (void)
{
  write_sheet ("sheet.png");
  write_panel ("'plain': true, 'rect': { 'x': 1, 'y': 2, 'w': 8, 'h': 9 }");
  for (const char *const *target = (const char *const[]){ "godot3", "godot4", NULL };
       *target != NULL; target++)
    {
      const NfProject *project;

      test_succeeds (
        test_cli ("export", "ui.nine.json", "--to", *target, "-o", *target, "--strict"));
      project = open_file (test_path (format_text ("%s/panel.tres", *target)));
      g_assert_true (get_slice (project, "panel")->plain);
      assert_ints (get_settings (project, "panel")->rect, 1, 2, 8, 9);
    }
  write_quoted ("panel.tres", BOX);
  test_succeeds (test_cli ("export", "ui.nine.json", "--to", "godot4", "-o", "."));
  assert_contains (test_read (test_path ("panel.tres")), "region_rect = Rect2(1, 2, 8, 9)");
}

static void
test_corpus (void)
{
  const char *corpus = test_corpus_path ("atlases");

  if (corpus == NULL)
    return;
  test_succeeds (test_run ("cp", "-r", "--no-preserve=mode", corpus, "copy"));
  assert_contains (
    test_succeeds (
      run_shell ("for f in $(find copy -name '*.tres' -o -name '*.tscn'); do v=4; "
                 "grep -q format=2 $f && v=3; "
                 "ninefold-cli export $f --to godot$v -o $(dirname $f) --strict || exit; done")),
    "theme.tres");
  test_succeeds (test_run ("diff", "-r", corpus, "copy"));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/godot-origins/theme", test_theme);
  g_test_add_func ("/godot-origins/scene", test_scene);
  g_test_add_func ("/godot-origins/own-files", test_own_files);
  g_test_add_func ("/godot-origins/one-run", test_one_run);
  g_test_add_func ("/godot-origins/following", test_following);
  g_test_add_func ("/godot-origins/plain", test_plain);
  g_test_add_func ("/godot-origins/corpus", test_corpus);
  return g_test_run ();
}
