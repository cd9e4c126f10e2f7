/* Exporting over a .tres or a .meta changes our own values, and no other byte. */

#include "doc/formats/godot/godot-write.h"
#include "doc/formats/samples.h"

#define PANEL "{ 'name': 'panel', 'image': 'sheet.png', " SAMPLE_PANEL " }"
#define SMOOTH "{ 'name': 'panel', 'image': 'sheet.png', 'filter': 'linear', " SAMPLE_PANEL " }"
#define WHOLE "{ 'name': 'whole', 'image': 'sheet.png', 'border': 3 }"

#define TRES                                                                                    \
  "[gd_resource type=\"StyleBoxTexture\" load_steps=2 format=3 uid=\"uid://box\"]\n\n"          \
  "[ext_resource type=\"Texture2D\" uid=\"uid://art\" path=\"res://sheet.png\" id=\"1_a\"]\n\n" \
  "[resource]\n"                                                                                \
  "; ours\n"                                                                                    \
  "texture = ExtResource(\"1_a\")\n"                                                            \
  "texture_margin_left = 7\n"                                                                   \
  "texture_margin_top = 1.0 ; was more\n"                                                       \
  "texture_margin_right = 6.0\n"                                                                \
  "texture_margin_bottom = 4.0\n"                                                               \
  "modulate_color = Color(1, 0.5, 1, 1)\n"                                                      \
  "region_rect = Rect2(8, 4, 26, 28)\n"

#define META_SPRITE                                                                   \
  "\n    - name: panel\n"                                                             \
  "      rect:\n        x: 8\n        y: 16\n        width: 26\n        height: 28\n" \
  "      pivot: {x: 0.25, y: 1}\n"                                                    \
  "      border: {x: 7, y: 4, z: 6, w: 5}\n"                                          \
  "      internalID: -9007199254740993\n"                                             \
  "      indices: "

#define META_WITH(ids, mode, sprites, names)                                         \
  "fileFormatVersion: 2\nguid: 0123456789abcdef0123456789abcdef\nTextureImporter:\n" \
  "  internalIDToNameTable:" ids "\n"                                                \
  "  spriteMode: " mode "\n"                                                         \
  "  spritePixelsToUnits: 16\n"                                                      \
  "  spriteBorder: {x: 0, y: 0, z: 0, w: 0}\n"                                       \
  "  textureType: 8\n"                                                               \
  "  spriteSheet:\n"                                                                 \
  "    sprites:" sprites "\n"                                                        \
  "    nameFileIdTable:" names "\n"                                                  \
  "  userData: keep me\n"

#define META                                                                                    \
  META_WITH ("\n  - first:\n      213: -9007199254740993\n    second: panel", "2", META_SPRITE, \
             "\n      panel: -9007199254740993")
#define SINGLE_META META_WITH (" []", "1", " []", " {}")

static const char *
replace (const char *text, const char *old, const char *new)
{
  GString *result = g_string_new (text);

  g_assert_cmpuint (g_string_replace (result, old, new, 0), >, 0);
  g_test_queue_free (result->str);
  return g_string_free (result, FALSE);
}

static TestRun
export_over (const char *target, const char *slices, const char *file, const char *old)
{
  sample_write_document (slices);
  test_write (file, old);
  return test_cli ("export", "ui.nine.json", "--to", target, "-o", ".");
}

static const char *
update_tres (const char *slices, const char *old)
{
  test_succeeds (export_over ("godot4", slices, "panel.tres", old));
  return test_read (test_path ("panel.tres"));
}

static const char *
update_meta (const char *slices, const char *old)
{
  test_succeeds (export_over ("unity", slices, "sheet.png.meta", old));
  return test_read (test_path ("sheet.png.meta"));
}

static void
test_godot_values (void)
{
  const char *wanted = replace (TRES, "1.0 ;", "5.0 ;");
  const char *hollow = replace (PANEL, "'name'", "'hide': ['center'], 'name'");

  g_assert_cmpstr (update_tres (PANEL, TRES), ==, wanted);
  g_assert_cmpstr (update_tres (hollow, replace ("\xef\xbb\xbf" TRES, "\n", "\r\n")) + 3, ==,
                   replace (replace (wanted, "28)\n", "28)\ndraw_center = false\n"), "\n", "\r\n"));
  assert_contains (update_tres (PANEL, TRES "content_margin_top = 2.0\naxis_stretch_vertical = 1"),
                   "content_margin_top = -1.0\naxis_stretch_vertical = 0");
}

/* Godot goes by a uid before a path, so the old image's uid must go with it. */
static void
test_godot_texture (void)
{
  const char *other = replace (TRES, "sheet.png", "old.png");
  const char *moved = update_tres (PANEL, other);
  const char *shared =
    update_tres (PANEL, replace (other, "; ours", "metadata/icon = ExtResource(\"1_a\")"));

  assert_contains (
    moved,
    "uid=\"uid://box\"]\n\n[ext_resource type=\"Texture2D\" path=\"sheet.png\" id=\"1_a\"]\n\n[res");
  assert_contains (shared, "load_steps=3");
  assert_contains (shared, "path=\"sheet.png\" id=\"1\"]");
  assert_contains (shared, "path=\"res://old.png\" id=\"1_a\"]");
  assert_contains (shared, "icon = ExtResource(\"1_a\")\ntexture = ExtResource(\"1\")");
}

static void
test_godot4_filter (void)
{
  const char *crisp = update_tres (PANEL, "");
  const char *mipmapped = replace (crisp, "filter = 1", "filter = 3");
  const char *inheriting = replace (crisp, "texture_filter = 1\n", "");
  const char *smooth = replace (crisp, "filter = 1", "filter = 2");

  g_assert_cmpstr (update_tres (SMOOTH, crisp), ==, smooth);
  test_succeeds (test_cli ("import", "panel.tres", "-o", "back.nine.json"));
  assert_contains (test_read (test_path ("back.nine.json")), "\"linear\"");
  g_assert_cmpstr (update_tres (PANEL, smooth), ==, crisp);
  g_assert_cmpstr (update_tres (PANEL, mipmapped), ==, mipmapped);
  g_assert_cmpstr (update_tres (PANEL, inheriting), ==, inheriting);
  g_assert_cmpstr (update_tres (SMOOTH, inheriting), ==, smooth);
  g_assert_cmpstr (update_tres (PANEL, replace (crisp, "sheet.png", "old.png")), ==, crisp);

  g_assert_null (strstr (export_over ("godot4", PANEL, "panel.tres", crisp).err, "filter"));
  assert_contains (export_over ("godot4", SMOOTH, "panel.tres", TRES).err,
                   "in Godot for “panel.tres”");
  g_assert_cmpstr (test_read (test_path ("panel.tres")), ==, replace (TRES, "1.0 ;", "5.0 ;"));
}

static void
test_godot3_filter (void)
{
  const char *theirs = "[remap]\r\n\r\n[params]\r\nflags/filter=true\r\n";

  g_assert_null (strstr (export_over ("godot3", PANEL, "panel.tres", "").err, "filter"));
  assert_contains (test_read (test_path ("sheet.png.import")), "flags/filter=false\n");
  export_over ("godot3", SMOOTH, "panel.tres", "");
  assert_contains (test_read (test_path ("sheet.png.import")), "flags/filter=true\n");
  test_succeeds (test_run ("sh", "-c", "rm .ninefold-*"));
  g_assert_null (strstr (export_over ("godot3", SMOOTH, "sheet.png.import", theirs).err, "filter"));
  assert_contains (export_over ("godot3", PANEL, "sheet.png.import", theirs).err,
                   "in Godot for “sheet.png”");
  g_assert_cmpstr (test_read (test_path ("sheet.png.import")), ==, theirs);
}

/* The image may lie elsewhere in the project, where a file knows it by its `res://` path. */
static void
test_godot_image_elsewhere (void)
{
  g_autoptr (NfProject) project = sample_project ("ui", 1);
  g_autoptr (NfExport) export = sample_export (project, "godot3", "ui");
  NfExportImage *image = &g_array_index (export->images, NfExportImage, 0);
  const char *path = sample_file (export, 0)->path;
  const char *old = replace (test_read (path), image->file, "res://art/sheet.png");

  test_write ("project.godot", "");
  g_assert_true (g_file_set_contents (path, old, -1, NULL));
  g_free (image->file);
  image->file = g_strdup ("../art/sheet.png");
  g_ptr_array_set_size (export->output->files, 0);
  g_clear_pointer (&export->usage, g_free);
  g_assert_true (nf_godot_write (export, NULL));
  g_assert_true (nf_output_file_is_current (sample_file (export, 0)));
  g_assert_cmpstr (sample_file (export, export->output->files->len - 1)->path, ==,
                   test_path ("art/sheet.png.import"));
}

/* Godot would draw a nine-patch's frame too, so every number would be out by one. */
static void
test_godot_nine_patch (void)
{
  test_write ("panel.tres", replace (TRES, "sheet.png", "panel.9.png"));
  sample_write_document (PANEL);
  test_succeeds (test_cli ("export", "ui.nine.json", "--to", "android", "-o", "."));
  g_assert_cmpstr (test_succeeds (test_cli ("export", "panel.9.png", "--to", "godot4", "-o", ".")),
                   ==, "panel.tres\npanel.png\n");
  assert_contains (test_read (test_path ("panel.tres")), "path=\"panel.png\"");
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *target, *file, *old, *cause;
  } cases[] = {
    { "godot4", "panel.tres", "[gd_resource type=\"Theme\" format=3]\n[resource]\n",
      "another kind" },
    { "godot3", "panel.tres", TRES, "another version" },
    { "godot4", "panel.tres", "[gd_resource", "never closed" },
    { "unity", "sheet.png.meta", "guid: 1\nDefaultImporter: {}\n", "TextureImporter" },
    { "unity", "sheet.png.meta", "TextureImporter: {spriteMode: 2}\n", "safely" },
    { "unity", "sheet.png.meta", "TextureImporter:\n", "safely" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const TestRun run = export_over (cases[i].target, PANEL, cases[i].file, cases[i].old);

      g_assert_cmpint (run.status, ==, 1);
      assert_contains (run.err, cases[i].file);
      assert_contains (run.err, cases[i].cause);
      g_assert_cmpstr (test_read (test_path (cases[i].file)), ==, cases[i].old);
    }
}

static void
test_unity_values (void)
{
  const char *old = replace (replace (META, "y: 16", "y: 1.5"), "z: 6", "z: 0");

  g_assert_cmpstr (update_meta (PANEL, old), ==, META);
  g_assert_cmpstr (update_meta (PANEL, replace (old, "\n", "\r\n")), ==,
                   replace (META, "\n", "\r\n"));
  g_assert_cmpstr (update_meta (WHOLE, SINGLE_META), ==,
                   replace (SINGLE_META, "{x: 0, y: 0, z: 0, w: 0}", "{x: 3, y: 3, z: 3, w: 3}"));
}

static void
test_unity_rename (void)
{
  g_assert_cmpstr (update_meta (replace (PANEL, "panel", "a: b"), META), ==,
                   replace (META, "panel", "\"a: b\""));
}

static void
test_unity_new_sprite (void)
{
  const char *text = update_meta (WHOLE, META);
  const char *id = strstr (text, "      whole: ") + strlen ("      whole: ");
  g_autofree char *entry =
    g_strdup_printf ("second: panel\n  - first:\n      213: %.10s\n    second: whole\n", id);
  g_autofree char *sprite = g_strdup_printf ("      internalID: %.10s\n    nameFileIdTable:\n", id);

  assert_contains (text, META_SPRITE "\n    - serializedVersion: 2\n      name: whole\n");
  assert_contains (text, entry);
  assert_contains (text, sprite);
  g_assert_cmpstr (update_meta (WHOLE ", " PANEL, text), ==, text);
}

static void
test_unity_single_to_sheet (void)
{
  const char *text = update_meta (PANEL ", " WHOLE, SINGLE_META);

  assert_contains (text, "spriteMode: 2\n");
  assert_contains (text, "      whole: 21300000\n  userData");
}

static void
test_unity_scale (void)
{
  const char *tripled = replace (PANEL, "'name'", "'scale': 3, 'name'");

  assert_contains (update_meta (tripled, ""), "spritePixelsToUnits: 33.333333\n");
  assert_contains (export_over ("unity", tripled, "sheet.png.meta", META).err, "Pixels Per Unit");
  g_assert_cmpstr (test_read (test_path ("sheet.png.meta")), ==, META);
}

/* Files that the engines wrote come back from an import and an export as they were. */
static void
test_corpus (void)
{
  static const struct
  {
    const char *target, *file;
  } cases[] = {
    { "godot3", "godot3-rpg/theme/foreground_stylebox_red.tres" },
    { "godot4", "godot4-rpg/theme/foreground_stylebox_blue.tres" },
    { "unity", "unity-kenney-sheet/KenneyPRGUI.png.meta" },
    { "unity", "unity-yarnspinner/CharacterBubble.png.meta" },
    { "unity", "unity-yarnspinner/LastLineBalloon.png.meta" },
  };
  const char *corpus = test_corpus_path ("atlases");

  if (corpus == NULL)
    return;
  test_succeeds (test_run ("cp", "-r", "--no-preserve=mode", corpus, "copy"));
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_build_filename ("copy", cases[i].file, NULL);
      g_autofree char *folder = g_path_get_dirname (path);

      assert_contains (
        test_succeeds (test_cli ("export", path, "--to", cases[i].target, "-o", folder)), path);
    }
  test_succeeds (test_run ("diff", "-r", corpus, "copy"));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/update/godot/values", test_godot_values);
  g_test_add_func ("/update/godot/texture", test_godot_texture);
  g_test_add_func ("/update/godot/filter-4", test_godot4_filter);
  g_test_add_func ("/update/godot/filter-3", test_godot3_filter);
  g_test_add_func ("/update/godot/image-elsewhere", test_godot_image_elsewhere);
  g_test_add_func ("/update/godot/nine-patch", test_godot_nine_patch);
  g_test_add_func ("/update/unity/values", test_unity_values);
  g_test_add_func ("/update/unity/rename", test_unity_rename);
  g_test_add_func ("/update/unity/new-sprite", test_unity_new_sprite);
  g_test_add_func ("/update/unity/single-to-sheet", test_unity_single_to_sheet);
  g_test_add_func ("/update/unity/scale", test_unity_scale);
  g_test_add_func ("/update/refusals", test_refusals);
  g_test_add_func ("/update/corpus", test_corpus);
  return g_test_run ();
}
