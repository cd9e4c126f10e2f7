/* The art changes while the window is open. */

#include "app/commands/exporting.h"
#include "app/fixtures.h"
#include "doc/editing/edit-guides.h"
#include "doc/project-io/game.h"

#define DOCUMENT "ui.nine.json"
#define GIT "git -c user.name=a -c user.email=a@example.org "

static NfWindow *
open_atlas (void)
{
  write_row ("sheet.png", "gr");
  write_atlas ("ok:0:4 no:1:4");
  test_succeeds (test_cli ("import", "skin.atlas", "-o", DOCUMENT));
  return driver_open (test_path (DOCUMENT));
}

static void
export_always (NfWindow *window)
{
  g_autoptr (NfExportPreset) preset = nf_export_preset_new ("json", test_path ("out"));

  nf_export_chosen (window, preset, NULL);
  driver_settle ();
  nf_document_set_auto_export (nf_window_get_document (window), TRUE);
  xdo ("key ctrl+s");
}

static void
wait_for_colors (const char *expected)
{
  g_test_message ("from %s to %s", describe_colors ("out/ui.json"), expected);
  wait_until (g_str_equal (describe_colors ("out/ui.json"), expected));
}

static void
test_repack (void)
{
  NfWindow *window = open_atlas ();

  xdo ("key Tab Right ctrl+s");
  write_row ("sheet.png", "rbg");
  write_atlas ("ok:2:4 no:0:4 new:1:4");
  wait_until (count_slices (window) == 3);
  g_assert_cmpint (current_settings (window).rect.x, ==, 52);
  g_assert_cmpint (current_settings (window).border.left, ==, 5);
  g_assert_false (is_modified (window));

  xdo ("key ctrl+z");
  g_assert_cmpint (current_settings (window).border.left, ==, 4);
  g_assert_cmpint (current_settings (window).rect.x, ==, 52);
  g_assert_cmpint (
    spot_on_art (window, 64, 12).x, <,
    spot_in (
      nf_editor_get_canvas (nf_window_get_editor (window)),
      gtk_widget_get_width (GTK_WIDGET (nf_editor_get_canvas (nf_window_get_editor (window)))), 0)
      .x);
  g_assert_cmpuint (count_slices (window), ==, 3);
  g_assert_false (nf_document_can_undo (nf_window_get_document (window)));
}

static void
test_conflict (void)
{
  NfWindow *window = open_atlas ();

  xdo ("key Tab Right");
  write_atlas ("ok:0:9 no:1:4");
  wait_until (find_text (window, "“border left 5, top 4, right 4, bottom 4”, and skin.atlas has"));
  keep_screenshot (window, "conflict");
  press_label (window, "Use the File’s");
  g_assert_cmpint (current_settings (window).border.left, ==, 9);
  xdo ("key ctrl+z");
  press_label (window, "Keep Mine");
  g_assert_null (find_text (window, "Both sides"));
  xdo ("key ctrl+s");
  test_succeeds (export_to (DOCUMENT, "json", "out"));
  g_assert_cmpint (get_settings (open_file (test_path ("out/ui.json")), "ok")->border.left, ==, 5);
}

static void
test_name_goes_and_returns (void)
{
  NfWindow *window = open_atlas ();

  write_atlas ("no:1:4");
  wait_until (find_text (window, "no longer has “ok”"));
  write_atlas ("ok:0:4 no:1:4");
  wait_until (!find_text (window, "no longer has “ok”"));
  g_assert_cmpuint (count_slices (window), ==, 2);
  g_assert_false (is_modified (window));
}

static void
test_moved_sheet (void)
{
  NfWindow *window;

  write_row ("sheet.png", "gr");
  write_document (DOCUMENT, cell ("ok", 0, ""), cell ("no", 1, ""), NULL);
  window = driver_open (test_path (DOCUMENT));
  xdo ("key Tab Right");
  export_always (window);
  write_row ("sheet.png", "gb");
  wait_for_colors ("no:b ok:g");
  g_assert_null (find_text (window, "moved"));

  write_row ("sheet.png", "rgb");
  wait_until (find_label (window, "2 sprites moved. Follow them?"));
  keep_screenshot (window, "moved");
  g_assert_cmpstr (describe_colors ("out/ui.json"), ==, "no:b ok:g");
  press_label (window, "Follow");
  g_assert_null (find_text (window, "moved"));
  g_assert_true (is_modified (window));
  xdo ("key ctrl+z");
  g_assert_cmpint (current_settings (window).rect.x, ==, 26);
  xdo ("key ctrl+s");
  g_assert_cmpstr (describe_colors (DOCUMENT), ==, "no:b ok:g");
  test_succeeds (test_cli ("check", DOCUMENT));
}

static void
test_moved_while_closed (void)
{
  NfWindow *window;

  write_row ("sheet.png", "gr");
  test_succeeds (test_cli ("import", "sheet.png", "--sheet", "-o", DOCUMENT));
  write_row ("sheet.png", "bg");
  window = driver_open (test_path (DOCUMENT));
  g_assert_nonnull (find_label (window, "1 sprite moved. Follow it?"));
  press_label (window, "Stay Here");
  xdo ("key ctrl+z");
  press_label (window, "Stay Here");
  xdo ("key ctrl+s");
  g_assert_null (find_text (window, "moved"));
  test_succeeds (export_to (DOCUMENT, "json", "out"));
}

static void
test_checkout (void)
{
  NfWindow *window = open_atlas ();

  export_always (window);
  shell (GIT "init -q -b one && git add *.* && " GIT "commit -qm one");
  write_row ("sheet.png", "gb");
  wait_for_colors ("no:b ok:g");
  write_row ("sheet.png", "bgr");
  write_atlas ("ok:1:4 no:0:4 new:2:4");
  wait_until (count_slices (window) == 3);
  test_succeeds (test_cli ("update", DOCUMENT));
  edit_slice ("ok", "'name': 'yes'");
  wait_for_colors ("new:r no:b yes:g");
  shell ("git checkout -qb two && " GIT "commit -qam two && git checkout -q one");
  wait_for_colors ("no:r ok:g");
  g_assert_cmpuint (count_slices (window), ==, 2);
  g_assert_null (find_label (window, "The Document Changed on Disk"));
  g_assert_false (is_modified (window));
}

/* With no fingerprints or origins, only the lock shows that the files disagree. */
static void
test_slow_checkout (void)
{
  NfWindow *window;

  write_row ("sheet.png", "gr");
  write_document (DOCUMENT, cell ("ok", 0, ""), cell ("no", 1, ""), NULL);
  window = driver_open (test_path (DOCUMENT));
  export_always (window);
  test_write (".git/index.lock", "");
  write_row ("sheet.png", "bb");
  xdo ("sleep 0.6");
  g_assert_cmpstr (describe_colors ("out/ui.json"), ==, "no:r ok:g");
  edit_slice ("no", NULL);
  shell ("rm .git/index.lock");
  wait_for_colors ("ok:b");
}

static void
test_checkout_over_edits (void)
{
  NfWindow *window = open_atlas ();

  export_always (window);
  xdo ("key Tab Right");
  write_row ("sheet.png", "bb");
  edit_slice ("no", NULL);
  wait_until (find_label (window, "The Document Changed on Disk"));
  driver_settle ();
  g_assert_cmpstr (describe_colors ("out/ui.json"), ==, "no:r ok:g");
  press_label (window, "Discard My Edits and Reload");
  wait_for_colors ("ok:b");
}

static void
test_document_comes_back (void)
{
  NfWindow *window = open_atlas ();

  shell ("mv " DOCUMENT " away");
  wait_until (is_modified (window));
  shell ("sed -i '0,/ok/s//yes/' away && mv away " DOCUMENT);
  wait_until (g_str_equal (slice_at (window, 0)->name, "yes"));
}

static void
test_new_image (void)
{
  NfWindow *window;

  write_row ("kit/a.png", "g");
  write_row ("kit/b.png", "r");
  window = driver_open (test_path ("kit"));
  test_write_image ("kit/exported.png", write_row ("elsewhere.png", "r"));
  write_row ("kit/c.png", "b");
  wait_until (find_label (window, "“c.png” is new in the kit’s folder."));
  keep_screenshot (window, "new-image");
  press_label (window, "Add to Kit");
  wait_until (count_slices (window) == 3 && !find_label (window, "New Images"));
}

static void
test_document_is_offered (void)
{
  NfWindow *window;

  write_row ("art/ok.png", "g");
  write_document ("menus.nine.json", "{ 'name': 'start', 'image': 'art/ok.png' }", NULL);
  window = driver_open (test_path ("art/ok.png"));
  wait_until (find_text (window, "“menus.nine.json” already uses this image"));
  press_label (window, "Open That File");
  wait_until (g_str_equal (slice_at (window, 0)->name, "start"));
}

static void
test_edits_go_back (void)
{
  NfWindow *window;

  write_row ("sheet.png", "gr");
  write_atlas ("ok:0:4 no:1:4");
  window = driver_open (test_path ("skin.atlas"));
  nf_edit_set_guide (nf_window_get_document (window), (NfGuide){ NF_MODE_BORDERS, NF_ACROSS, 0 }, 5,
                     FALSE);
  xdo ("key ctrl+e");
  wait_until (find_text (top_window (), "skin.atlas"));
  keep_screenshot (top_window (), "put-back");
  click (find_id (top_window (), "export_button"));
  wait_until (find_label (top_window (), "Update Files?"));
  press_label (top_window (), "Update");
  wait_until (!is_modified (window));
  assert_contains (test_read (test_path ("skin.atlas")), "split: 5, 4, 4, 4");
  xdo ("sleep 0.4");
  g_assert_false (is_modified (window));

  nf_document_undo (nf_window_get_document (window));
  g_assert_cmpint (current_settings (window).border.left, ==, 4);
  g_assert_true (is_modified (window));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/following/repack", test_repack);
  g_test_add_func ("/following/conflict", test_conflict);
  g_test_add_func ("/following/name-goes-and-returns", test_name_goes_and_returns);
  g_test_add_func ("/following/moved-sheet", test_moved_sheet);
  g_test_add_func ("/following/moved-while-closed", test_moved_while_closed);
  g_test_add_func ("/following/checkout", test_checkout);
  g_test_add_func ("/following/slow-checkout", test_slow_checkout);
  g_test_add_func ("/following/checkout-over-edits", test_checkout_over_edits);
  g_test_add_func ("/following/document-comes-back", test_document_comes_back);
  g_test_add_func ("/following/new-image", test_new_image);
  g_test_add_func ("/following/document-is-offered", test_document_is_offered);
  g_test_add_func ("/following/edits-go-back", test_edits_go_back);
  return g_test_run ();
}
