/* An export damages nothing, leaves nothing stale, and never refuses an ordinary habit. */

#include "doc/formats/samples.h"
#include "doc/project-io/game.h"

static void
test_hand_written_files (gconstpointer format)
{
  const char *target = ((const NfFormat *) format)->id;
  g_auto (GStrv) names = NULL;

  write_row ("sheet.png", "g");
  write_document ("ui.nine.json", cell ("ok", 0, ""), NULL);
  test_succeeds (export_to ("ui.nine.json", target, "clean"));
  names = g_strsplit (list_visible ("clean"), " ", -1);
  for (GStrv name = names; *name != NULL; name++)
    if (!g_str_has_suffix (*name, ".import"))
      {
        const char *path = test_write (format_text ("out/%s", *name), "my own work\n");
        const TestRun run = export_to ("ui.nine.json", target, "out");

        assert_failed (run, 1, *name);
        assert_contains (run.err, "--force");
        g_assert_cmpstr (list_files ("out"), ==, *name);
        g_assert_cmpstr (test_read (path), ==, "my own work\n");
        shell (
          "ninefold-cli export ui.nine.json --to %s -o out --force; diff -r clean out; rm -r out",
          target);
      }
}

/* A clean checkout with CRLF line ends, a renamed document, Save As, and a changed scale. */
static void
test_ordinary_habits (gconstpointer format)
{
  const char *target = ((const NfFormat *) format)->id;

  write_row ("mine/sheet.png", "g");
  write_document ("mine/ui.nine.json", cell ("ok", 0, ""), NULL);
  test_succeeds (export_to ("mine/ui.nine.json", target, "mine/out"));
  shell (
    "mv mine theirs; find theirs -type f ! -name '*.png' -exec sed -i 's/$/\\r/' {} +; cp -r theirs before");
  test_succeeds (export_to ("theirs/ui.nine.json", target, "theirs/out"));
  shell ("diff -r before theirs");

  write_row ("theirs/sheet.png", "r");
  test_succeeds (export_to ("theirs/ui.nine.json", target, "theirs/out"));
  shell (
    "cd theirs; sed 's/\"border\": 4/\"border\": 5/' ui.nine.json >hud.nine.json; rm ui.nine.json");
  write_row ("theirs/sheet.png", "b");
  test_succeeds (export_to ("theirs/hud.nine.json", target, "theirs/out"));
  shell ("cd theirs; sed 's/\"border\": 5/\"border\": 6/' hud.nine.json >copy.nine.json");
  write_row ("theirs/sheet.png", "g");
  test_succeeds (export_to ("theirs/copy.nine.json", target, "theirs/out"));
  shell ("ninefold-cli export theirs/copy.nine.json --to %s -o theirs/out --scale 2", target);
}

static void
test_image_then_document (gconstpointer format)
{
  const char *target = ((const NfFormat *) format)->id;

  write_row ("sheet.png", "g");
  test_succeeds (export_to ("sheet.png", target, "out"));
  shell ("ninefold-cli import sheet.png --border 7 -o sheet.nine.json");
  write_row ("sheet.png", "rg");
  test_succeeds (export_to ("sheet.nine.json", target, "out"));
  g_assert_cmpstr (shell ("ls -A out | grep -c record"), ==, "1\n");
}

static void
test_renaming_leaves_nothing_stale (gconstpointer format)
{
  const char *target = ((const NfFormat *) format)->id;

  write_row ("sheet.png", "gr");
  write_document ("ui.nine.json", cell ("ok", 0, ""), cell ("danger", 1, "'scale': 2"), NULL);
  test_succeeds (export_to ("ui.nine.json", target, "out"));
  write_document ("ui.nine.json", cell ("confirm", 0, ""), NULL);
  test_succeeds (export_to ("ui.nine.json", target, "out"));
  test_succeeds (export_to ("ui.nine.json", target, "clean"));
  g_assert_cmpstr (list_files ("out"), ==, list_files ("clean"));
  shell ("! grep -r danger out");
}

/* Godot 3 and Defold are left out, whose files have the names of Godot 4's and libGDX's. */
static void
test_all_targets_in_one_folder (void)
{
  const char *all =
    "for t in json c godot4 unity libgdx android css texturepacker love qt rgame raylib sdl3 bevy minimicro pieces; do ninefold-cli export ui.nine.json --to $t -o out --embed || exit; done";
  const char *before;

  write_row ("sheet.png", "gr      ");
  write_document ("ui.nine.json", cell ("ok", 0, ""), cell ("no", 1, "'scale': 2"), NULL);
  shell ("%s", all);
  before = list_visible ("out");
  write_row ("sheet.png", "bg      ");
  shell ("%s", all);
  g_assert_cmpstr (list_visible ("out"), ==, before);
  g_assert_cmpstr (describe_colors ("out/ui.json"), ==, "no:g ok:b");
  g_assert_cmpstr (describe_colors ("out/ui.atlas"), ==, "no:g ok:b");
  g_assert_cmpstr (describe_colors ("out/ui.atlas.json"), ==, "no:g ok:b");
  assert_failed (export_to ("ui.nine.json", "defold", "out"), 1, "ui.atlas");
}

static void
test_other_art_is_kept (void)
{
  const NfImage *theirs = write_row ("game/button.png", "rr");

  write_row ("art/button.png", "g");
  assert_failed (export_to ("art/button.png", "godot4", "game"), 1, "game/button.png");
  assert_same_pixels ("game/button.png", theirs);
}

static void
test_inputs_outrank_force (void)
{
  write_row ("sheet.png", "g");
  test_succeeds (export_to ("sheet.png", "android", "out"));
  assert_failed (test_cli ("export", "out/sheet.9.png", "--border", "9", "--to", "android", "-o",
                           "out", "--force"),
                 1, "over an input");
}

/* With no record, as the first release left them. */
static void
test_marks (void)
{
  static const char *const targets[] = { "json",          "c",       "css", "love",
                                         "texturepacker", "android", "bevy" };

  write_document ("ui.nine.json", cell ("ok", 0, ""), NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (targets); i++)
    {
      write_row ("sheet.png", "g");
      shell (
        "ninefold-cli export ui.nine.json --to %s -o out --scale 2; rm out/.ninefold*; for f in out/*.h out/*.json; do [ ! -f $f ] || echo >>$f; done",
        targets[i]);
      write_row ("sheet.png", "r");
      shell ("ninefold-cli export ui.nine.json --to %s -o out --scale 2 && rm -r out", targets[i]);
    }
  write_quoted ("out/ui.json", "{ 'ninefold': 1, 'slices': [ { 'name': 'mine' } ] }");
  assert_failed (export_to ("ui.nine.json", "json", "out"), 1, "ui.json");
}

/* The first release marked a pasted image, which is the only copy of someone's art. */
static void
test_pasted_images (void)
{
  g_autoptr (NfImage) art = test_noise (9, 9, 1);
  g_autoptr (NfProject) pasted = nf_open_image ("sheet", art);

  save_as (pasted, "new/pasted.nine.json");
  shell ("! grep -q Ninefold new/sheet.png");
  test_write_image ("old/sheet.png", art);
  test_write ("old/pasted.nine.json", "");
  write_row ("sheet.png", "g");
  assert_failed (export_to ("sheet.png", "json", "old"), 1, "old/sheet.png");
  assert_failed (export_to ("sheet.png", "json", "new"), 1, "new/sheet.png");
}

static void
test_two_documents_keep_their_art (void)
{
  write_row ("hud/sheet.png", "g");
  write_row ("menu/sheet.png", "r");
  write_document ("hud/hud.nine.json", cell ("ok", 0, ""), NULL);
  write_document ("menu/menu.nine.json", cell ("ok", 0, ""), NULL);
  shell (
    "for d in hud menu hud menu; do ninefold-cli export $d/$d.nine.json --to json -o game || exit; done");
  g_assert_cmpstr (describe_colors ("game/hud.json"), ==, "ok:g");
  g_assert_cmpstr (describe_colors ("game/menu.json"), ==, "ok:r");
  test_succeeds (export_to ("hud/hud.nine.json", "godot4", "game"));
  assert_failed (export_to ("menu/menu.nine.json", "godot4", "game"), 1, "ok.tres");
}

static void
test_shared_sheet (void)
{
  write_document ("a.nine.json", cell ("a", 0, ""), cell ("big", 0, "'scale': 3"), NULL);
  write_document ("b.nine.json", cell ("b", 1, ""), cell ("big", 1, "'scale': 3"), NULL);
  write_row ("sheet.png", "gr");
  shell ("for d in a b; do ninefold-cli export $d.nine.json --to libgdx -o out || exit; done");
  write_row ("sheet.png", "bg");
  shell ("for d in b a; do ninefold-cli export $d.nine.json --to libgdx -o out || exit; done");
  g_assert_cmpstr (describe_colors ("out/a.atlas"), ==, "a:b big:b");
  g_assert_cmpstr (describe_colors ("out/b.atlas"), ==, "b:g big:g");

  write_document ("a.nine.json", cell ("big", 0, "'scale': 3"), NULL);
  test_succeeds (export_to ("a.nine.json", "libgdx", "out"));
  g_assert_cmpstr (describe_colors ("out/b.atlas"), ==, "b:g big:g");
}

static void
test_what_is_not_stale (void)
{
  const char *rename =
    "sed -i s/ok/$1/g ui.nine.json; ninefold-cli export ui.nine.json --to godot4 -o out 2>&1";

  write_row ("sheet.png", "grb");
  write_document ("ui.nine.json", cell ("ok1", 0, ""), cell ("ok2", 1, ""), cell ("ok3", 2, ""),
                  NULL);
  test_write ("out/ok3.tres", "[gd_resource type=\"StyleBoxTexture\" format=3]\n\n[resource]\n");
  test_succeeds (export_to ("ui.nine.json", "godot4", "out"));
  shell ("echo 'modulate_color = Color(1, 0, 0, 1)' >>out/ok2.tres");
  assert_contains (shell ("set new; %s", rename), "removed: out/ok1.tres");
  g_assert_cmpstr (list_visible ("out"), ==,
                   "new1.tres new2.tres new3.tres ok2.tres ok3.tres sheet.png");

  write_row ("kit/a.png", "g");
  write_row ("kit/b.png", "r");
  shell (
    "ninefold-cli export kit --to android -o loose; rm kit/b.png; ninefold-cli export kit --to android -o loose");
  g_assert_cmpstr (list_visible ("loose"), ==, "a.9.png b.9.png");
}

static void
test_unity_in_parallel (void)
{
  write_row ("sheet.png", "gr");
  write_document ("a.nine.json", cell ("a", 0, ""), cell ("twin", 1, ""), NULL);
  write_document ("b.nine.json", cell ("b", 1, ""), NULL);
  for (int i = 0; i < 20; i++)
    {
      shell ("echo a b | xargs -n1 -P2 sh -c 'ninefold-cli export $0.nine.json --to unity -o U%d'",
             i);
      g_assert_cmpstr (describe_colors (format_text ("U%d/sheet.png.meta", i)), ==,
                       "a:g b:r twin:r");
    }
  shell (
    "sed -i 's/}$/, \"exports\": [{\"target\": \"unity\", \"path\": \"both\"}]}/' ?.nine.json; ninefold-cli export a.nine.json b.nine.json");
  g_assert_cmpstr (describe_colors ("both/sheet.png.meta"), ==, "a:g b:r twin:r");
  write_document ("b.nine.json", cell ("a", 1, ""), NULL);
  assert_failed (export_to ("b.nine.json", "unity", "both"), 1, "different sprite called “a”");
}

static void
test_unity_lone_sprite_of_another (void)
{
  write_row ("sheet.png", "grb");
  write_document ("a.nine.json", "{ 'name': 'sheet', 'image': 'sheet.png', 'border': 5 }", NULL);
  write_document ("b.nine.json", cell ("b", 0, ""), NULL);
  shell (
    "for d in a b a; do ninefold-cli export $d.nine.json --to unity -o out && cp -r out after-$d || exit; done");
  g_assert_cmpstr (describe_colors ("after-b/sheet.png.meta"), ==, "b:g sheet:r");
  g_assert_cmpstr (describe_colors ("out/sheet.png.meta"), ==, "b:g sheet:r");
}

static void
test_unity_stale_sprites (void)
{
  write_row ("Assets/art/sheet.png", "grb");
  write_row ("Assets/art/other.png", "g");
  write_document ("Assets/art/ui.nine.json", cell ("a", 0, ""), cell ("b", 1, ""),
                  cell ("c", 2, ""), NULL);
  test_succeeds (export_to ("Assets/art/ui.nine.json", "unity", "Assets"));
  shell (
    "sed -i '/name: b/,/alignment/s/alignment: 0/alignment: 7/; s/$/\\r/' Assets/art/sheet.png.meta");
  write_document ("Assets/art/ui.nine.json", cell ("a", 0, ""), NULL);
  assert_contains (export_to ("Assets/art/ui.nine.json", "unity", "Assets").err, "removed: “c”");
  g_assert_cmpstr (describe_colors ("Assets/art/sheet.png.meta"), ==, "a:g b:r");
  write_document ("Assets/art/ui.nine.json", "{ 'name': 'other', 'image': 'other.png' }", NULL);
  test_succeeds (export_to ("Assets/art/ui.nine.json", "unity", "Assets"));
  g_assert_cmpstr (describe_colors ("Assets/art/sheet.png.meta"), ==, "b:r");
  g_assert_cmpstr (
    list_visible ("Assets"), ==,
    "art/other.png art/other.png.meta art/sheet.png art/sheet.png.meta art/ui.nine.json");
}

static void
test_unity_guids_differ (void)
{
  write_row ("sheet.png", "g");
  shell ("for f in hud menu; do ninefold-cli export sheet.png --to unity -o Assets/$f; done");
  g_assert_cmpstr (shell ("grep -rh ^guid Assets | sort -u | wc -l"), ==, "2\n");
}

static void
test_unity_texture_becomes_a_sprite (void)
{
  write_row ("panel.png", "g");
  test_write (
    "panel.png.meta",
    "guid: 1\nTextureImporter:\n  mipmaps:\n    enableMipMap: 1\n  textureSettings:\n    filterMode: 1\n    wrapU: 0\n  nPOTScale: 1\n  spriteMode: 0\n  spriteMeshType: 1\n  alphaIsTransparency: 0\n  textureType: 0\n  platformSettings:\n  - textureCompression: 1\n");
  test_succeeds (export_to ("panel.png", "unity", "."));
  g_assert_cmpstr (
    shell ("grep -v Border panel.png.meta | grep ': [0-9]' | LC_ALL=C sort | xargs"), ==,
    "enableMipMap: 0 filterMode: 0 wrapU: 1 wrapV: 1 - textureCompression: 0 alphaIsTransparency: 1 nPOTScale: 0 spriteMeshType: 0 spriteMode: 1 textureType: 8 guid: 1\n");
}

static void
test_unity_settings_follow_until_edited (void)
{
  write_row ("sheet.png", "g");
  write_document ("ui.nine.json", cell ("a", 0, "'scale': 2"), NULL);
  test_succeeds (export_to ("ui.nine.json", "unity", "out"));
  shell ("sed -i 's/Units: 50/Units: 16/' out/sheet.png.meta");
  write_document ("ui.nine.json", cell ("a", 0, "'filter': 'linear'"), NULL);
  test_succeeds (export_to ("ui.nine.json", "unity", "out"));
  g_assert_cmpstr (shell ("grep -E 'filterMode|Units' out/*.meta | xargs"), ==,
                   "filterMode: 1 spritePixelsToUnits: 16\n");
}

static void
test_exports_are_not_art (void)
{
  write_row ("kit/a.png", "g");
  shell ("for n in 1 2 3; do ninefold-cli export kit --to android -o kit/out || exit; done");
  g_assert_cmpstr (list_visible ("kit/out"), ==, "a.9.png");
  g_assert_cmpstr (describe_colors ("kit/out"), ==, "a:g");
}

static void
test_android_duplicates (void)
{
  write_row ("res/drawable/panel.png", "g");
  assert_failed (export_to ("res/drawable/panel.png", "android", "res/drawable"), 1,
                 "panel.png: Android");
}

static void
test_linked_document (void)
{
  write_row ("shared/sheet.png", "g");
  write_row ("game/sheet.png", "r");
  write_document ("shared/ui.nine.json", cell ("ok", 0, ""), NULL);
  shell ("ln -s ../shared/ui.nine.json game");
  g_assert_cmpstr (describe_colors ("game/ui.nine.json"), ==, "ok:g");
  assert_contains (resave (test_path ("game/ui.nine.json")), "\"sheet.png\"");
}

static void
test_windows_paths (void)
{
  write_row ("sheet.png", "g");
  write_quoted (
    "ui.nine.json",
    format_text (
      "{ 'ninefold': 1, 'slices': [%s], 'exports': [{ 'target': 'json', 'path': 'D:\\\\game\\\\ui' }] }",
      cell ("ok", 0, "")));
  assert_failed (test_cli ("export", "ui.nine.json"), 1, "“D:/game/ui” is a folder on Windows");
  assert_failed (test_cli ("check", "ui.nine.json"), 1, "Windows");
  assert_failed (export_to ("sheet.png", "json", "D:\\game"), 1, "Windows");
  assert_failed (export_to ("sheet.png", "json", "\\\\server\\game"), 1, "Windows");
  g_assert_cmpstr (list_files ("."), ==, "sheet.png ui.nine.json");
}

static void
test_pack_keeps_other_art (void)
{
  write_row ("sheet.png", "g");
  write_row ("out/ui-page1.png", "r");
  assert_failed (test_cli ("pack", "sheet.png", "-o", "out/ui.nine.json"), 1, "ui-page1.png");
  test_succeeds (
    test_cli ("pack", "sheet.png", "-o", "out/ui.nine.json", "--mips", "1", "--force"));
  write_row ("sheet.png", "bb");
  test_succeeds (test_cli ("pack", "sheet.png", "-o", "out/ui.nine.json", "--mips", "1"));

  write_row ("kit/a.png", "g");
  write_row ("kit/b.png", "r");
  shell ("ninefold-cli pack kit --max-size 30 -o kit/p.nine.json; test -e kit/p-page2.png");
  test_succeeds (test_cli ("pack", "kit", "-o", "kit/p.nine.json"));
  g_assert_cmpstr (list_visible ("kit"), ==, "a.png b.png p-page1.png p.nine.json");
  g_assert_cmpstr (describe_colors ("kit/p.nine.json"), ==, "a:g b:r");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  sample_add_for_targets ("/export-policy/hand-written-files", test_hand_written_files);
  sample_add_for_targets ("/export-policy/ordinary-habits", test_ordinary_habits);
  sample_add_for_targets ("/export-policy/image-then-document", test_image_then_document);
  sample_add_for_targets ("/export-policy/renaming-leaves-nothing-stale",
                          test_renaming_leaves_nothing_stale);
  g_test_add_func ("/export-policy/all-targets-in-one-folder", test_all_targets_in_one_folder);
  g_test_add_func ("/export-policy/other-art-is-kept", test_other_art_is_kept);
  g_test_add_func ("/export-policy/inputs-outrank-force", test_inputs_outrank_force);
  g_test_add_func ("/export-policy/marks", test_marks);
  g_test_add_func ("/export-policy/pasted-images", test_pasted_images);
  g_test_add_func ("/export-policy/two-documents-keep-their-art",
                   test_two_documents_keep_their_art);
  g_test_add_func ("/export-policy/shared-sheet", test_shared_sheet);
  g_test_add_func ("/export-policy/what-is-not-stale", test_what_is_not_stale);
  g_test_add_func ("/export-policy/unity-in-parallel", test_unity_in_parallel);
  g_test_add_func ("/export-policy/unity-lone-sprite-of-another",
                   test_unity_lone_sprite_of_another);
  g_test_add_func ("/export-policy/unity-stale-sprites", test_unity_stale_sprites);
  g_test_add_func ("/export-policy/unity-guids-differ", test_unity_guids_differ);
  g_test_add_func ("/export-policy/unity-texture-becomes-a-sprite",
                   test_unity_texture_becomes_a_sprite);
  g_test_add_func ("/export-policy/unity-settings-follow-until-edited",
                   test_unity_settings_follow_until_edited);
  g_test_add_func ("/export-policy/exports-are-not-art", test_exports_are_not_art);
  g_test_add_func ("/export-policy/android-duplicates", test_android_duplicates);
  g_test_add_func ("/export-policy/linked-document", test_linked_document);
  g_test_add_func ("/export-policy/windows-paths", test_windows_paths);
  g_test_add_func ("/export-policy/pack-keeps-other-art", test_pack_keeps_other_art);
  return g_test_run ();
}
