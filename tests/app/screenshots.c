/* Takes the manual's pictures, from the sample kit. `./dev screenshots` runs it. */

#include "app/fixtures.h"
#include "doc/formats/opening.h"

static void
picture (gpointer window, const char *name)
{
  xdo ("mousemove 1399 899");
  keep_screenshot (window, name);
}

static const char *
copy_sample (const char *name, const char *copy)
{
  g_autofree char *relative = g_build_filename ("data", "sample", name, NULL);
  g_autoptr (GFile) file = g_file_new_for_path (test_source_path (relative));
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, NULL);
  g_autofree char *folder = g_build_filename (g_get_home_dir (), "game", "art", NULL);
  char *path = g_build_filename (folder, copy, NULL);

  g_test_queue_free (path);
  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, g_bytes_get_data (bytes, NULL),
                                      (gssize) g_bytes_get_size (bytes), NULL));
  return path;
}

static NfWindow *
open_kit (void)
{
  /* The window would come back as the last picture left it. */
  test_succeeds (run_shell ("rm -rf ~/.local/state/ninefold"));
  copy_sample ("sample.png", "sample.png");
  copy_sample ("sample.ttf", "sample.ttf");
  return driver_open (copy_sample ("sample.nine.json", "ui.nine.json"));
}

static void
take_editor (void)
{
  NfWindow *window = open_kit ();

  press_label (window, "Preview");
  picture (window, "editor");

  choose_row (window, "dialog");
  xdo ("key p");
  fill_in (find_spin (window, "Preview Height"), "120");
  picture (window, "padding");
}

static void
point_at (NfWindow *window, double x, double y, int *n_frames)
{
  const Spot spot = spot_on_art (window, x, y);

  xdo ("mousemove %d %d", spot.x, spot.y);
  keep_screenshot (window, format_text ("step-%02d", (*n_frames)++));
}

/* The README's animation: a guide starts in the corner, and is dragged to where it belongs. */
static void
take_drag (void)
{
  NfWindow *window = open_kit ();
  const NfSlice slice = current_settings (window);
  const double y = slice.rect.y + slice.rect.h / 2.0;
  const int right = slice.border.left, wrong = 2;
  int n_frames = 0;

  xdo ("mousemove %d %d mousedown 1", spot_on_art (window, slice.rect.x + right, y).x,
       spot_on_art (window, 0, y).y);
  for (int i = -3; i < 2 * (right - wrong) + 3; i++)
    point_at (window, slice.rect.x + MIN (wrong + ABS (right - wrong - i), right), y, &n_frames);
  xdo ("mouseup 1");
  test_succeeds (run_shell (
    "cd \"$NINEFOLD_SCREENSHOTS\" && apngasm drag.png step-00.png 1 5 -z0 && rm step-*.png"));
}

static void
take_checks (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  NfWindow *window = open_kit ();

  adw_style_manager_set_color_scheme (style, ADW_COLOR_SCHEME_FORCE_DARK);
  press_label (window, "Stretch");
  wait_until (
    nf_checker_count_flagged (nf_workspace_get_checker (nf_window_get_workspace (window))) > 0);
  picture (window, "checks");
  adw_style_manager_set_color_scheme (style, ADW_COLOR_SCHEME_DEFAULT);
}

static void
take_dialogs (void)
{
  NfWindow *window = open_kit ();
  GtkWindow *dialog;

  xdo ("key ctrl+e");
  dialog = top_window ();
  click (find_id (dialog, "target"));
  press_label (dialog, "Godot 4");
  wait_until (find_text (top_window (), "frame.tres"));
  picture (dialog, "export");
  press_label (dialog, "Cancel");

  g_action_group_activate_action (G_ACTION_GROUP (window), "pack", NULL);
  wait_until (find_text (top_window (), "less texture"));
  picture (top_window (), "pack");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/screenshots/editor", take_editor);
  g_test_add_func ("/screenshots/drag", take_drag);
  g_test_add_func ("/screenshots/checks", take_checks);
  g_test_add_func ("/screenshots/dialogs", take_dialogs);
  return g_test_run ();
}
