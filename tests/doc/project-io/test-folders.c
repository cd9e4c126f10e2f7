/* A game's folder is read through the files that describe its art. */

#include "doc/project-io/game.h"

static void
write_meta (const char *path, int type, int border)
{
  test_write (
    path,
    format_text (
      "fileFormatVersion: 2\nTextureImporter:\n  textureSettings:\n    filterMode: 0\n  spriteMode: %d\n"
      "  spritePixelsToUnits: 100\n  spriteBorder: {x: %d, y: 1, z: 1, w: 1}\n  textureType: %d\n",
      type == 8, border, type));
}

static void
write_box (const char *path, int border)
{
  test_write (
    path,
    format_text (
      "[gd_resource type=\"StyleBoxTexture\" format=3]\n[ext_resource type=\"Texture2D\" path=\"res://a.png\" id=\"1\"]\n"
      "[resource]\ntexture = ExtResource(\"1\")\ntexture_margin_left = %d.0\n",
      border));
}

static void
test_unity (void)
{
  write_row ("game/Assets/a.png", "g");
  write_meta ("game/Assets/a.png.meta", 8, 7);
  write_row ("game/Assets/cursor.png", "r");
  write_meta ("game/Assets/cursor.png.meta", 7, 0);
  write_row ("game/Library/cached.png", "b");
  g_assert_cmpstr (describe_colors ("game"), ==, "a:g cursor:r");
  g_assert_true (get_slice (open_file (test_path ("game")), "cursor")->plain);
  g_assert_cmpint (get_settings (open_file (test_path ("game")), "a")->border.left, ==, 7);
  g_assert_cmpint (get_settings (open_file (test_path ("game/Assets/a.png")), "a")->border.left, ==,
                   7);
  g_assert_cmpint (
    get_settings (open_file (test_path ("game/Assets/cursor.png")), "cursor")->border.left, ==, 3);
  shell ("cp -r game/Assets before");
  test_succeeds (export_to ("game", "unity", "game/Assets"));
  shell ("diff -r before game/Assets");
}

static void
test_godot (void)
{
  test_write ("game/project.godot", "");
  write_row ("game/a.png", "g");
  write_row ("game/loose.png", "r");
  write_row ("game/.godot/cached.png", "b");
  write_box ("game/one.tres", 7);
  write_box ("game/same.tres", 7);
  write_box ("game/wide.tres", 9);
  test_write ("game/sound.tres", "[gd_resource type=\"AudioBusLayout\" format=3]\n[resource]\n");
  test_write ("game/empty.tres", "[gd_resource type=\"StyleBoxTexture\" format=3]\n[resource]\n");
  test_write ("game/level.json", "{ \"frame\": 1 }");
  g_assert_cmpstr (describe_colors ("game"), ==, "loose:r one:g wide:g");
}

static void
test_atlas_and_exports (void)
{
  write_row ("sheet.png", "gr");
  write_atlas ("ok:0:4 no:1:4");
  test_succeeds (export_to ("skin.atlas", "godot4", "out"));
  test_succeeds (export_to ("skin.atlas", "texturepacker", "out"));
  g_assert_cmpstr (describe_colors ("."), ==, "no:r ok:g");
}

static void
test_densities (void)
{
  write_row ("res/drawable-mdpi/a.png", "r");
  write_row ("res/drawable-xxhdpi-v4/a.png", "g");
  write_row ("res/drawable-hdpi/a.png", "r");
  write_row ("res/drawable-night-hdpi/a.png", "b");
  g_assert_cmpstr (describe_colors ("res"), ==, "a:b a-2:g");
  g_assert_true (get_slice (open_file (test_path ("res")), "a")->plain);
  test_succeeds (export_to ("res/drawable-hdpi", "android", "res/drawable-hdpi"));
  g_assert_cmpstr (list_visible ("res/drawable-hdpi"), ==, "a.png");
}

static void
test_one_bad_file (void)
{
  TestRun run;

  write_row ("art/a.png", "g");
  write_row ("art/deep/clear.png", " ");
  test_write ("art/b.png", "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 3\n");
  run = test_cli ("import", "art", "-o", "ui.nine.json");
  test_succeeds (run);
  assert_contains (run.err, "b.png");
  run = test_cli ("check", "art");
  g_assert_cmpint (run.status, ==, 1);
  assert_contains (run.err, "Git LFS");
  assert_contains (run.err, "art/deep/clear.png: slice");
  assert_failed (export_to ("art", "json", "out"), 1, "b.png");
  assert_failed (test_cli ("import", "art/a.png", "art/b.png", "-o", "ui.nine.json"), 1, "b.png");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/folders/unity", test_unity);
  g_test_add_func ("/folders/godot", test_godot);
  g_test_add_func ("/folders/atlas-and-exports", test_atlas_and_exports);
  g_test_add_func ("/folders/densities", test_densities);
  g_test_add_func ("/folders/one-bad-file", test_one_bad_file);
  return g_test_run ();
}
