#include "app/drawing/paint.h"
#include "app/fixtures.h"
#include "app/preview/preview-options.h"
#include "app/preview/sizes-view.h"

static NfSingleView *
get_single_view (NfWindow *window)
{
  return find_type (window, NF_TYPE_SINGLE_VIEW);
}

static void
test_resize (void)
{
  g_autoptr (NfImage) art = NULL;
  NfWindow *window = open_panel (&art);
  NfSingleView *view = get_single_view (window);
  const NfSlice settings = current_settings (window);
  NfRect extent;
  NfSize size;

  fill_in (find_spin (window, "Preview Width"), "120");
  fill_in (find_spin (window, "Preview Height"), "80");
  extent = nf_picture_view_get_extent (view);
  drag (spot_in (view, extent.x + 120, extent.y + 80),
        spot_in (view, extent.x + 150, extent.y + 70));
  size = nf_single_view_get_size (view);
  assert_ints (size, 180, 60);
  g_assert_cmpint (gtk_spin_button_get_value_as_int (find_spin (window, "Preview Width")), ==, 180);

  click (find_id (find_type (window, NF_TYPE_PREVIEW_PANE), "scale"));
  press_label (window, "8×");
  top_window ();
  g_assert_nonnull (find_label (window, "Min. 96 × 96"));
  assert_preview_shows (window, art, &settings, 8);
  g_assert_false (is_modified (window));
}

static void
test_zoom_and_pan (void)
{
  NfWindow *window = open_panel (NULL);
  NfSingleView *view = get_single_view (window);
  const Spot middle = spot_in (view, 150, 200);
  NfViewport fitted, before;

  fill_in (find_spin (window, "Preview Width"), "99999");
  fill_in (find_spin (window, "Preview Height"), "16384");
  fitted = nf_picture_view_get_viewport (view);
  g_assert_cmpint (nf_picture_view_get_extent (view).w, <, 1000);
  click (find_text (window, "Shown at"));
  g_assert_cmpint (nf_picture_view_get_extent (view).w, ==, 16384);
  g_assert_nonnull (find_label (window, "Shown at 100%"));

  before = nf_picture_view_get_viewport (view);
  drag (middle, (Spot){ middle.x - 40, middle.y - 30 });
  g_assert_cmpint (nf_picture_view_get_viewport (view).x, ==, before.x - 40);
  g_assert_cmpint (nf_picture_view_get_viewport (view).y, ==, before.y - 30);

  /* What is under the pointer stays there. */
  before = nf_picture_view_get_viewport (view);
  xdo ("mousemove %d %d click 4", middle.x, middle.y);
  g_assert_nonnull (find_label (window, "Shown at 200%"));
  g_assert_cmpint (nf_picture_view_get_viewport (view).x, ==, 150 - 2 * (150 - before.x));

  xdo ("click --repeat 12 --delay 5 5");
  g_assert_cmpfloat (nf_picture_view_get_viewport (view).zoom, ==, fitted.zoom);
  g_assert_cmpint (nf_picture_view_get_viewport (view).x, ==, fitted.x);
}

static NfSize
size_of (NfWindow *window, const char *name)
{
  NfDocument *document = nf_window_get_document (window);

  nf_document_select (
    document, slice_at (window, nf_slices_find_name (nf_document_get_slices (document), name))->id);
  driver_settle ();
  return nf_single_view_get_size (get_single_view (window));
}

static void
test_own_proportions (void)
{
  NfWindow *window = driver_open (test_source_path ("data/sample/sample.nine.json"));
  NfSize size;

  g_object_set (nf_window_get_options (window), "view", NF_VIEW_SINGLE, NULL);
  size = size_of (window, "button");
  g_assert_cmpint (size.h, ==, 3 * 19);
  g_assert_cmpint (size.w, >, 3 * size.h);
  g_assert_cmpint (size_of (window, "bar").h, ==, 3 * 11);
  g_assert_cmpint (size_of (window, "scrollbar").w, ==, 3 * 9);

  /* A size that was chosen for a panel is for other panels, and not for an icon. */
  size_of (window, "frame");
  fill_in (find_spin (window, "Preview Width"), "222");
  size = size_of (window, "heart");
  assert_ints (size, 33, 33);
  g_assert_cmpint (size_of (window, "dialog").w, ==, 222);
}

static void
test_lone_images (void)
{
  g_autoptr (NfImage) button = nf_image_new (20, 16, NULL);
  g_autoptr (NfImage) sheet = draw_sheet ();
  NfWindow *window;
  NfSize size;
  int scale;

  draw_frame (button, nf_image_bounds (button), 1);
  window = driver_open (test_write_art ("ok_button.png", button));
  size = nf_single_view_get_size (get_single_view (window));
  g_assert_cmpint (size.h, ==, 6 * 16);
  g_assert_cmpint (size.w, >, 2 * size.h);

  window = driver_open (test_write_art ("other/sheet.png", sheet));
  wait_until (nf_window_get_options (window)->looks_like_sheet);
  size = nf_single_view_get_size (get_single_view (window));
  scale = (int) nf_workspace_get_scale (nf_window_get_workspace (window));
  assert_ints (size, scale * sheet->width, scale * sheet->height);
}

static void
test_fit_to_text (void)
{
  NfWindow *window = driver_open (test_source_path ("data/sample/sample.nine.json"));
  NfTypesetter *typesetter = nf_workspace_get_typesetter (nf_window_get_workspace (window));
  const NfLettering lettering = nf_typesetter_get_lettering (typesetter);
  g_autoptr (NfImage) text = NULL;
  NfSize size;

  g_object_set (nf_window_get_options (window), "view", NF_VIEW_SINGLE, "text", "Continue", NULL);
  wait_until (!nf_typesetter_is_busy (typesetter));
  open_preview_options (window);
  press_label (window, "Fit to text");
  close_popover ();
  text = lettering.render (lettering.data, "Continue", 1, 0);
  size = size_of (window, "button");
  assert_ints (size, 3 * (7 + text->width + 7), 3 * (2 + text->height + 5));
  keep_screenshot (window, "fit-to-text");

  fill_in (find_spin (window, "Preview Width"), "100");
  g_assert_false (nf_window_get_options (window)->fits_text);
}

static void
test_save_and_copy (void)
{
  g_autoptr (NfImage) art = NULL;
  NfWindow *window = open_panel (&art);
  const NfSlice settings = current_settings (window);
  g_autoptr (NfImage) expected = NULL;
  g_autoptr (NfImage) saved = NULL;
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (window));

  xdo ("key 2");
  open_preview_options (window);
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
  g_object_set (nf_window_get_options (window), "engine", "libgdx", NULL);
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
  press_label (window, "Screen");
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
  press_label (window, "Screen");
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
  g_test_add_func ("/preview/zoom-and-pan", test_zoom_and_pan);
  g_test_add_func ("/preview/own-proportions", test_own_proportions);
  g_test_add_func ("/preview/lone-images", test_lone_images);
  g_test_add_func ("/preview/fit-to-text", test_fit_to_text);
  g_test_add_func ("/preview/save-and-copy", test_save_and_copy);
  g_test_add_func ("/preview/sizes", test_sizes);
  g_test_add_func ("/preview/preview-as", test_preview_as);
  g_test_add_func ("/preview/fits-a-small-screen", test_fits_a_small_screen);
  return g_test_run ();
}
