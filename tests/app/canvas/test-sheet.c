/* Working on a sheet: seeing it, selecting on it and splitting its slices. */

#include "app/fixtures.h"
#include "doc/editing/edit.h"

static NfCanvas *
get_canvas (NfWindow *window)
{
  return nf_editor_get_canvas (nf_window_get_editor (window));
}

/* The frames of draw_sheet, but the last slice covers two of them. */
static NfWindow *
open_atlas (void)
{
  g_autoptr (NfImage) sheet = draw_sheet ();

  test_write_image ("ui.png", sheet);
  return driver_open (test_write (
    "ui.xml", "<TextureAtlas imagePath='ui.png'>"
              "<SubTexture name='a' x='2' y='2' width='20' height='16'/>"
              "<SubTexture name='b' x='26' y='2' width='20' height='16'/>"
              "<SubTexture name='c' x='50' y='2' width='20' height='16'/>"
              "<SubTexture name='d' x='2' y='22' width='20' height='16'/>"
              "<SubTexture name='pair' x='26' y='22' width='44' height='16'/></TextureAtlas>"));
}

static void
assert_selected (NfWindow *window, const char *names)
{
  g_autoptr (GString) selected = g_string_new (NULL);

  for (guint i = 0; i < count_slices (window); i++)
    if (nf_selection_contains (nf_document_get_selection (nf_window_get_document (window)),
                               slice_at (window, i)->id))
      g_string_append_printf (selected, "%s%s", selected->len > 0 ? " " : "",
                              slice_at (window, i)->name);
  g_assert_cmpstr (selected->str, ==, names);
}

static void
click_art (NfWindow *window, double x, double y, const char *click)
{
  const Spot spot = spot_on_art (window, x, y);

  xdo ("mousemove %d %d %s", spot.x, spot.y, click);
}

static gboolean
is_in_view (NfWindow *window, int x, int y)
{
  const NfRect shown =
    nf_viewport_to_widget (nf_canvas_get_viewport (get_canvas (window)), (NfRect){ x, y });

  return gtk_widget_contains (GTK_WIDGET (get_canvas (window)), shown.x, shown.y);
}

static void
test_opens_whole (void)
{
  NfWindow *window = open_atlas ();

  g_assert_false (nf_canvas_shows_guides (get_canvas (window)));
  g_assert_true (is_in_view (window, 2, 2) && is_in_view (window, 70, 38));
  keep_screenshot (window, "sheet");

  click_art (window, 60, 8, "click --repeat 2 --delay 20 1");
  assert_selected (window, "c");
  g_assert_true (nf_canvas_shows_guides (get_canvas (window)));
  g_assert_false (is_in_view (window, 2, 2));
  xdo ("key ctrl+Prior ctrl+Prior");
  g_assert_true (is_in_view (window, 2, 2) && is_in_view (window, 22, 18));

  press_label (window, "Whole Sheet");
  g_assert_true (is_in_view (window, 70, 38));
  xdo ("key z");
  g_assert_false (is_in_view (window, 70, 38));
}

static void
test_unsplit_has_no_guides (void)
{
  g_autoptr (NfImage) sheet = draw_sheet ();
  NfWindow *window = driver_open (test_write_image ("ui.png", sheet));

  wait_until (!nf_canvas_shows_guides (get_canvas (window)));
  driver_settle ();
  click_art (window, 12, 10, "click --repeat 2 --delay 20 1");
  g_assert_true (nf_canvas_shows_guides (get_canvas (window)));

  press_label (window, "Find Sprites");
  wait_until (count_slices (window) == 6);
  g_assert_false (nf_canvas_shows_guides (get_canvas (window)));
}

static void
test_names_show (void)
{
  NfWindow *window = open_atlas ();
  const Spot from = spot_on_art (window, 50, 10), to = spot_on_art (window, 70, 22);
  g_autoptr (NfImage) named = screenshot ();
  g_autoptr (NfImage) bare = NULL;
  int changed = 0;

  g_action_group_activate_action (G_ACTION_GROUP (window), "names", NULL);
  driver_settle ();
  bare = screenshot ();
  for (int y = from.y; y < to.y; y++)
    changed += memcmp (nf_image_at (named, from.x, y), nf_image_at (bare, from.x, y),
                       (to.x - from.x) * sizeof (NfColor)) != 0;
  g_assert_cmpint (changed, >, 5);
}

static void
test_clicks_select_in_every_mode (void)
{
  NfWindow *window = open_atlas ();

  for (const char *mode = "bpois"; *mode != '\0'; mode++)
    {
      xdo ("key %c ctrl+9", *mode);
      click_art (window, 36, 8, "click 1");
      assert_selected (window, "b");
      click_art (window, 12, 30, "keydown ctrl click 1 keyup ctrl");
      assert_selected (window, "b d");
      click_art (window, 36, 8, "keydown ctrl click 1 keyup ctrl");
      assert_selected (window, "d");

      /* From close up, a neighbour that is partly in view comes into it. */
      xdo ("key 0");
      click_art (window, 12, 15, "click 1");
      assert_selected (window, "a");
      g_assert_true (is_in_view (window, 2, 2));
    }
  g_assert_false (nf_document_can_undo (nf_window_get_document (window)));
}

static void
test_rubber_band (void)
{
  NfWindow *window = open_atlas ();

  drag_on_art (window, 40, 6, 56, 12);
  assert_selected (window, "b c");
  xdo ("key s keydown shift");
  drag_on_art (window, 6, 26, 12, 30);
  xdo ("keyup shift");
  assert_selected (window, "b c d");
  g_assert_false (nf_document_can_undo (nf_window_get_document (window)));
}

static void
test_split_with_a_stroke (void)
{
  NfWindow *window = open_atlas ();

  press_label (window, "Cut Sheet");
  press_label (window, "Split");
  drag_on_art (window, 47.2, 20, 48.6, 39);
  wait_until (!nf_window_get_options (window)->is_splitting);
  assert_selected (window, "pair pair-2");
  assert_ints (slice_at (window, 5)->settings.rect, 50, 22, 20, 16);
}

static void
test_split_by_keyboard (void)
{
  NfWindow *window = open_atlas ();

  xdo ("key x Escape Return");
  g_assert_cmpuint (count_slices (window), ==, 5);
  xdo ("key x Down Down Down Return");
  wait_until (!nf_window_get_options (window)->is_splitting);
  assert_ints (slice_at (window, 0)->settings.rect, 2, 2, 20, 10);
  assert_ints (slice_at (window, 1)->settings.rect, 2, 12, 20, 6);
}

static void
test_menu (void)
{
  NfWindow *window = open_atlas ();

  click_art (window, 36, 8, "click 3");
  assert_selected (window, "b");
  press_label (find_type (window, GTK_TYPE_POPOVER_MENU), "Delete");
  g_assert_cmpstr (slice_at (window, 1)->name, ==, "c");
  top_window ();
  xdo ("key shift+F10");
  press_label (find_type (window, GTK_TYPE_POPOVER_MENU), "Split");
  top_window ();
  xdo ("key Return");
  wait_until (!nf_window_get_options (window)->is_splitting);
  assert_selected (window, "c c-2");
}

static gboolean
press_key (NfWindow *window, guint key)
{
  g_autoptr (GListModel) controllers =
    gtk_widget_observe_controllers (GTK_WIDGET (get_canvas (window)));
  gboolean is_handled = FALSE;

  for (guint i = 0; !is_handled && i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_KEY (controller) &&
          gtk_event_controller_get_propagation_phase (controller) == GTK_PHASE_CAPTURE)
        g_signal_emit_by_name (controller, "key-pressed", key, 0, 0, &is_handled);
    }
  return is_handled;
}

/* The key is sent without running the main loop, so that an edit comes before the split is done. */
static void
test_split_runs_in_a_thread (void)
{
  NfWindow *window = open_atlas ();

  xdo ("key x");
  g_assert_true (press_key (window, GDK_KEY_Return));
  g_assert_cmpuint (count_slices (window), ==, 5);
  nf_edit_set_scale (nf_window_get_document (window), 3);
  wait_until (count_slices (window) == 6);
  g_assert_cmpfloat (slice_at (window, 1)->settings.scale, ==, 3);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/sheet/opens-whole", test_opens_whole);
  g_test_add_func ("/sheet/unsplit-has-no-guides", test_unsplit_has_no_guides);
  g_test_add_func ("/sheet/names-show", test_names_show);
  g_test_add_func ("/sheet/clicks-select-in-every-mode", test_clicks_select_in_every_mode);
  g_test_add_func ("/sheet/rubber-band", test_rubber_band);
  g_test_add_func ("/sheet/split-with-a-stroke", test_split_with_a_stroke);
  g_test_add_func ("/sheet/split-by-keyboard", test_split_by_keyboard);
  g_test_add_func ("/sheet/menu", test_menu);
  g_test_add_func ("/sheet/split-runs-in-a-thread", test_split_runs_in_a_thread);
  return g_test_run ();
}
