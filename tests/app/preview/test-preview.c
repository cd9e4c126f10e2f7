#include "app/drawing/paint.h"
#include "app/fixtures.h"
#include "app/preview/preview-options.h"
#include "app/preview/sizes-view.h"

static NfSingleView *
get_single_view (NfWindow *window)
{
  return nf_editor_get_single_view (nf_window_get_editor (window));
}

static void
test_resize (void)
{
  g_autoptr (NfImage) art = NULL;
  NfWindow *window = open_panel (&art);
  NfSingleView *view = get_single_view (window);
  const NfSlice settings = current_settings (window);
  NfRect extent = nf_picture_view_get_extent (view);
  NfSize size;

  g_assert_cmpint (extent.w * extent.h * 2, >,
                   gtk_widget_get_width (GTK_WIDGET (view)) *
                     gtk_widget_get_height (GTK_WIDGET (view)));
  fill_in (find_spin (window, "Preview Width"), "120");
  fill_in (find_spin (window, "Preview Height"), "80");
  extent = nf_picture_view_get_extent (view);
  drag (spot_in (view, extent.x + 120, extent.y + 80),
        spot_in (view, extent.x + 150, extent.y + 70));
  size = nf_single_view_get_size (view);
  assert_ints (size, 180, 60);
  g_assert_cmpint (gtk_spin_button_get_value_as_int (find_spin (window, "Preview Width")), ==, 180);

  fill_in (find_spin (window, "Preview Scale"), "12");
  g_assert_nonnull (find_label (window, "Min. 144 × 144"));
  assert_preview_shows (window, art, &settings, 12);
  g_assert_false (is_modified (window));
}

static void
test_larger_than_the_pane (void)
{
  NfWindow *window = open_panel (NULL);

  fill_in (find_spin (window, "Preview Width"), "99999");
  g_assert_cmpint (nf_picture_view_get_extent (get_single_view (window)).w, <, 1000);
  click (find_text (window, "Shown at"));
  g_assert_cmpint (nf_picture_view_get_extent (get_single_view (window)).w, ==, 16384);
  g_assert_nonnull (find_label (window, "Shown at 100%"));
}

static void
test_save_and_copy (void)
{
  g_autoptr (NfImage) art = NULL;
  NfWindow *window = open_panel (&art);
  const NfSlice settings = current_settings (window);
  const int width = nf_single_view_get_size (get_single_view (window)).w;
  g_autoptr (NfImage) expected = NULL;
  g_autoptr (NfImage) saved = NULL;
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (window));

  xdo ("key 2");
  press_label (window, "Options");
  g_assert_cmpint (nf_single_view_get_size (get_single_view (window)).w, ==, width);
  press_label (find_type (window, NF_TYPE_PREVIEW_OPTIONS), "Tint");
  press_label (window, "Sample text");
  keep_screenshot (window, "options");
  expected = nf_image_render (
    art, &settings, nf_single_view_get_size (get_single_view (window)),
    (NfDrawOptions){ .scale = 2,
                     .tint = nf_color_from_rgba (&nf_window_get_options (window)->tint),
                     .has_tint = true },
    NULL);
  press_label (window, "Save as PNG…");
  choose_file (test_path ("picture.png"));
  saved = test_read_image (test_path ("picture.png"));
  g_assert_true (nf_image_equal (saved, expected));

  top_window ();
  xdo ("key ctrl+c");
  g_assert_true (
    gdk_content_formats_contain_mime_type (gdk_clipboard_get_formats (clipboard), "image/png"));
}

static void
test_sizes (void)
{
  NfWindow *window = open_panel (NULL);

  xdo ("key 2");
  press_label (window, "Sizes");
  g_assert_nonnull (find_label (find_type (window, NF_TYPE_SIZES_VIEW), "Minimum\n24 × 24"));
  drag_on_art (window, 6, 12, 9, 12);
  g_assert_nonnull (find_label (window, "Minimum\n30 × 24"));

  /* Where the pictures must shrink, GTK has no complaint about their sizes. */
  gtk_window_set_default_size (GTK_WINDOW (window), 800, 600);
  wait_until (gtk_widget_get_width (GTK_WIDGET (window)) <= 800);
  xdo ("key 8");
  xdo ("key 3");
}

static void
test_preview_as (void)
{
  g_autoptr (NfImage) art = NULL;
  NfWindow *window = open_panel (&art);
  const NfSlice stretched = current_settings (window);

  press_label (window, "Tile");
  press_label (window, "Options");
  click (find_id (window, "engine"));
  press_label (window, "libGDX");
  top_window ();
  g_assert_nonnull (find_text (window, "libGDX cannot tile"));
  assert_preview_shows (window, art, &stretched, 1);
  g_assert_cmpint (current_settings (window).fill.x, ==, NF_TILE);
}

static void
test_fits_a_small_screen (void)
{
  NfWindow *window = driver_open (test_source_path ("data/sample/sample.nine.json"));
  int least;

  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (window)), <=, 1280);
  g_assert_cmpint (gtk_widget_get_height (GTK_WIDGET (window)), <=, 720);
  press_label (window, "Options");
  press_label (window, "Stretch");
  xdo ("key 4 i");
  gtk_widget_measure (GTK_WIDGET (nf_window_get_editor (window)), GTK_ORIENTATION_HORIZONTAL, -1,
                      &least, NULL, NULL, NULL);
  /* Half of a common screen, beside a paint program. */
  g_assert_cmpint (least, <=, 1920 / 2 - 10);
  gtk_widget_measure (GTK_WIDGET (nf_window_get_editor (window)), GTK_ORIENTATION_VERTICAL, -1,
                      &least, NULL, NULL, NULL);
  g_assert_cmpint (least, <=, 400);
}

static void
test_sample (void)
{
  NfWindow *window = driver_open (NULL);

  keep_screenshot (window, "start");
  press_label (window, "Try a Sample");
  wait_until (count_slices (window) == 36);
  xdo ("mousemove 0 899");
  keep_screenshot (window, "editor");
  g_assert_cmpuint (
    nf_checker_count_flagged (nf_workspace_get_checker (nf_window_get_workspace (window))), ==, 0);

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      ADW_COLOR_SCHEME_FORCE_DARK);
  press_label (window, "Kit");
  press_label (find_id (window, "kit"), "dialog");
  g_assert_cmpint (current_settings (window).filter, ==, NF_LINEAR_CENTER);
  xdo ("mousemove 0 899");
  keep_screenshot (window, "kit");
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), ADW_COLOR_SCHEME_DEFAULT);

  xdo ("key ctrl+question");
  g_assert_true (GTK_IS_SHORTCUTS_WINDOW (top_window ()));
  keep_screenshot (top_window (), "shortcuts");
  xdo ("key Escape");
}

static void
test_sample_saves_whole (void)
{
  NfWindow *window = driver_open (NULL);

  test_write ("sample.ttf", "another font");
  press_label (window, "Try a Sample");
  wait_until (count_slices (window) > 0);
  xdo ("key ctrl+s");
  choose_file (test_path ("kit.nine.json"));
  wait_until (g_file_test (test_path ("kit.nine.json"), G_FILE_TEST_EXISTS) &&
              !is_modified (window));
  assert_contains (test_read (test_path ("kit.nine.json")), "\"file\": \"sample-2.ttf\"");
  g_assert_cmpstr (test_read (test_path ("sample.ttf")), ==, "another font");
  test_succeeds (test_run ("cmp", "sample-2.ttf", test_source_path ("data/sample/sample.ttf")));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/preview/sample", test_sample);
  g_test_add_func ("/preview/sample-saves-whole", test_sample_saves_whole);
  g_test_add_func ("/preview/resize", test_resize);
  g_test_add_func ("/preview/larger-than-the-pane", test_larger_than_the_pane);
  g_test_add_func ("/preview/save-and-copy", test_save_and_copy);
  g_test_add_func ("/preview/sizes", test_sizes);
  g_test_add_func ("/preview/preview-as", test_preview_as);
  g_test_add_func ("/preview/fits-a-small-screen", test_fits_a_small_screen);
  return g_test_run ();
}
