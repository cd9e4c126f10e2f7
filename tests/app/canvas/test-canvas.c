#include "app/fixtures.h"

static void
assert_border (NfWindow *window, int left, int top, int right, int bottom)
{
  const NfInsets border = current_settings (window).border;

  assert_ints (border, left, top, right, bottom);
}

static NfViewport
get_viewport (NfWindow *window)
{
  return nf_canvas_get_viewport (nf_editor_get_canvas (nf_window_get_editor (window)));
}

static void
hold_at (NfWindow *window, double x0, double y0, double x1, double y1)
{
  const Spot from = spot_on_art (window, x0, y0);
  const Spot to = spot_on_art (window, x1, y1);

  xdo ("mousemove %d %d mousedown 1 mousemove %d %d", from.x, from.y, to.x, to.y);
}

static void
test_crossing_and_limits (void)
{
  NfWindow *window = open_panel (NULL);

  drag_on_art (window, 6, 6, 3.2, 8.8);
  assert_border (window, 3, 9, 6, 6);
  drag_on_art (window, 3, 1, 31, 1);
  assert_border (window, 24, 9, 6, 6);

  /* Of two guides that lie on each other, the one that can follow does. */
  drag_on_art (window, 24, 1, 27, 1);
  assert_border (window, 24, 9, 3, 6);
  xdo ("key ctrl+z ctrl+z ctrl+z");
  assert_border (window, 6, 6, 6, 6);
  g_assert_false (is_modified (window));
  xdo ("key ctrl+shift+z");
  assert_border (window, 3, 9, 6, 6);
}

static void
test_live_then_cancelled (void)
{
  g_autoptr (NfImage) art = NULL;
  NfWindow *window = open_panel (&art);

  hold_at (window, 6, 12, 10, 12);
  assert_preview_shows (window, art, &(NfSlice){ nf_image_bounds (art), { 10, 6, 6, 6 } }, 1);
  xdo ("key Escape mousemove_relative 20 0 mouseup 1");
  assert_border (window, 6, 6, 6, 6);
  g_assert_false (nf_document_can_undo (nf_window_get_document (window)));
}

static void
test_undo_in_mid_drag (void)
{
  NfWindow *window = open_panel (NULL);

  hold_at (window, 6, 12, 10, 12);
  xdo ("key ctrl+z mousemove_relative 20 0 mouseup 1");
  assert_border (window, 6, 6, 6, 6);
}

static void
test_linked (void)
{
  NfWindow *window = open_panel (NULL);

  xdo ("keydown ctrl");
  drag_on_art (window, 6, 12, 9, 12);
  xdo ("keyup ctrl key l");
  assert_border (window, 9, 6, 9, 6);
  drag_on_art (window, 15, 18, 15, 22);
  assert_border (window, 9, 2, 9, 2);
}

static void
test_keyboard (void)
{
  NfWindow *window = open_panel (NULL);

  xdo ("key Tab Right Tab shift+Left Tab Up Tab Down");
  assert_border (window, 7, 5, 14, 5);
  xdo ("key ctrl+z");
  assert_border (window, 7, 5, 14, 6);
  xdo ("key Tab");
  g_assert_null (
    gtk_widget_get_ancestor (gtk_window_get_focus (GTK_WINDOW (window)), NF_TYPE_CANVAS));
}

static void
test_numbers_agree (void)
{
  NfWindow *window = open_panel (NULL);

  fill_in (find_spin (window, "Top border"), "9");
  fill_in (find_spin (window, "Top border"), "abc");
  assert_border (window, 6, 9, 6, 6);
  fill_in (find_spin (window, "Right border"), "500");
  g_assert_cmpstr (gtk_editable_get_text (find_spin (window, "Right border")), ==, "24");
  xdo ("key ctrl+z");
  g_assert_cmpstr (gtk_editable_get_text (find_spin (window, "Right border")), ==, "6");

  /* What is typed counts when saving, even without Return. */
  xdo ("key ctrl+a 2 ctrl+s");
  assert_contains (test_read (test_path ("panel.nine.json")), "\"right\": 2");
}

static void
test_padding (void)
{
  NfWindow *window = open_panel (NULL);
  NfSlice settings;

  click (find_id (window, "guides_menu_button"));
  press_label (find_type (window, GTK_TYPE_POPOVER_MENU), "Padding");
  top_window ();
  drag_on_art (window, 6, 12, 2, 12);
  keep_screenshot (window, "padding");
  settings = current_settings (window);
  g_assert_true (settings.has_padding);
  assert_ints (settings.padding, 2, 6, 6, 6);
  assert_border (window, 6, 6, 6, 6);
  click (find_type (find_id (window, "padding"), GTK_TYPE_BUTTON));
  g_assert_false (current_settings (window).has_padding);
}

static void
test_pins (void)
{
  NfWindow *window = open_panel (NULL);
  NfPins pins;
  Spot spot;

  xdo ("key i");
  drag_on_art (window, 12.3, 2, 16.7, 2);
  drag_on_art (window, 2, 10.3, 2, 12.7);
  keep_screenshot (window, "pins");
  drag_on_art (window, 14.5, 2, 16.5, 2);
  drag_on_art (window, 19, 2, 21, 2);
  pins = current_settings (window).pins;
  assert_ints (pins.x, 1, 14, 21);
  assert_ints (pins.y, 1, 10, 13);

  xdo ("key Delete");
  spot = spot_on_art (window, 2, 11.5);
  xdo ("mousemove %d %d click 3", spot.x, spot.y);
  pins = current_settings (window).pins;
  g_assert_cmpint (pins.x.count + pins.y.count, ==, 0);
  g_assert_cmpuint (count_slices (window), ==, 1);
}

static void
test_zoom_and_pan (void)
{
  g_autoptr (NfImage) art = NULL;
  NfWindow *window = open_panel (&art);
  const NfViewport fitted = get_viewport (window);
  const Spot pivot = spot_on_art (window, 20.5, 9.5);
  const NfColor color = *nf_image_at (art, 20, 9);
  g_autofree char *readout = g_strdup_printf ("#%02x%02x%02xff   20, 9", color.r, color.g, color.b);
  NfViewport before;

  xdo ("mousemove %d %d", pivot.x, pivot.y);
  g_assert_nonnull (find_label (window, readout));
  xdo ("click 4 click 4");
  g_assert_cmpfloat (get_viewport (window).zoom, >, fitted.zoom);
  g_assert_cmpint (ABS (spot_on_art (window, 20.5, 9.5).x - pivot.x), <=, 2);

  before = get_viewport (window);
  xdo ("mousedown 2 mousemove_relative 30 20 mouseup 2");
  g_assert_cmpint (get_viewport (window).x, ==, before.x + 30);

  /* Space pans even after a click has left the focus on a button. */
  press_label (window, "Preview");
  xdo ("mousemove %d %d keydown space mousedown 1 mousemove_relative 10 15 mouseup 1 keyup space",
       pivot.x, pivot.y);
  g_assert_cmpint (get_viewport (window).y, ==, before.y + 35);
  g_assert_false (is_modified (window));

  xdo ("key minus");
  g_assert_cmpfloat (get_viewport (window).zoom, <, before.zoom);
  xdo ("key 0");
  g_assert_cmpfloat (get_viewport (window).zoom, ==, fitted.zoom);
}

static void
test_lost_pin_is_mentioned (void)
{
  NfWindow *window = open_panel (NULL);

  g_action_group_activate_action (G_ACTION_GROUP (window), "add-pin",
                                  g_variant_new_string ("across"));
  fill_in (find_spin (window, "Left border"), "999");
  g_assert_cmpint (current_settings (window).pins.x.count, ==, 0);
  wait_until (find_label (window, "Removed 1 pin"));
}

static void
test_overhang (void)
{
  NfWindow *window = open_panel (NULL);

  xdo ("key o");
  drag_on_art (window, 0, 12, -2, 12);
  drag_on_art (window, 15, PANEL_HEIGHT, 15, PANEL_HEIGHT - 3);
  keep_screenshot (window, "overhang");
  assert_ints (slice_at (window, 0)->settings.outset, -2, 0, 0, 3);
  xdo ("key Up");
  drag_on_art (window, -2, 12, 1, 12);
  assert_ints (slice_at (window, 0)->settings.outset, 1, 0, 0, 4);
  assert_border (window, 6, 6, 6, 6);
}

/* How many pixels of the art have another colour on the screen, at their centres. */
static int
count_recoloured (NfWindow *window, const NfImage *art)
{
  g_autoptr (NfImage) screen = screenshot ();
  int count = 0;

  for (int y = 0; y < art->height; y++)
    for (int x = 0; x < art->width; x++)
      {
        const Spot spot = spot_on_art (window, x + 0.5, y + 0.5);

        count += memcmp (nf_image_at (screen, spot.x, spot.y), nf_image_at (art, x, y),
                         sizeof (NfColor)) != 0;
      }
  return count;
}

static void
test_true_colours (void)
{
  g_autoptr (NfImage) art = nf_image_new (20, 16, NULL);
  NfWindow *window;

  /* The borders cut through the frame, which is a finding. */
  draw_frame (art, nf_image_bounds (art), 5);
  test_write_image ("a.png", art);
  window = driver_open (test_write (
    "a.nine.json", "{ \"ninefold\": 1, \"slices\": [ { \"name\": \"a\", \"image\": \"a.png\", "
                   "\"border\": 1, \"padding\": 4, \"outset\": 2, "
                   "\"pins\": { \"x\": [[8, 12]] } } ] }"));
  wait_until (nf_checker_get_findings (nf_workspace_get_checker (nf_window_get_workspace (window)),
                                       slice_at (window, 0)->id) != NULL);
  for (const char *mode = "poisb"; *mode != '\0'; mode++)
    {
      xdo ("key %c", *mode);
      g_assert_cmpint (count_recoloured (window, art), ==, 0);
    }
  keep_screenshot (window, "finding");

  hold_at (window, 1, 8, 3, 8);
  keep_screenshot (window, "dragging");
  g_assert_cmpint (count_recoloured (window, art), >, 100);
  xdo ("mouseup 1");
  g_assert_cmpint (count_recoloured (window, art), ==, 0);
}

static void
test_background_fills_the_pane (void)
{
  NfWindow *window = open_panel (NULL);
  const Spot corner = spot_in (nf_editor_get_canvas (nf_window_get_editor (window)), 1, 1);
  g_autoptr (NfImage) screen = NULL;

  g_object_set (nf_window_get_options (window), "background", NF_BACKGROUND_COLOR,
                "background-color", &(GdkRGBA){ 1, 0, 1, 1 }, NULL);
  driver_settle ();
  screen = screenshot ();
  g_object_set (nf_window_get_options (window), "background", NF_BACKGROUND_CHECKS, NULL);
  g_assert_cmpmem (nf_image_at (screen, corner.x, corner.y), 4, "\xff\x00\xff\xff", 4);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/canvas/crossing-and-limits", test_crossing_and_limits);
  g_test_add_func ("/canvas/live-then-cancelled", test_live_then_cancelled);
  g_test_add_func ("/canvas/undo-in-mid-drag", test_undo_in_mid_drag);
  g_test_add_func ("/canvas/linked", test_linked);
  g_test_add_func ("/canvas/keyboard", test_keyboard);
  g_test_add_func ("/canvas/numbers-agree", test_numbers_agree);
  g_test_add_func ("/canvas/padding", test_padding);
  g_test_add_func ("/canvas/pins", test_pins);
  g_test_add_func ("/canvas/zoom-and-pan", test_zoom_and_pan);
  g_test_add_func ("/canvas/lost-pin-is-mentioned", test_lost_pin_is_mentioned);
  g_test_add_func ("/canvas/overhang", test_overhang);
  g_test_add_func ("/canvas/true-colours", test_true_colours);
  g_test_add_func ("/canvas/background-fills-the-pane", test_background_fills_the_pane);
  return g_test_run ();
}
