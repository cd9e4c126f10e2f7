/* The main job from end to end, and exact pixels. It runs at display scales 1 and 2. */

#include "app/dialogs/export-dialog.h"
#include "app/fixtures.h"

static const char game[] =
  "#define NINEFOLD_IMPLEMENTATION\n"
  "#include \"out/panel.h\"\n"
  "#include <stdio.h>\n"
  "int main (void) {\n"
  "  static unsigned char pixels[100 * 70 * 4];\n"
  "  const NfBitmap screen = { pixels, 100, 70, 0 };\n"
  "  const NfRect target = { 0, 0, 100, 70 };\n"
  "  FILE *file = fopen (\"pixels\", \"wb\");\n"
  "  return panel_draw (&screen, target, PANEL_SLICE_PANEL, NULL) != NF_OK ||\n"
  "    fwrite (pixels, sizeof pixels, 1, file) != 1 || fclose (file) != 0;\n"
  "}\n";

static void
drag_each_guide (NfWindow *window)
{
  const NfInsets start = current_settings (window).border;

  g_assert_true (start.left > 0 && start.top > 0 && start.right > 0 && start.bottom > 0);
  drag_on_art (window, start.left, 0.5, 7, 0.5);
  drag_on_art (window, 0.5, start.top, 0.5, 5);
  drag_on_art (window, PANEL_WIDTH - start.right, 0.5, PANEL_WIDTH - 6, 0.5);
  drag_on_art (window, 0.5, PANEL_HEIGHT - start.bottom, 0.5, PANEL_HEIGHT - 4);
}

static void
export_header (NfWindow *window)
{
  GtkWindow *dialog;

  xdo ("key ctrl+e");
  dialog = top_window ();
  g_assert_true (NF_IS_EXPORT_DIALOG (dialog));
  wait_until (find_text (dialog, "panel.h"));
  click (find_id (dialog, "embed"));
  wait_until (find_text (dialog, "panel_draw"));
  keep_screenshot (dialog, "export-c");
  fill_in (find_id (dialog, "folder"), "out");
  wait_until (g_file_test (test_path ("out/panel.h"), G_FILE_TEST_EXISTS));
  g_assert_true (top_window () == GTK_WINDOW (window));
}

static void
test_main_job (void)
{
  g_autoptr (NfImage) art = test_noise (PANEL_WIDTH, PANEL_HEIGHT, 1);
  NfWindow *window = driver_open (test_write_image ("panel.png", art));
  NfSlice wanted = {
    { 0, 0, PANEL_WIDTH, PANEL_HEIGHT }, { 7, 5, 6, 4 }, .fill = { NF_TILE, NF_TILE }, .scale = 3
  };
  g_autoptr (NfImage) expected =
    nf_image_render (art, &wanted, (NfSize){ 100, 70 }, (NfDrawOptions){ 0 }, NULL);

  drag_each_guide (window);
  g_assert_cmpint (gtk_spin_button_get_value_as_int (find_spin (window, "Left border")), ==, 7);
  press_label (window, "Tile");
  click (find_id (find_type (window, NF_TYPE_PREVIEW_PANE), "scale"));
  press_label (window, "3×");
  top_window ();
  assert_preview_shows (window, art, &wanted, 3);
  g_assert_cmpfloat (current_settings (window).scale, ==, 1);
  press_label (window, "Use 3×");

  drag_on_art (window, 7, 0.5, 11, 0.5);
  g_assert_cmpint (current_settings (window).border.left, ==, 11);
  xdo ("key ctrl+z");
  assert_preview_shows (window, art, &wanted, 3);

  g_assert_cmpstr (gtk_window_get_title (GTK_WINDOW (window)), ==, "• panel.png");
  xdo ("key ctrl+s");
  choose_file (test_path ("panel.nine.json"));
  top_window ();
  g_assert_cmpstr (gtk_window_get_title (GTK_WINDOW (window)), ==, "panel.nine.json");
  assert_contains (test_read (test_path ("panel.nine.json")),
                   "{ \"left\": 7, \"top\": 5, \"right\": 6, \"bottom\": 4 }");

  export_header (window);
  test_write ("game.c", game);
  test_succeeds (test_run ("cc", "-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror", "game.c",
                           "-o", "game"));
  test_succeeds (test_run (test_path ("game")));
  g_assert_true (
    memcmp (test_read (test_path ("pixels")), expected->pixels, sizeof (NfColor[100 * 70])) == 0);

  press_label (window, "Stretch");
  xdo ("key ctrl+shift+e");
  wait_until (strstr (test_read (test_path ("out/panel.h")), "NF_TILE") == NULL);
  xdo ("key ctrl+s");
  assert_contains (test_read (test_path ("panel.nine.json")), "\"path\": \"out\"");
}

/* In the mode for slices nothing lies over the art but its outline. */
static void
test_canvas_is_exact (void)
{
  g_autoptr (NfImage) art = NULL;
  NfWindow *window = open_panel (&art);
  g_autoptr (NfImage) screen = NULL;
  Spot start;
  Spot end;

  xdo ("mousemove 0 0 key s");
  screen = screenshot ();
  start = spot_on_art (window, 1, 1);
  end = spot_on_art (window, PANEL_WIDTH - 1, PANEL_HEIGHT - 1);
  g_assert_cmpint ((end.x - start.x) % (PANEL_WIDTH - 2), ==, 0);

  for (int y = start.y; y < end.y; y++)
    for (int x = start.x; x < end.x; x++)
      g_assert_cmpmem (nf_image_at (screen, x, y), 4,
                       nf_image_at (art, 1 + (x - start.x) * (PANEL_WIDTH - 2) / (end.x - start.x),
                                    1 + (y - start.y) * (PANEL_HEIGHT - 2) / (end.y - start.y)),
                       4);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/journey/main-job", test_main_job);
  g_test_add_func ("/journey/canvas-is-exact", test_canvas_is_exact);
  return g_test_run ();
}
