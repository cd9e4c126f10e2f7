/* Slices that are tied to an origin, which changes while no editor is open. */

#include "doc/project-io/game.h"

#define DOCUMENT "ui.nine.json"
#define META "Assets/sheet.png.meta"

static void
import_atlas (void)
{
  write_row ("sheet.png", "gr");
  write_atlas ("ok:0:4 no:1:4");
  test_succeeds (test_cli ("import", "skin.atlas", "-o", DOCUMENT));
}

static int
border_in (const char *file, const char *name)
{
  return get_settings (open_file (test_path (file)), name)->border.left;
}

static void
assert_all_fail (const char *message)
{
  assert_failed (export_to (DOCUMENT, "json", "out"), 1, message);
  assert_failed (test_cli ("pack", DOCUMENT, "-o", "out/packed.nine.json"), 1, message);
  assert_failed (test_cli ("check", DOCUMENT), 1, message);
  g_assert_false (g_file_test (test_path ("out"), G_FILE_TEST_EXISTS));
}

/* Unity's file, with "ok" and "no" in it, and a document that is tied to it. */
static void
import_meta (void)
{
  write_row ("Assets/sheet.png", "grb");
  write_document ("Assets/first.nine.json", cell ("ok", 0, ""), cell ("no", 1, ""), NULL);
  test_succeeds (export_to ("Assets/first.nine.json", "unity", "Assets"));
  shell ("rm Assets/first.nine.json Assets/.ninefold-*");
  test_succeeds (test_cli ("import", META, "-o", DOCUMENT));
}

static void
set_in_unity (int from, int to)
{
  shell (
    "sed -i 's/border: {x: %d, y: %d, z: %d, w: %d}/border: {x: %d, y: %d, z: %d, w: %d}/' " META,
    from, from, from, from, to, to, to, to);
}

static void
send (int border)
{
  edit_slice ("ok", format_text ("'border': %d", border));
  test_succeeds (export_to (DOCUMENT, "unity", "Assets"));
  g_assert_cmpint (border_in (META, "ok"), ==, border);
}

static void
write_trimmed (int index, const char *meta)
{
  write_quoted (
    "a.json",
    format_text (
      "{ 'frames': { 'ok': { 'frame': { 'x': %d, 'y': 0, 'w': 24, 'h': 24 }, 'rotated': true, 'trimmed': true,"
      " 'spriteSourceSize': { 'x': 1, 'y': 1, 'w': 24, 'h': 24 }, 'sourceSize': { 'w': 26, 'h': 26 } } }, 'meta': { 'image': 'sheet.png'%s } }",
      26 * index, meta));
}

static void
test_repack (void)
{
  import_atlas ();
  edit_slice ("ok", "'border': 6, 'name': 'yes'");
  write_row ("sheet.png", "rbg");
  write_atlas ("ok:2:4 no:0:5 new:1:3");
  g_assert_cmpstr (describe_colors (DOCUMENT), ==, "new:b no:r yes:g");
  g_assert_cmpint (border_in (DOCUMENT, "yes"), ==, 6);
  g_assert_cmpint (border_in (DOCUMENT, "no"), ==, 5);
  test_succeeds (test_cli ("check", DOCUMENT));
}

static void
test_deleted_stays_deleted (void)
{
  import_atlas ();
  edit_slice ("no", NULL);
  write_row ("sheet.png", "grb");
  write_atlas ("ok:0:4 no:1:4 new:2:4");
  test_succeeds (test_cli ("update", DOCUMENT));
  g_assert_cmpstr (describe_colors (DOCUMENT), ==, "new:b ok:g");
  edit_slice ("new", NULL);
  g_assert_cmpstr (describe_colors (DOCUMENT), ==, "ok:g");
}

static void
test_new_name_is_taken (void)
{
  import_atlas ();
  edit_slice ("no", "'name': 'new'");
  write_row ("sheet.png", "grb");
  write_atlas ("ok:0:4 no:1:4 new:2:4");
  g_assert_cmpstr (describe_colors (DOCUMENT), ==, "new:r new-2:b ok:g");
}

static void
test_name_is_gone (void)
{
  import_atlas ();
  write_atlas ("no:1:4");
  assert_all_fail ("slice “ok”: skin.atlas no longer has “ok”");
  shell ("cp " DOCUMENT " kept.nine.json");
  assert_contains (test_cli ("update", DOCUMENT).err, "no longer has them: “ok”");
  g_assert_cmpstr (describe_colors (DOCUMENT), ==, "no:r");
  test_succeeds (test_cli ("update", "kept.nine.json", "--keep"));
  test_succeeds (test_cli ("check", "kept.nine.json"));
  g_assert_cmpstr (describe_colors ("kept.nine.json"), ==, "no:r ok:g");
}

static void
test_conflict (void)
{
  import_atlas ();
  edit_slice ("ok", "'border': 6, 'fill': 'tile'");
  write_atlas ("ok:0:9 no:1:4");
  assert_all_fail ("The document has “border 6”, and skin.atlas has “border 9”");
  edit_slice ("ok", "'border': { 'left': 6, 'top': 2, 'right': 3, 'bottom': 1 }, 'fill': 'tile'");
  assert_all_fail ("“border left 6, top 2, right 3, bottom 1”");
  edit_slice ("ok", "'border': 6, 'fill': 'tile'");
  shell ("cp " DOCUMENT " kept.nine.json");
  test_succeeds (test_cli ("update", DOCUMENT));
  g_assert_cmpint (border_in (DOCUMENT, "ok"), ==, 9);
  g_assert_cmpint (get_settings (open_file (test_path (DOCUMENT)), "ok")->fill.x, ==, NF_TILE);
  test_succeeds (test_cli ("update", "kept.nine.json", "--keep"));
  test_succeeds (export_to ("kept.nine.json", "json", "out"));
  g_assert_cmpint (border_in ("kept.nine.json", "ok"), ==, 6);
}

static void
test_both_agree (void)
{
  import_atlas ();
  edit_slice ("ok", "'border': 6");
  write_atlas ("ok:0:6 no:1:4");
  test_succeeds (export_to (DOCUMENT, "json", "out"));
}

static void
test_origin_is_gone (void)
{
  TestRun run;

  import_atlas ();
  shell ("rm skin.atlas");
  run = test_cli ("export", DOCUMENT, "--to", "json", "-o", "out", "--strict");
  test_succeeds (run);
  assert_contains (run.err, "skin.atlas is gone");
  g_assert_cmpstr (describe_colors ("out/ui.json"), ==, "no:r ok:g");
}

static void
test_origin_is_damaged (void)
{
  import_atlas ();
  test_write ("skin.atlas", "sheet.png\nsize: 50, 24\nok\n  bounds: 90, 0, 24, 24\n");
  assert_failed (export_to (DOCUMENT, "json", "out"), 1, "Its origin cannot be read: skin.atlas");
  assert_failed (test_cli ("update", DOCUMENT), 1, "skin.atlas");
}

static void
test_update_changes_no_byte (void)
{
  const char *before;

  import_atlas ();
  edit_slice ("ok", "'border': 6");
  before = test_read (test_path (DOCUMENT));
  g_assert_cmpstr (test_succeeds (test_cli ("update", DOCUMENT)), ==, "");
  g_assert_cmpstr (test_read (test_path (DOCUMENT)), ==, before);
  assert_failed (test_cli ("update", "skin.atlas"), 2, "only a .nine.json");
}

static void
test_project_is_moved (void)
{
  import_atlas ();
  shell ("mkdir b && mv skin.atlas sheet.png " DOCUMENT
         " b && sed -i 's/4, 4, 4, 4/5, 5, 5, 5/' b/skin.atlas");
  g_assert_cmpint (border_in ("b/" DOCUMENT, "ok"), ==, 5);
}

static void
test_trimmed_frame (void)
{
  write_row ("sheet.png", "g ");
  write_trimmed (0, "");
  test_succeeds (test_cli ("import", "a.json", "-o", DOCUMENT));
  write_row ("sheet.png", "rb");
  write_trimmed (1, "");
  test_succeeds (test_cli ("update", DOCUMENT));
  g_assert_cmpstr (list_files ("."), ==, "a.json sheet.png ui.nine.json");
  shell ("rm a.json");
  g_assert_cmpstr (describe_colors (DOCUMENT), ==, "ok:b");
  test_succeeds (export_to (DOCUMENT, "json", "out"));
  g_assert_cmpstr (list_visible ("out"), ==, "ok.png ui.json");
}

static void
test_detected_border_gives_way (void)
{
  write_row ("sheet.png", "g");
  test_write ("skin.atlas", "sheet.png\nsize: 24, 24\nok\n  bounds: 0, 0, 24, 24\n");
  test_succeeds (test_cli ("import", "skin.atlas", "-o", DOCUMENT));
  g_assert_cmpint (border_in (DOCUMENT, "ok"), ==, 3);
  write_atlas ("ok:0:7");
  g_assert_cmpint (border_in (DOCUMENT, "ok"), ==, 7);
  test_succeeds (test_cli ("check", DOCUMENT));
}

static void
test_outputs_carry_no_ties (void)
{
  import_atlas ();
  test_succeeds (test_cli ("pack", DOCUMENT, "--mips", "1", "-o", "out/packed.nine.json"));
  test_succeeds (export_to (DOCUMENT, "json", "out"));
  shell ("! grep -E 'tied_to|known_names|fingerprint' out/*.json");
  test_succeeds (test_cli ("import", "sheet.png", "-o", "lone.nine.json"));
  shell ("! grep -E 'tied_to|known_names|fingerprint' lone.nine.json");
}

static void
test_edits_go_back_and_forth (void)
{
  import_meta ();
  send (3);
  send (8);
  send (4);
  send (5);
  set_in_unity (5, 11);
  g_assert_cmpint (border_in (DOCUMENT, "ok"), ==, 11);
  test_succeeds (export_to (DOCUMENT, "unity", "Assets"));
  g_assert_cmpint (border_in (META, "ok"), ==, 11);
  test_succeeds (test_cli ("update", DOCUMENT));
  send (5);
  set_in_unity (5, 4);
  g_assert_cmpint (border_in (DOCUMENT, "ok"), ==, 4);
}

static void
test_unity_cannot_keep_a_setting (void)
{
  import_meta ();
  edit_slice ("ok", "'border': 12, 'fill': 'mirror', 'padding': 2");
  for (int i = 0; i < 2; i++)
    test_succeeds (export_to (DOCUMENT, "unity", "Assets"));
  g_assert_cmpint (get_settings (open_file (test_path (DOCUMENT)), "ok")->border.right, ==, 12);
  g_assert_cmpint (get_settings (open_file (test_path (DOCUMENT)), "ok")->fill.x, ==, NF_MIRROR);
}

static void
test_rename_goes_to_unity (void)
{
  import_meta ();
  edit_slice ("ok", "'name': 'yes: \\'please\\''");
  for (int i = 0; i < 2; i++)
    test_succeeds (export_to (DOCUMENT, "unity", "Assets"));
  g_assert_cmpuint (open_file (test_path (DOCUMENT))->state->slices->len, ==, 2);
  set_in_unity (4, 6);
  g_assert_cmpint (border_in (DOCUMENT, "yes: \"please\""), ==, 6);
}

static void
test_another_document_sees_a_change (void)
{
  import_meta ();
  shell ("cp " DOCUMENT " other.nine.json");
  send (7);
  g_assert_cmpint (border_in ("other.nine.json", "ok"), ==, 7);
}

static void
test_record_from_another_branch (void)
{
  import_meta ();
  shell ("cp " META " old");
  send (7);
  shell ("cp old " META);
  edit_slice ("ok", "'border': 9");
  test_succeeds (export_to (DOCUMENT, "unity", "Assets"));
  g_assert_cmpint (border_in (META, "ok"), ==, 9);
}

static void
test_godot (void)
{
  write_row ("sheet.png", "g");
  write_document ("first.nine.json", cell ("ok", 0, ""), NULL);
  test_write ("project.godot", "");
  test_succeeds (export_to ("first.nine.json", "godot4", "."));
  shell ("rm first.nine.json");
  test_succeeds (test_cli ("import", "ok.tres", "-o", DOCUMENT));
  edit_slice ("ok", "'fill': 'mirror'");
  test_succeeds (export_to (DOCUMENT, "godot4", "."));
  shell ("sed -i 's/margin_left = 4/margin_left = 9/' ok.tres");
  g_assert_cmpint (border_in (DOCUMENT, "ok"), ==, 9);
  g_assert_cmpint (get_settings (open_file (test_path (DOCUMENT)), "ok")->fill.x, ==, NF_MIRROR);
  test_succeeds (export_to (DOCUMENT, "godot4", "."));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/follow/repack", test_repack);
  g_test_add_func ("/follow/deleted-stays-deleted", test_deleted_stays_deleted);
  g_test_add_func ("/follow/new-name-is-taken", test_new_name_is_taken);
  g_test_add_func ("/follow/name-is-gone", test_name_is_gone);
  g_test_add_func ("/follow/conflict", test_conflict);
  g_test_add_func ("/follow/both-agree", test_both_agree);
  g_test_add_func ("/follow/origin-is-gone", test_origin_is_gone);
  g_test_add_func ("/follow/origin-is-damaged", test_origin_is_damaged);
  g_test_add_func ("/follow/update-changes-no-byte", test_update_changes_no_byte);
  g_test_add_func ("/follow/project-is-moved", test_project_is_moved);
  g_test_add_func ("/follow/trimmed-frame", test_trimmed_frame);
  g_test_add_func ("/follow/detected-border-gives-way", test_detected_border_gives_way);
  g_test_add_func ("/follow/outputs-carry-no-ties", test_outputs_carry_no_ties);
  g_test_add_func ("/follow/edits-go-back-and-forth", test_edits_go_back_and_forth);
  g_test_add_func ("/follow/unity-cannot-keep-a-setting", test_unity_cannot_keep_a_setting);
  g_test_add_func ("/follow/rename-goes-to-unity", test_rename_goes_to_unity);
  g_test_add_func ("/follow/another-document-sees-a-change", test_another_document_sees_a_change);
  g_test_add_func ("/follow/record-from-another-branch", test_record_from_another_branch);
  g_test_add_func ("/follow/godot", test_godot);
  return g_test_run ();
}
