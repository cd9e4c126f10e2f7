/* Making a kit in the window: the list, the menus and the widget's form. */

#include "app/drawing/slice-cell.h"
#include "app/fixtures.h"
#include "app/inspector/widget-chooser.h"
#include "doc/widgets/kit.h"

static NfWindow *
open_sprites (void)
{
  NfWindow *window = driver_open (test_write_art ("ui.png", draw_sheet ()));

  wait_until (find_label (window, "Find Sprites") != NULL);
  press_label (window, "Find Sprites");
  g_assert_cmpuint (count_slices (window), ==, 6);
  return window;
}

static void
add_row (NfWindow *window, const char *name)
{
  xdo ("keydown Control_L");
  choose_row (window, name);
  xdo ("keyup Control_L");
}

static const NfState *
get_state (NfWindow *window)
{
  return nf_window_get_project (window)->state;
}

static guint
count_selected (NfWindow *window)
{
  return nf_selection_count (nf_document_get_selection (nf_window_get_document (window)));
}

static void
test_make_and_edit (void)
{
  NfWindow *window = open_sprites ();
  guint normal, other;

  choose_row (window, "ui-2");
  add_row (window, "ui-5");
  press_label (window, "Make Widget");
  keep_screenshot (window, "make-menu");
  press_label (window, "Make Button");
  g_assert_cmpuint (get_state (window)->widgets->len, ==, 1);
  g_assert_cmpstr (slice_at (window, 1)->name, ==, "button");

  /* The heading selects its rows, and stepping passes over it. */
  choose_row (window, "ui-1");
  click (find_type (nf_editor_get_list (nf_window_get_editor (window)), NF_TYPE_SLICE_CELL));
  g_assert_cmpuint (count_selected (window), ==, 2);
  xdo ("key ctrl+Page_Up");
  g_assert_cmpuint (count_selected (window), ==, 1);

  press_label (window, "Button “button”");
  keep_screenshot (window, "widget-form");
  fill_in (find_id (find_id (window, "grid"), "name"), "ok");
  g_assert_cmpstr (((const NfWidgetEntry *) get_state (window)->widgets->pdata[0])->name, ==, "ok");
  normal = slice_at (window, 1)->id;
  other = slice_at (window, 4)->id;
  press_label (find_id (window, "grid"), "button");
  type_text ("hov");
  keep_screenshot (window, "slice-picker");
  xdo ("key Return");
  keep_screenshot (window, "widget-form");
  g_assert_cmpuint (
    ((const NfWidgetEntry *) get_state (window)->widgets->pdata[0])->parts[NF_PART_NORMAL], ==,
    other);
  g_assert_cmpuint (nf_widget_entry_find_slice (get_state (window)->widgets->pdata[0], normal), !=,
                    0);
  click (find_id (window, "color"));
  wait_until (GTK_IS_COLOR_CHOOSER (top_window ()));
  g_assert_null (find_label (window, "Ungroup"));
  gtk_color_chooser_set_rgba (GTK_COLOR_CHOOSER (top_window ()), &(GdkRGBA){ 1, 0, 0, 1 });
  press_label (top_window (), "Select");
  g_assert_cmpuint (((const NfWidgetEntry *) get_state (window)->widgets->pdata[0])->has_text, !=,
                    0);
  press_label (top_window (), "Button “ok”");
  press_label (window, "Ungroup");
  g_assert_cmpuint (get_state (window)->widgets->len, ==, 0);
  g_assert_null (find_label (window, "Ungroup"));
}

static void
test_rename (void)
{
  NfWindow *window = open_sprites ();

  choose_row (window, "ui-1");
  xdo ("key F2");
  type_text ("red");
  xdo ("key ctrl+Return");
  type_text ("red");
  xdo ("key ctrl+Return");
  g_assert_nonnull (find_text (window, "Another slice"));
  type_text ("green");
  xdo ("key Return");
  g_assert_cmpstr (slice_at (window, 0)->name, ==, "red");
  g_assert_cmpstr (slice_at (window, 1)->name, ==, "green");
  xdo ("key ctrl+a F2");
  wait_until (top_window () != GTK_WINDOW (window));
  type_text ("*-##");
  g_assert_nonnull (find_text (top_window (), "green-02"));
  keep_screenshot (top_window (), "rename");
  xdo ("key Return");
  g_assert_cmpstr (slice_at (window, 5)->name, ==, "ui-6-06");
}

static void
test_grid_merge_and_join (void)
{
  NfWindow *window = open_sprites ();
  GtkWidget *grid;

  gtk_widget_activate_action (GTK_WIDGET (window), "win.slice-grid", NULL);
  grid = find_type (nf_editor_get_list (nf_window_get_editor (window)), GTK_TYPE_GRID_VIEW);
  driver_settle ();
  keep_screenshot (window, "slice-grid");
  click (find_type (grid, NF_TYPE_SLICE_CELL));
  xdo ("key shift+Right shift+Right ctrl+j");
  g_assert_cmpuint (count_slices (window), ==, 4);
  g_assert_cmpint (current_settings (window).border.left, ==, 20);
  xdo ("key ctrl+z");
  xdo ("key ctrl+m");
  g_assert_cmpuint (count_slices (window), ==, 4);
  g_assert_cmpint (current_settings (window).rect.w, ==, 68);
}

static void
test_offers_to_join (void)
{
  const NfImage *panel = draw_box (48, 48, 5, 0x4080c0);
  NfImage *gapped = new_image (56, 56);
  NfWindow *window;

  for (int i = 0; i < NF_PIECE_COUNT; i++)
    nf_image_copy_rect (gapped, i % 3 * 20, i / 3 * 20, panel,
                        (NfRect){ i % 3 * 16, i / 3 * 16, 16, 16 });
  window = driver_open (test_write_art ("box.png", gapped));
  wait_until (find_label (window, "Join Tiles") != NULL);
  keep_screenshot (window, "join-offer");
  press_label (window, "Join Tiles");
  g_assert_cmpuint (count_slices (window), ==, 1);
  g_assert_cmpint (current_settings (window).rect.w, ==, 48);
  g_assert_null (find_label (window, "Join Tiles"));
}

static void
show_sheet (NfWindow *window)
{
  gtk_widget_activate_action (GTK_WIDGET (window), "win.zoom", "s", "image");
  driver_settle ();
}

/* A place on the sheet, and with Ctrl held, more of them. A list ends with 0. */
static void
pick (NfWindow *window, const int *places)
{
  click_at (spot_on_art (window, places[0], places[1]));
  xdo ("keydown Control_L");
  for (places += 2; places[0] != 0; places += 2)
    click_at (spot_on_art (window, places[0], places[1]));
  xdo ("keyup Control_L");
}

static void
make (NfWindow *window, const char *command)
{
  click (gtk_widget_get_last_child (
    gtk_widget_get_first_child (find_type (window, NF_TYPE_WIDGET_CHOOSER))));
  press_label (window, command);
}

static void
test_sheet_to_theme (void)
{
  const char *sheet = test_corpus_path ("panels/kenney-rpg/uipack_rpg_sheet.png");
  const char *theme;
  NfWindow *window;
  int start;

  if (sheet == NULL)
    return;
  test_write ("project.godot", "config_version=5\n");
  window = driver_open (test_write_art ("art/ui.png", test_read_image (sheet)));
  start = count_clicks ();
  wait_until (find_label (window, "Find Sprites") != NULL);
  keep_screenshot (window, "kit-1-open");
  press_label (window, "Find Sprites");
  keep_screenshot (window, "kit-2-sprites");
  pick (window, (const int[]){ 50, 420, 0 });
  keep_screenshot (window, "kit-3-picked");
  make (window, "Make Panel");
  show_sheet (window);
  pick (window, (const int[]){ 90, 70, 90, 120, 0 });
  make (window, "Make Button");
  keep_screenshot (window, "kit-4-button");
  show_sheet (window);
  /* Four pieces of bars touch, and were found as one sprite. */
  press_label (window, "Cut Sheet");
  press_label (window, "Split");
  drag_on_art (window, 356, 370, 356, 402);
  wait_until (!nf_window_get_options (window)->is_splitting);
  press_label (window, "Split");
  drag_on_art (window, 340, 386, 372, 386);
  wait_until (!nf_window_get_options (window)->is_splitting);
  keep_screenshot (window, "kit-5-split");
  press_label (window, "Borders");
  show_sheet (window);
  pick (window, (const int[]){ 346, 394, 364, 376, 0 });
  make (window, "Make Bar");
  keep_screenshot (window, "kit-5-bar");
  press_label (window, "Export…");
  keep_screenshot (top_window (), "kit-6-export");
  click (find_id (top_window (), "export_button"));
  wait_until (g_file_test (test_path ("ui/ui.theme.tres"), G_FILE_TEST_EXISTS));
  theme = test_read (test_path ("ui/ui.theme.tres"));
  assert_contains (theme, "Panel/styles/panel");
  assert_contains (theme, "Button/styles/pressed");
  assert_contains (theme, "ProgressBar/styles/fill");
  /* Opening the sheet takes three more, and so does showing all of it again. */
  g_assert_cmpint (count_clicks () - start + 6, <=, 30);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/widgets/make-and-edit", test_make_and_edit);
  g_test_add_func ("/widgets/rename", test_rename);
  g_test_add_func ("/widgets/grid-merge-and-join", test_grid_merge_and_join);
  g_test_add_func ("/widgets/offers-to-join", test_offers_to_join);
  g_test_add_func ("/widgets/sheet-to-theme", test_sheet_to_theme);
  return g_test_run ();
}
