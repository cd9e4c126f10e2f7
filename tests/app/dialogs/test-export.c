/* Exporting and packing from the window, and what it asks first. */

#include "app/commands/exporting.h"
#include "app/fixtures.h"
#include "doc/editing/edit.h"
#include "doc/export/export.h"
#include "doc/formats/registry.h"
#include "doc/screen/screen.h"

static gboolean
exists (const char *name)
{
  return g_file_test (test_path (name), G_FILE_TEST_EXISTS);
}

static void
test_every_target_is_shown (void)
{
  NfWindow *window = open_panel (NULL);
  GtkWindow *dialog;
  guint index = 0;

  press_label (window, "Tile");
  xdo ("key ctrl+e");
  dialog = top_window ();
  for (const NfFormat *const *format = nf_formats; *format != NULL; format++)
    if ((*format)->write != NULL)
      {
        g_autoptr (NfExportPreset) preset = nf_export_preset_new ((*format)->id, test_path ("."));
        g_autoptr (NfExport) export = nf_export_new (nf_window_get_project (window), preset, NULL);
        g_autofree char *first =
          g_path_get_basename (((const NfOutputFile *) export->output->files->pdata[0])->path);

        gtk_drop_down_set_selected (find_id (dialog, "target"), index++);
        wait_until (find_text (dialog, first) &&
                    (export->usage == NULL || find_label (dialog, export->usage)));
        g_assert_true (export->losses->len == 0 || find_text (dialog, export->losses->pdata[0]));
        if (g_str_equal ((*format)->id, "libgdx"))
          keep_screenshot (dialog, "export");
      }
  g_assert_cmpuint (index, >=, 18);
}

static void
test_asks_before_replacing (void)
{
  NfWindow *window = open_panel (NULL);

  test_write ("export/panel.h", "someone else’s");
  xdo ("key ctrl+e");
  press_label (top_window (), "Text");
  keep_screenshot (top_window (), "export-text");
  press_label (top_window (), "Copy Text");
  click (find_id (top_window (), "export_button"));
  wait_until (find_text (top_window (), "did not write"));
  keep_screenshot (top_window (), "replace");
  press_label (top_window (), "Cancel");
  g_assert_cmpstr (test_read (test_path ("export/panel.h")), ==, "someone else’s");
  g_assert_false (is_modified (window));

  click (find_id (top_window (), "export_button"));
  press_label (top_window (), "Replace");
  assert_contains (test_read (test_path ("export/panel.h")), "{ 6, 6, 6, 6 }");

  /* Now the file is this document's own, and undoing a guide does not forget the export. */
  top_window ();
  drag_on_art (window, 6, 12, 9, 12);
  drag_on_art (window, 9, 12, 11, 12);
  xdo ("key ctrl+z ctrl+shift+e");
  assert_contains (test_read (test_path ("export/panel.h")), "{ 9, 6, 6, 6 }");
}

static void
test_error_stays_in_the_dialog (void)
{
  NfWindow *window = open_panel (NULL);
  GtkWindow *dialog;

  test_write ("export", "a file, where the folder should be");
  xdo ("key ctrl+e");
  dialog = top_window ();
  click (find_id (dialog, "embed"));
  wait_until (find_text (dialog, "panel_draw"));
  click (find_id (dialog, "export_button"));
  g_assert_true (top_window () == dialog);
  wait_until (find_text (dialog, "Not a directory"));
  keep_screenshot (dialog, "export-error");
  g_assert_true (gtk_switch_get_active (find_id (dialog, "embed")));
  fill_in (find_id (dialog, "folder"), test_path ("game"));
  wait_until (exists ("game/panel.h") && top_window () == GTK_WINDOW (window));
}

static gboolean
shows_art (const char *name, const NfImage *art)
{
  g_autoptr (NfImage) image = test_read_image (test_path (name));

  return nf_image_equal (image, art);
}

static void
test_a_strangers_exports_wait (void)
{
  g_autoptr (NfImage) first = test_noise (16, 16, 1);
  g_autoptr (NfImage) second = test_noise (16, 16, 2);
  const char *document = test_write (
    "ui.nine.json",
    "{ \"ninefold\": 1, \"auto_export\": true, \"slices\": [ { \"name\": \"a\", "
    "\"image\": \"a.png\" } ], \"exports\": [ { \"target\": \"json\", \"path\": \"game\" } ] }");
  NfWindow *window;

  test_write_image ("a.png", first);
  window = driver_open (document);
  test_write_image ("a.png", second);
  wait_until (find_label (window, "Exports Are Waiting"));
  g_assert_false (exists ("game"));
  press_label (window, "Review…");
  g_assert_nonnull (find_text (top_window (), "/game"));
  press_label (top_window (), "Export");
  g_assert_true (shows_art ("game/a.png", second));

  /* The consent outlasts the window. */
  top_window ();
  xdo ("key ctrl+w");
  window = driver_open (document);
  wait_until (!nf_watcher_is_busy (nf_workspace_get_watcher (nf_window_get_workspace (window))));
  test_write_image ("a.png", first);
  wait_until (shows_art ("game/a.png", first));
}

static void
test_pack (void)
{
  NfWindow *window = driver_open (test_source_path ("data/sample/sample.nine.json"));
  GtkWindow *dialog;

  g_action_group_activate_action (G_ACTION_GROUP (window), "pack", NULL);
  dialog = top_window ();
  wait_until (find_text (dialog, "less texture"));
  keep_screenshot (dialog, "pack");
  fill_in (find_id (dialog, "max_size"), "8");
  wait_until (find_text (dialog, "frame"));
  fill_in (find_id (dialog, "max_size"), "256");
  wait_until (gtk_widget_get_sensitive (find_id (dialog, "save_button")));
  press_label (dialog, "Save As…");
  choose_file (test_path ("packed.nine.json"));
  wait_until (exists ("packed.nine.json") && exists ("packed-page1.png"));
  g_assert_false (is_modified (window));
}

static void
test_pack_first (void)
{
  GtkWindow *dialog;

  driver_open (test_source_path ("data/sample/sample.nine.json"));
  xdo ("key ctrl+e");
  dialog = top_window ();
  wait_until (find_text (dialog, "sample.h"));
  keep_screenshot (dialog, "export-sample");
  press_label (dialog, "More Options");
  press_label (dialog, "Combine into One Image");
  wait_until (find_text (dialog, "sample-page1.png"));
  keep_screenshot (dialog, "export-options");
  fill_in (find_id (dialog, "folder"), test_path ("game"));
  wait_until (exists ("game/sample.h") && exists ("game/sample-page1.png"));
  g_assert_false (exists ("game/sample.png"));
}

static void
test_stale_files_go (void)
{
  NfWindow *window = open_panel (NULL);
  g_autoptr (NfExportPreset) preset = nf_export_preset_new ("godot4", test_path ("game"));

  test_write ("game/theirs.tres", "");
  nf_export_chosen (window, preset, NULL);
  driver_settle ();
  xdo ("key F2");
  type_text ("box");
  xdo ("key Return p ctrl+shift+e");
  g_assert_cmpstr (slice_at (window, 0)->name, ==, "box");
  g_assert_true (exists ("game/box.tres") && exists ("game/theirs.tres") &&
                 !exists ("game/panel.tres"));
  g_assert_nonnull (find_label (window, "Removed What Is No Longer Exported"));
  g_assert_nonnull (find_text (window, "game/panel.tres"));
}

static void
test_back_to_the_engines_file (void)
{
  static const char *const cases[][3] = { { "godot3", "godot3/a.tres", "margin_left = 3" },
                                          { "godot4", "godot4/a.tres", "margin_left = 3" },
                                          { "unity", "unity/a.png.meta", "x: 3" } };
  g_autoptr (NfImage) art = test_noise (16, 16, 1);

  test_write_image ("a.png", art);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      NfWindow *window;

      test_succeeds (
        test_cli ("export", "a.png", "--border", "2", "--to", cases[i][0], "-o", cases[i][0]));
      test_succeeds (test_run ("sh", "-c", "rm */.ninefold-*"));
      window = driver_open (test_path (cases[i][1]));
      xdo ("key Tab Right ctrl+e");
      click (find_id (top_window (), "export_button"));
      wait_until (find_text (top_window (), "keep everything else"));
      keep_screenshot (top_window (), "update");
      press_label (top_window (), "Update");
      assert_contains (test_read (test_path (cases[i][1])), cases[i][2]);
      gtk_window_destroy (GTK_WINDOW (window));
    }
}

/* The rows of GTK 4.8's chooser are no widgets. The first is just below the column headings. */
static void
click_first_file (GtkWindow *chooser)
{
  GtkWidget *heading;

  wait_until (find_label (chooser, "Modified"));
  heading = find_label (chooser, "Name");
  for (int tries = 0; tries < 20; tries++)
    xdo ("sleep 0.02");
  click_at (spot_in (heading, 40, gtk_widget_get_height (heading) + 16));
}

/* The chooser is taken to show the folder that has the image. */
static void
test_five_clicks_to_a_header (void)
{
  g_autoptr (NfImage) art = test_noise (16, 16, 1);
  g_autoptr (GFile) folder = g_file_new_for_path (test_path ("art"));
  NfWindow *window = driver_open (NULL);
  const int start = count_clicks ();
  GtkWindow *chooser;

  test_write_image ("art/panel.png", art);
  press_label (window, "Open");
  wait_until (GTK_IS_FILE_CHOOSER (top_window ()));
  chooser = top_window ();
  gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (chooser), folder, NULL);
  click_first_file (chooser);
  click (gtk_window_get_default_widget (chooser));
  wait_until (count_slices (window) == 1);
  press_label (top_window (), "Export…");
  click (find_id (top_window (), "export_button"));
  wait_until (exists ("art/export/panel.h") && exists ("art/export/ninefold.h"));
  g_assert_cmpint (count_clicks () - start, ==, 5);
}

static void
test_follows_the_game (void)
{
  NfWindow *window;

  test_write ("project.godot", "config_version=4\n");
  window = open_panel (NULL);
  g_assert_nonnull (find_label (window, "Godot 3"));
  nf_edit_set_fill (nf_window_get_document (window), NF_MIRROR);
  wait_until (find_text (find_id (window, "findings"), "Godot 3 cannot mirror"));
  keep_screenshot (window, "loss");
  press_label (window, "Tile Instead");
  g_assert_cmpint (current_settings (window).fill.x, ==, NF_TILE);
  xdo ("key ctrl+e");
  click (find_id (top_window (), "export_button"));
  wait_until (exists ("ui/panel.tres"));
  assert_contains (test_read (test_path ("ui/panel.tres")), "format=2");

  click (find_id (top_window (), "engine_button"));
  keep_screenshot (window, "engines");
  press_label (window, "libGDX");
  wait_until (find_text (find_id (window, "findings"), "libGDX cannot tile"));
  top_window ();
  xdo ("key ctrl+e");
  wait_until (find_text (top_window (), "panel.atlas"));
}

static void
test_two_scales (void)
{
  NfWindow *window = open_panel (NULL);
  GtkWindow *dialog;

  g_object_set (nf_window_get_options (window), "scale", 3, NULL);
  xdo ("key ctrl+e");
  dialog = top_window ();
  g_assert_cmpint (gtk_spin_button_get_value_as_int (find_spin (dialog, "Export scale")), ==, 1);
  g_assert_nonnull (find_label (dialog, "The preview is at 3×."));
  keep_screenshot (dialog, "export-scales");
  press_label (dialog, "Use 3×");
  g_assert_null (find_text (dialog, "The preview is at"));
  g_assert_false (is_modified (window));
  click (find_id (dialog, "export_button"));
  wait_until (exists ("export/panel.h"));
  assert_contains (test_read (test_path ("export/panel.h")), "/* scale   */ 3,");
  g_assert_cmpfloat (current_settings (window).scale, ==, 3);
}

static void
test_a_lost_edit_is_not_up_to_date (void)
{
  g_autoptr (NfImage) art = test_noise (16, 16, 1);
  NfWindow *window;

  test_write_image ("a.png", art);
  test_succeeds (test_cli ("export", "a.png", "--border", "2", "--to", "godot4", "-o", "game"));
  test_succeeds (test_run ("sh", "-c", "rm */.ninefold-*"));
  window = driver_open (test_path ("game/a.tres"));
  nf_edit_set_scale (nf_window_get_document (window), 0.5f);
  xdo ("key ctrl+e");
  click (find_id (top_window (), "export_button"));
  wait_until (find_label (window, "No File Has Changed"));
  g_assert_nonnull (find_text (nf_window_get_message_bar (window), "fractional scale"));
  g_assert_null (find_text (window, "up to date"));
  g_assert_true (is_modified (window));
}

static void
test_theme_shows_widgets (void)
{
  NfWindow *window = driver_open (test_source_path ("data/sample/sample.nine.json"));
  NfTypesetter *typesetter = nf_workspace_get_typesetter (nf_window_get_workspace (window));
  g_autoptr (NfScreen) screen = nf_screen_new ();
  g_autoptr (NfPicture) picture = NULL;
  g_autoptr (NfImage) expected = NULL;
  GtkWidget *shown;

  wait_until (!nf_typesetter_is_busy (typesetter));
  screen->input.level = 0.7f;
  nf_screen_update (screen, nf_window_get_project (window),
                    &(NfScreenSetup){ .room = { 500, 210 },
                                      .scale = 1,
                                      .widgets_only = TRUE,
                                      .lettering = nf_typesetter_get_lettering (typesetter) });
  picture = nf_screen_paint (screen, NULL, (NfDrawOptions){ 0 });
  expected = nf_picture_render (picture, NULL);
  xdo ("key ctrl+e");
  shown = find_id (top_window (), "result");
  wait_until (
    is_on_screen (expected, spot_in (shown, (gtk_widget_get_width (shown) - 500) / 2., 0), 1));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/export/every-target-is-shown", test_every_target_is_shown);
  g_test_add_func ("/export/asks-before-replacing", test_asks_before_replacing);
  g_test_add_func ("/export/a-strangers-exports-wait", test_a_strangers_exports_wait);
  g_test_add_func ("/export/error-stays-in-the-dialog", test_error_stays_in_the_dialog);
  g_test_add_func ("/export/pack", test_pack);
  g_test_add_func ("/export/pack-first", test_pack_first);
  g_test_add_func ("/export/stale-files-go", test_stale_files_go);
  g_test_add_func ("/export/back-to-the-engines-file", test_back_to_the_engines_file);
  g_test_add_func ("/export/five-clicks-to-a-header", test_five_clicks_to_a_header);
  g_test_add_func ("/export/follows-the-game", test_follows_the_game);
  g_test_add_func ("/export/two-scales", test_two_scales);
  g_test_add_func ("/export/a-lost-edit-is-not-up-to-date", test_a_lost_edit_is_not_up_to_date);
  g_test_add_func ("/export/theme-shows-widgets", test_theme_shows_widgets);
  return g_test_run ();
}
