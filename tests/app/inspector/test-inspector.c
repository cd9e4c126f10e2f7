#include "app/fixtures.h"
#include "doc/editing/edit.h"

static GtkWidget *
find_piece (NfWindow *window, NfPiece piece)
{
  return gtk_grid_get_child_at (find_type (find_id (window, "pieces"), GTK_TYPE_GRID),
                                (int) piece % 3, (int) piece / 3);
}

/* Chooses an item of a piece's menu, or of the `submenu` in it. */
static void
choose (NfWindow *window, NfPiece piece, const char *submenu, const char *item)
{
  click (find_piece (window, piece));
  if (submenu != NULL)
    press_label (find_type (window, GTK_TYPE_POPOVER_MENU), submenu);
  press_label (find_type (window, GTK_TYPE_POPOVER_MENU), item);
  top_window ();
}

static void
test_pieces (void)
{
  g_autoptr (NfImage) art = NULL;
  NfWindow *window = open_panel (&art);
  NfSlice wanted = current_settings (window);

  choose (window, NF_TOP, NULL, "Mirror");
  choose (window, NF_TOP, "Tiles Start From", "Right");
  choose (window, NF_BOTTOM_LEFT, NULL, "Hide This Piece");
  wanted.fill.top = NF_MIRROR;
  wanted.anchor.x = NF_END;
  wanted.hide = NF_HIDE (NF_BOTTOM_LEFT);
  g_assert_cmpint (current_settings (window).hide, ==, wanted.hide);
  assert_preview_shows (window, art, &wanted,
                        (int) nf_workspace_get_scale (nf_window_get_workspace (window)));
  g_assert_cmpstr (gtk_widget_get_tooltip_text (find_piece (window, NF_TOP)), ==,
                   "Top edge: Mirror");

  /* The centre's fill is its own too, though the file keeps it as that of the axis. */
  choose (window, NF_MIDDLE, NULL, "Tile");
  wanted = current_settings (window);
  g_assert_cmpint (nf_fill_x (&wanted, NF_MIDDLE), ==, NF_TILE);
  g_assert_cmpint (nf_fill_y (&wanted, NF_MIDDLE), ==, NF_STRETCH);
  g_assert_cmpint (nf_fill_x (&wanted, NF_BOTTOM), ==, NF_STRETCH);

  choose (window, NF_TOP_LEFT, "When Too Small", "Shrink the Borders");
  choose (window, NF_MIDDLE, "When Enlarged", "Smooth");
  g_assert_cmpint (current_settings (window).undersize, ==, NF_SHRINK);
  g_assert_cmpint (current_settings (window).filter, ==, NF_LINEAR);
  keep_screenshot (window, "pieces");
}

static void
test_pieces_by_keyboard (void)
{
  NfWindow *window = open_panel (NULL);

  gtk_widget_grab_focus (find_piece (window, NF_TOP_LEFT));
  /* A menu that opened under the pointer would focus the item there. */
  xdo ("mousemove 0 0 key Down space");
  find_type (window, GTK_TYPE_POPOVER_MENU);
  xdo ("key Down Return");
  g_assert_cmpint (current_settings (window).fill.left, ==, NF_TILE);
  g_assert_true (gtk_widget_is_focus (find_piece (window, NF_LEFT)));
  top_window ();
  xdo ("key Tab");
  g_assert_nonnull (find_label (gtk_window_get_focus (GTK_WINDOW (window)), "Stretch"));
}

static void
test_fields_show_when_set (void)
{
  NfWindow *window = open_panel (NULL);
  GtkWidget *overhang = find_id (window, "overhang");

  g_assert_null (find_label (find_id (window, "padding"), "Left"));
  g_assert_null (find_label (overhang, "Left"));
  click (find_type (overhang, GTK_TYPE_BUTTON));
  g_assert_cmpint (nf_window_get_options (window)->mode, ==, NF_MODE_OUTSET);
  g_assert_false (is_modified (window));
  fill_in (find_spin (window, "Top overhang"), "-2");
  gtk_widget_grab_focus (find_spin (window, "Bottom overhang"));
  xdo ("key Up Up Up");
  assert_ints (slice_at (window, 0)->settings.outset, 0, -2, 0, 3);

  click (find_type (overhang, GTK_TYPE_BUTTON));
  assert_ints (slice_at (window, 0)->settings.outset, 0, 0, 0, 0);
  g_assert_null (find_label (overhang, "Left"));
  xdo ("key ctrl+z");
  g_assert_nonnull (find_label (overhang, "Left"));
}

static void
test_export_scale (void)
{
  NfWindow *window = open_panel (NULL);
  GtkEditable *field = find_spin (window, "Export Scale");

  nf_edit_set_scale (nf_window_get_document (window), 0.75f);
  g_assert_cmpstr (gtk_editable_get_text (field), ==, "0.75×");
  fill_in (field, "none");
  g_assert_cmpfloat (current_settings (window).scale, ==, 0.75);
  fill_in (field, "0.5");
  g_assert_cmpfloat (current_settings (window).scale, ==, 0.5);
  xdo ("key Up Up");
  g_assert_cmpfloat (current_settings (window).scale, ==, 2);
}

static void
test_icon_gives_borders_back (void)
{
  NfWindow *window = open_panel (NULL);

  press_label (window, "Tile");
  press_label (window, "Icon, never sliced");
  g_assert_true (slice_at (window, 0)->plain);
  assert_ints (slice_at (window, 0)->settings.border, 0, 0, 0, 0);
  g_assert_null (find_label (window, "Detect"));
  press_label (window, "Icon, never sliced");
  wait_until (!slice_at (window, 0)->plain);
  assert_ints (slice_at (window, 0)->settings.border, 6, 6, 6, 6);
  g_assert_cmpint (current_settings (window).fill.x, ==, NF_TILE);
}

static void
test_saved_icon_is_detected (void)
{
  g_autoptr (NfImage) art = nf_image_new (20, 16, NULL);
  NfWindow *window;

  draw_frame (art, nf_image_bounds (art), 0);
  test_write_image ("a.png", art);
  window =
    driver_open (test_write ("a.nine.json", "{ \"ninefold\": 1, \"slices\": [ { \"name\": \"a\", "
                                            "\"image\": \"a.png\", \"plain\": true } ] }"));
  press_label (window, "Icon, never sliced");
  wait_until (!slice_at (window, 0)->plain);
  assert_ints (slice_at (window, 0)->settings.border, 3, 3, 3, 3);
}

static void
test_mixed_icons (void)
{
  g_autoptr (NfImage) art = nf_image_new (20, 16, NULL);
  GtkCheckButton *tick;
  NfWindow *window;

  draw_frame (art, nf_image_bounds (art), 0);
  test_write_image ("a.png", art);
  window = driver_open (
    test_write ("a.nine.json", "{ \"ninefold\": 1, \"slices\": [ "
                               "{ \"name\": \"a\", \"image\": \"a.png\", \"plain\": true }, "
                               "{ \"name\": \"b\", \"image\": \"a.png\", \"border\": 5 } ] }"));
  tick = find_id (find_type (window, NF_TYPE_INSPECTOR), "is_icon");
  xdo ("key ctrl+a");
  g_assert_true (gtk_check_button_get_inconsistent (tick));
  click (tick);
  g_assert_true (slice_at (window, 0)->plain && slice_at (window, 1)->plain);
  g_assert_true (gtk_check_button_get_active (tick) && !gtk_check_button_get_inconsistent (tick));
  click (tick);
  assert_ints (slice_at (window, 0)->settings.border, 3, 3, 3, 3);
  assert_ints (slice_at (window, 1)->settings.border, 5, 5, 5, 5);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/inspector/pieces", test_pieces);
  g_test_add_func ("/inspector/pieces-by-keyboard", test_pieces_by_keyboard);
  g_test_add_func ("/inspector/fields-show-when-set", test_fields_show_when_set);
  g_test_add_func ("/inspector/export-scale", test_export_scale);
  g_test_add_func ("/inspector/icon-gives-borders-back", test_icon_gives_borders_back);
  g_test_add_func ("/inspector/saved-icon-is-detected", test_saved_icon_is_detected);
  g_test_add_func ("/inspector/mixed-icons", test_mixed_icons);
  return g_test_run ();
}
