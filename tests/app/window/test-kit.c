/* Sheets, many slices, findings and live art. */

#include <glib/gstdio.h>

#include "app/fixtures.h"
#include "doc/base/error.h"
#include "doc/editing/edit.h"

static NfWindow *
open_sheet (void)
{
  g_autoptr (NfImage) sheet = draw_sheet ();

  return driver_open (test_write_image ("ui.png", sheet));
}

static NfWindow *
open_kit (void)
{
  NfWindow *window = open_sheet ();

  press_label (window, "Find Sprites");
  wait_until (count_slices (window) == 6);
  wait_until (find_text (window, "looks like a sheet") == NULL);
  g_assert_true (NF_IS_CANVAS (gtk_window_get_focus (GTK_WINDOW (window))));
  return window;
}

static void
test_sheet_to_export (void)
{
  NfWindow *window = open_kit ();

  assert_ints (slice_at (window, 4)->settings.rect, 26, 22, 20, 16);
  assert_ints (slice_at (window, 4)->settings.border, 3, 3, 3, 3);
  g_assert_cmpint (nf_window_get_options (window)->view, ==, NF_VIEW_SCREEN);

  xdo ("key ctrl+e");
  top_window ();
  xdo ("key Return");
  wait_until (g_file_test (test_path ("export/ui.h"), G_FILE_TEST_EXISTS));
  assert_contains (test_read (test_path ("export/ui.h")), "UI_SLICE_UI_6");
}

static void
test_grid_keeps_slices (void)
{
  NfWindow *window = open_kit ();
  GtkWindow *dialog;

  xdo ("key F2");
  type_text ("button");
  choose_row (window, "ui-2");
  xdo ("key Delete");
  g_assert_cmpuint (count_slices (window), ==, 5);

  g_action_group_activate_action (G_ACTION_GROUP (window), "cells", NULL);
  dialog = top_window ();
  wait_until (gtk_spin_button_get_value_as_int (find_id (dialog, "spacing")) == 4);
  wait_until (find_label (dialog, "1 new sprite"));
  fill_in (find_id (dialog, "margin"), "200");
  wait_until (find_label (dialog, "0 new sprites"));
  fill_in (find_id (dialog, "margin"), "2");
  wait_until (find_label (dialog, "1 new sprite"));
  keep_screenshot (dialog, "grid");
  press_label (dialog, "Add Slices");
  wait_until (count_slices (window) == 6);
  g_assert_cmpstr (slice_at (window, 0)->name, ==, "button");
  assert_ints (slice_at (window, 5)->settings.rect, 26, 2, 20, 16);
}

static void
test_companion_is_suggested (void)
{
  NfWindow *window;

  test_write (
    "ui.xml",
    "<TextureAtlas imagePath='wrong.png'><SubTexture name='a.png' x='2' y='2' width='20' height='16'/>"
    "<SubTexture name='b.png' x='26' y='2' width='20' height='16'/></TextureAtlas>");
  window = open_sheet ();
  wait_until (find_text (window, "ui.xml"));
  keep_screenshot (window, "suggestion");
  press_label (window, "Open That File");
  wait_until (count_slices (window) == 2);
  g_assert_cmpstr (slice_at (window, 1)->name, ==, "b");
}

static void
test_folder_opens_as_a_kit (void)
{
  NfWindow *window;

  for (int i = 0; i < 5; i++)
    {
      g_autoptr (NfImage) panel = nf_image_new (20, 16, NULL);
      g_autofree char *name = g_strdup_printf ("panels/%d.png", i);

      draw_frame (panel, nf_image_bounds (panel), i);
      test_write_image (name, panel);
    }
  window = driver_open (test_path ("panels"));
  g_assert_cmpuint (count_slices (window), ==, 5);
  g_assert_cmpint (nf_window_get_options (window)->view, ==, NF_VIEW_SCREEN);
  assert_ints (slice_at (window, 4)->settings.border, 3, 3, 3, 3);
}

static void
test_rectangles (void)
{
  NfWindow *window = open_sheet ();

  wait_until (find_text (window, "looks like a sheet"));
  xdo ("key s");
  drag_on_art (window, 2.4, 2.4, 21.6, 17.6);
  g_assert_cmpuint (count_slices (window), ==, 1);
  assert_ints (slice_at (window, 0)->settings.rect, 2, 2, 20, 16);
  assert_ints (slice_at (window, 0)->settings.border, 3, 3, 3, 3);
  wait_until (find_text (window, "looks like a sheet") == NULL);
  driver_settle ();

  drag_on_art (window, 50.4, 22.4, 69.6, 37.6);
  drag_on_art (window, 60, 30, 36, 30);
  drag_on_art (window, 46, 38, 44, 36);
  keep_screenshot (window, "rectangles");
  assert_ints (slice_at (window, 1)->settings.rect, 26, 22, 18, 14);
  assert_ints (slice_at (window, 1)->settings.border, 3, 3, 3, 3);

  click_at (spot_on_art (window, 12, 10));
  g_assert_cmpint (current_settings (window).rect.x, ==, 2);
  xdo ("key ctrl+z ctrl+z ctrl+z");
  g_assert_cmpuint (count_slices (window), ==, 1);
}

static void
test_many_at_once (void)
{
  NfWindow *window = open_kit ();

  choose_row (window, "ui-2");
  xdo ("keydown shift");
  choose_row (window, "ui-4");
  xdo ("keyup shift");
  g_assert_nonnull (find_label (window, "Editing 3 slices"));
  fill_in (find_spin (window, "Left border"), "5");
  for (guint i = 0; i < 6; i++)
    g_assert_cmpint (slice_at (window, i)->settings.border.left, ==, i >= 1 && i <= 3 ? 5 : 3);

  xdo ("key ctrl+shift+c");
  choose_row (window, "ui-6");
  xdo ("key ctrl+shift+v ctrl+d");
  g_assert_cmpstr (slice_at (window, 6)->name, ==, "ui-6-2");
  g_assert_cmpint (slice_at (window, 6)->settings.border.left, ==, 5);

  xdo ("key ctrl+a d");
  for (guint i = 0; i < 7; i++)
    g_assert_cmpint (slice_at (window, i)->settings.border.left, ==, 3);
  xdo ("key ctrl+z");
  g_assert_cmpint (slice_at (window, 1)->settings.border.left +
                     slice_at (window, 6)->settings.border.left,
                   ==, 10);
}

static void
test_numbers_that_differ (void)
{
  NfWindow *window = open_kit ();
  GtkSpinButton *left = find_spin (window, "Left border");

  fill_in (left, "7");
  click_at (spot_on_art (window, 0, 0));
  xdo ("key ctrl+a");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (left)), ==, "–");
  click (left);
  xdo ("key Up");
  g_assert_cmpint (slice_at (window, 0)->settings.border.left, ==, 8);
  g_assert_cmpint (slice_at (window, 5)->settings.border.left, ==, 4);
  fill_in (left, "8");
  g_assert_cmpint (slice_at (window, 5)->settings.border.left, ==, 8);
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (left)), ==, "8");
}

static void
test_names_stay_unique (void)
{
  NfWindow *window = open_kit ();

  xdo ("key F2");
  type_text ("ui-3");
  xdo ("key Return");
  g_assert_nonnull (find_text (window, "Another slice is called"));
  g_assert_cmpstr (slice_at (window, 0)->name, ==, "ui-1");
}

static void
test_finding_is_fixed (void)
{
  NfWindow *window = open_kit ();

  choose_row (window, "ui-2");
  drag_on_art (window, 29, 10, 27, 10);
  wait_until (find_label (window, "Move Guides"));
  keep_screenshot (window, "finding");
  press_label (window, "Move Guides");
  g_assert_cmpint (current_settings (window).border.left, ==, 3);
  wait_until (find_label (window, "Move Guides") == NULL);
}

static void
test_twenty_thousand (void)
{
  g_autoptr (NfImage) sheet = draw_sheet ();
  g_autoptr (GString) text = g_string_new ("{ \"ninefold\": 1, \"slices\": [");
  NfWindow *window;

  for (int i = 0; i < NF_MAX_SLICES; i++)
    g_string_append_printf (text,
                            "%s{ \"name\": \"Slice %d\", \"image\": \"ui.png\", \"border\": 3, "
                            "\"rect\": { \"x\": 2, \"y\": 2, \"w\": 20, \"h\": 16 } }",
                            i > 0 ? "," : "", i);
  test_write_image ("ui.png", sheet);
  window = driver_open (test_write ("ui.nine.json", g_string_append (text, "] }")->str));

  xdo ("key ctrl+d");
  g_assert_nonnull (find_text (window, "limit of 20000"));
  xdo ("key ctrl+f");
  type_text ("slice 1999");
  choose_row (window, "Slice 19995");
  xdo ("key ctrl+a");
  g_assert_nonnull (find_label (window, "Editing 11 slices"));
}

static void
test_art_is_followed (void)
{
  g_autoptr (NfImage) redrawn = test_noise (PANEL_WIDTH, PANEL_HEIGHT, 9);
  g_autoptr (NfImage) tiny = test_noise (8, 8, 9);
  NfWindow *window = open_panel (NULL);
  const NfSlice edited = { nf_image_bounds (redrawn), { 7, 6, 6, 6 } };

  xdo ("key Tab Right");
  test_write_image ("panel.png", redrawn);
  assert_preview_shows (window, redrawn, &edited,
                        (int) nf_workspace_get_scale (nf_window_get_workspace (window)));

  test_write_image ("panel.png", tiny);
  wait_until (find_label (window, "Fit to Image"));
  keep_screenshot (window, "too-small");
  g_remove (test_path ("panel.png"));
  wait_until (find_label (window, "Image Missing"));
  keep_screenshot (window, "missing");
  xdo ("key ctrl+s");
  assert_contains (test_read (test_path ("panel.nine.json")), "\"left\": 7");

  press_label (window, "Locate Image…");
  choose_file (test_write_image ("moved/panel.png", redrawn));
  top_window ();
  assert_preview_shows (window, redrawn, &edited,
                        (int) nf_workspace_get_scale (nf_window_get_workspace (window)));
  xdo ("key ctrl+z ctrl+z");
  g_assert_cmpint (current_settings (window).border.left, ==, 6);
}

static void
test_drawing_spares_a_finished_slice (void)
{
  NfWindow *window = open_panel (NULL);

  xdo ("key s");
  drag_on_art (window, 8.4, 8.4, 19.6, 17.6);
  g_assert_cmpuint (count_slices (window), ==, 2);
  assert_ints (slice_at (window, 0)->settings.border, 6, 6, 6, 6);
  assert_ints (slice_at (window, 1)->settings.rect, 8, 8, 12, 10);
}

static void
test_icon_gets_no_borders (void)
{
  g_autoptr (NfImage) art = test_close_call ();
  NfWindow *window = driver_open (test_write_image ("icon.png", art));

  press_label (window, "No Borders");
  assert_ints (slice_at (window, 0)->settings.border, 0, 0, 0, 0);
  wait_until (find_text (window, "a guess") == NULL);
}

/* The controls follow the current slice, and must not pass its values on to the others. */
static void
test_selecting_edits_nothing (void)
{
  NfWindow *window = driver_open (test_source_path ("data/sample/sample.nine.json"));
  NfDocument *document = nf_window_get_document (window);

  for (const char *mode = "iosb"; *mode != '\0'; mode++)
    {
      gtk_widget_activate_action (GTK_WIDGET (window), "win.focus-canvas", NULL);
      xdo ("key %c ctrl+a", *mode);
      for (guint i = 0; i < 2 * count_slices (window); i++)
        nf_document_toggle_selected (document, slice_at (window, i / 2)->id);
      driver_settle ();
      g_assert_cmpuint (nf_selection_count (nf_document_get_selection (document)), ==,
                        count_slices (window));
      g_assert_false (nf_document_can_undo (document));
    }
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/kit/sheet-to-export", test_sheet_to_export);
  g_test_add_func ("/kit/grid-keeps-slices", test_grid_keeps_slices);
  g_test_add_func ("/kit/companion-is-suggested", test_companion_is_suggested);
  g_test_add_func ("/kit/folder-opens-as-a-kit", test_folder_opens_as_a_kit);
  g_test_add_func ("/kit/rectangles", test_rectangles);
  g_test_add_func ("/kit/many-at-once", test_many_at_once);
  g_test_add_func ("/kit/numbers-that-differ", test_numbers_that_differ);
  g_test_add_func ("/kit/names-stay-unique", test_names_stay_unique);
  g_test_add_func ("/kit/finding-is-fixed", test_finding_is_fixed);
  g_test_add_func ("/kit/twenty-thousand", test_twenty_thousand);
  g_test_add_func ("/kit/art-is-followed", test_art_is_followed);
  g_test_add_func ("/kit/drawing-spares-a-finished-slice", test_drawing_spares_a_finished_slice);
  g_test_add_func ("/kit/icon-gets-no-borders", test_icon_gets_no_borders);
  g_test_add_func ("/kit/selecting-edits-nothing", test_selecting_edits_nothing);
  return g_test_run ();
}
