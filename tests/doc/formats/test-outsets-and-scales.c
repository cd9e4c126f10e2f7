/* What each kind of target makes of an outset, a plain slice and a fractional scale. */

#include "doc/project-io/game.h"

static TestRun
export_cell (const char *keys, const char *target)
{
  write_row ("sheet.png", "gr");
  write_document ("ui.nine.json", cell ("ok", 0, keys), NULL);
  return test_cli ("export", "ui.nine.json", "--to", target, "-o", target, "--strict");
}

static void
test_css (void)
{
  const char *css;

  test_succeeds (export_cell ("'outset': { 'left': 2, 'bottom': 6 }, 'scale': 0.5", "css"));
  css = test_read (test_path ("css/ui.css"));
  assert_contains (css, "border-image-outset: 0px 0px 3px 1px;");
  assert_contains (css, "border-image-width: 2px 2px 2px 2px;");
  assert_contains (css, "padding: 2px 2px 0px 1px;");
}

static void
test_android_layout_bounds (void)
{
  test_succeeds (export_cell ("'outset': { 'left': 2, 'bottom': 4 }", "android"));
  assert_ints (get_settings (open_file (test_path ("android/ok.9.png")), "ok")->outset, 2, 0, 0, 4);
  assert_failed (export_cell ("'outset': 5", "android"), 1, "beyond the padding");
}

static void
test_negative_becomes_clear_pixels (void)
{
  const NfSlice *settings;
  g_autoptr (NfImage) art = NULL;

  test_succeeds (export_cell ("'outset': { 'top': -3 }", "libgdx"));
  settings = get_settings (open_file (test_path ("libgdx/ui.atlas")), "ok");
  assert_ints (settings->border, 4, 7, 4, 4);
  art = test_read_image (test_path ("libgdx/ok.png"));
  g_assert_cmpint (art->height, ==, 27);
  g_assert_cmpint (nf_image_at (art, 5, 2)->a, ==, 0);
  g_assert_cmpint (nf_image_at (art, 5, 3)->a, ==, 255);
  assert_failed (export_cell ("'outset': 1", "libgdx"), 1, "has no outset");
}

static void
test_fraction (void)
{
  assert_failed (export_cell ("'scale': 0.5", "libgdx"), 1, "fractional scale");
  assert_failed (export_cell ("'scale': 0.5", "rgame"), 1, "fractional scale");
  test_succeeds (export_cell ("'scale': 0.25", "unity"));
  g_assert_cmpfloat (get_settings (open_file (test_path ("unity/sheet.png.meta")), "ok")->scale, ==,
                     0.25);
  test_succeeds (export_cell ("'scale': 0.5", "bevy"));
  assert_contains (test_read (test_path ("bevy/ui.rs")), "max_corner_scale: 0.5,");
  test_succeeds (export_cell ("'scale': 0.3, 'outset': -1", "c"));
  shell (
    "cd c && printf '#include \"ui.h\"\\nint main (void) { return !(ui_slices[0].scale == 0.3f && ui_slices[0].outset.top == -1); }' > a.cc && g++ a.cc && ./a.out");
  assert_contains (resave (test_path ("ui.nine.json")), "\"scale\": 0.3\n");
}

static void
test_plain_has_no_frame (void)
{
  g_autoptr (NfImage) art = NULL;

  write_row ("sheet.png", "g");
  write_document ("ui.nine.json", cell ("ok", 0, ""), NULL);
  test_succeeds (export_to ("ui.nine.json", "android", "drawable"));
  edit_slice ("ok", "'border': 0, 'plain': true");
  test_succeeds (export_to ("ui.nine.json", "android", "drawable"));
  g_assert_cmpstr (list_visible ("drawable"), ==, "ok.png");
  art = test_read_image (test_path ("drawable/ok.png"));
  g_assert_cmpint (art->width, ==, 24);
}

static void
test_plain_is_not_shrunk_or_checked (void)
{
  write_row ("sheet.png", "gr");
  write_quoted (
    "ui.nine.json",
    "{ 'ninefold': 1, 'slices': [ { 'name': 'dot', 'image': 'sheet.png', 'plain': true, 'filter': 'linear', 'rect': { 'x': 4, 'y': 4, 'w': 9, 'h': 9 } } ] }");
  test_succeeds (test_cli ("check", "ui.nine.json"));
  test_succeeds (test_cli ("pack", "ui.nine.json", "--shrink", "-o", "out/a.nine.json"));
  g_assert_cmpint (get_settings (open_file (test_path ("out/a.nine.json")), "dot")->rect.w, ==, 9);
  g_assert_true (get_slice (open_file (test_path ("out/a.nine.json")), "dot")->plain);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/targets/css", test_css);
  g_test_add_func ("/targets/android-layout-bounds", test_android_layout_bounds);
  g_test_add_func ("/targets/negative-becomes-clear-pixels", test_negative_becomes_clear_pixels);
  g_test_add_func ("/targets/fraction", test_fraction);
  g_test_add_func ("/targets/plain-has-no-frame", test_plain_has_no_frame);
  g_test_add_func ("/targets/plain-is-not-shrunk-or-checked", test_plain_is_not_shrunk_or_checked);
  return g_test_run ();
}
