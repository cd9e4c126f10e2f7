/* The window as keyboard and screen-reader users meet it, and as right-to-left readers do. */

#include "app/atspi.h"
#include "app/dialogs/export-dialog.h"
#include "app/fixtures.h"

#define MOST_TAB_STOPS 100

static GDBusConnection *bus;

static GtkWidget *
get_focus (gpointer window)
{
  return gtk_window_get_focus (window);
}

/* GTK names a widget after its type when it has no label. */
static void
assert_controls_are_named (void)
{
  static const char *const roles[] = { "button",   "checkbox",    "list item", "search box",
                                       "slider",   "spin button", "switch",    "table cell",
                                       "text box", NULL };
  const GArray *tree;
  guint count = 0;

  top_window ();
  tree = atspi_read_tree (bus);
  for (guint i = 0; i < tree->len; i++)
    {
      const Accessible *accessible = &g_array_index (tree, Accessible, i);

      if (!accessible->is_focusable || !g_strv_contains (roles, accessible->role))
        continue;
      if (*accessible->name == '\0' || g_type_from_name (accessible->name) != 0)
        g_error ("the %s after “%s” has no name", accessible->role, accessible[-1].name);
      count++;
    }
  g_assert_cmpuint (count, >, 3);
}

static void
test_names (void)
{
  static const char *const dialogs[] = { "export", "pack", "sprites", "cells", "help" };
  NfWindow *window = driver_open (NULL);

  assert_controls_are_named ();
  press_label (window, "Try a Sample");
  press_label (window, "Screen");
  xdo ("key i s");
  g_action_group_activate_action (G_ACTION_GROUP (window), "add-pin",
                                  g_variant_new_string ("across"));
  xdo ("key o");
  assert_controls_are_named ();
  open_preview_options (window);
  assert_controls_are_named ();
  close_popover ();
  atspi_find (atspi_read_tree (bus), "list item", "button-hover");

  for (gsize i = 0; i < G_N_ELEMENTS (dialogs); i++)
    {
      g_action_group_activate_action (G_ACTION_GROUP (window), dialogs[i], NULL);
      assert_controls_are_named ();
      xdo ("key Escape");
      g_assert_true (top_window () == GTK_WINDOW (window));
    }
}

static void
test_guides_have_values (void)
{
  NfWindow *window = open_panel (NULL);
  const Accessible *left = atspi_find (atspi_read_tree (bus), "slider", "Left border");

  g_assert_cmpfloat (atspi_get_value (bus, left), ==, 6);
  drag_on_art (window, 6, 12, 9, 12);
  g_assert_cmpfloat (atspi_get_value (bus, left), ==, 9);

  atspi_set_value (bus, left, 4);
  g_assert_cmpint (current_settings (window).border.left, ==, 4);
  atspi_set_value (bus, left, PANEL_WIDTH);
  g_assert_cmpfloat (atspi_get_value (bus, left), ==, PANEL_WIDTH - 6);

  xdo ("key p");
  g_assert_cmpfloat (
    atspi_get_value (bus, atspi_find (atspi_read_tree (bus), "slider", "Bottom padding")), ==, 6);
}

static void
tab_to (gpointer window, const char *label)
{
  for (int i = 0; get_focus (window) == NULL || find_label (get_focus (window), label) == NULL; i++)
    {
      g_assert_cmpint (i, <, MOST_TAB_STOPS);
      xdo ("key Tab");
    }
}

static void
test_whole_job_by_keyboard (void)
{
  g_autoptr (NfImage) art = test_noise (PANEL_WIDTH, PANEL_HEIGHT, 1);
  NfWindow *window = driver_open (NULL);
  NfInsets border;

  xdo ("mousemove 0 899 key ctrl+o");
  choose_file (test_write_image ("panel.png", art));
  top_window ();
  border = current_settings (window).border;
  xdo ("key Tab Left 3");
  tab_to (window, "Tile");
  xdo ("key space");
  tab_to (window, "Use 3×");
  xdo ("key space ctrl+e");
  g_assert_true (NF_IS_EXPORT_DIALOG (top_window ()));
  xdo ("key Return");

  wait_until (g_file_test (test_path ("export/panel.h"), G_FILE_TEST_EXISTS));
  g_assert_cmpint (current_settings (window).border.left, ==, border.left - 1);
  assert_contains (test_read (test_path ("export/panel.h")), "NF_TILE");
  assert_contains (test_read (test_path ("export/panel.h")), "/* scale   */ 3,");
}

static void
test_tab_passes_the_list (void)
{
  NfWindow *window = driver_open (test_source_path ("data/sample/sample.nine.json"));
  GtkWidget *list =
    find_type (nf_editor_get_list (nf_window_get_editor (window)), GTK_TYPE_LIST_VIEW);

  xdo ("key ctrl+f");
  tab_to (window, "frame");
  xdo ("key Down");
  g_assert_cmpint (current_settings (window).filter, ==, NF_LINEAR_CENTER);
  xdo ("key Tab");
  g_assert_false (gtk_widget_is_ancestor (get_focus (window), list));
  xdo ("key shift+Tab");
  g_assert_true (gtk_widget_is_ancestor (get_focus (window), list));
  xdo ("key shift+Tab");
  g_assert_false (gtk_widget_is_ancestor (get_focus (window), list));
}

static void
test_right_to_left (void)
{
  g_autoptr (NfImage) art = NULL;
  NfWindow *window;
  NfEditor *editor;
  NfSlice settings;

  gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
  window = open_panel (&art);
  /* GTK 4.22 hangs it from its right corner, and no window manager brings it on screen. */
  xdo ("search --onlyvisible --name ^panel windowmove 0 0");
  editor = nf_window_get_editor (window);
  g_assert_cmpint (spot_in (nf_editor_get_picture_view (editor), 0, 0).x, <,
                   spot_in (nf_editor_get_canvas (editor), 0, 0).x);
  g_assert_cmpint (spot_in (find_spin (window, "Left border"), 0, 0).x, <,
                   spot_in (find_spin (window, "Right border"), 0, 0).x);

  drag_on_art (window, 6, 12, 9, 12);
  xdo ("key Right");
  settings = current_settings (window);
  assert_ints (settings.border, 10, 6, 6, 6);
  assert_preview_shows (window, art, &settings, 1);
  keep_screenshot (window, "right-to-left");
  gtk_widget_set_default_direction (GTK_TEXT_DIR_LTR);
}

int
main (int argc, char **argv)
{
  bus = driver_init_accessible (&argc, &argv);
  g_test_add_func ("/access/names", test_names);
  g_test_add_func ("/access/guides-have-values", test_guides_have_values);
  g_test_add_func ("/access/whole-job-by-keyboard", test_whole_job_by_keyboard);
  g_test_add_func ("/access/tab-passes-the-list", test_tab_passes_the_list);
  g_test_add_func ("/access/right-to-left", test_right_to_left);
  return g_test_run ();
}
