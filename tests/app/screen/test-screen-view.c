#include "app/fixtures.h"
#include "app/screen/screen-view.h"
#include "doc/base/path.h"

static NfTypesetter *
get_typesetter (NfWindow *window)
{
  return nf_workspace_get_typesetter (nf_window_get_workspace (window));
}

static void
copy_from_sample (const char *name)
{
  g_autofree char *path = g_build_filename (test_source_path ("data/sample"), name, NULL);
  g_autoptr (GBytes) bytes = nf_path_read (path, 1, NULL);

  test_write_bytes (name, bytes);
}

static NfWindow *
open_screen (void)
{
  NfWindow *window;

  copy_from_sample ("sample.png");
  copy_from_sample ("sample.ttf");
  copy_from_sample ("sample.nine.json");
  window = driver_open (test_path ("sample.nine.json"));
  press_label (window, "Screen");
  wait_until (!nf_typesetter_is_busy (get_typesetter (window)));
  driver_settle ();
  return window;
}

static NfScreenView *
get_view (NfWindow *window)
{
  return find_type (window, NF_TYPE_SCREEN_VIEW);
}

static NfScreen *
get_screen (NfWindow *window)
{
  return nf_screen_view_get_screen (get_view (window));
}

static const NfItem *
find_item (NfWindow *window, const char *label)
{
  const NfItems *layout = &get_screen (window)->copies[0].layout;

  for (guint i = 0; i < layout->items->len; i++)
    if (nf_items_at (layout, i)->art != NULL &&
        g_strcmp0 (nf_items_at (layout, i)->label, label) == 0)
      return nf_items_at (layout, i);
  g_error ("nothing says “%s”", label);
}

static NfWidgetState
state_of (NfWindow *window, const char *label)
{
  const NfItem *item = find_item (window, label);

  return nf_interaction_get_state (&get_screen (window)->input, item);
}

static Spot
spot_on (NfWindow *window, const char *label)
{
  const NfRect rect = find_item (window, label)->rect;
  const NfScreenCopy *copy = &get_screen (window)->copies[0];
  const NfRect shown = nf_viewport_to_widget (nf_picture_view_get_viewport (get_view (window)),
                                              nf_rect_scale (rect, copy->scale, copy->cell));

  return spot_in (get_view (window), shown.x + shown.w / 2., shown.y + shown.h / 2.);
}

static NfImage *
render (NfWindow *window)
{
  g_autoptr (NfPicture) picture = nf_picture_view_take_picture (get_view (window));

  return nf_picture_render (picture, NULL);
}

/* The display shows the screen as it is now, which differs from `*last`, and replaces that. */
static void
assert_changed (NfWindow *window, NfImage **last)
{
  g_autoptr (NfImage) before = *last;
  const NfRect extent = nf_picture_view_get_extent (get_view (window));

  *last = render (window);
  g_assert_false (nf_image_equal (before, *last));
  wait_until (is_on_screen (*last, spot_in (get_view (window), extent.x, extent.y), 1));
}

static NfImage *
render_text (NfWindow *window, const char *text)
{
  const NfLettering lettering = nf_typesetter_get_lettering (get_typesetter (window));

  return lettering.render (lettering.data, text, 30, 0);
}

static int
get_line_height (NfWindow *window)
{
  g_autoptr (NfImage) text = render_text (window, "Start");

  return text->height;
}

static void
test_pointer (void)
{
  NfWindow *window = open_screen ();
  g_autoptr (NfImage) last = render (window);
  const Spot button = spot_on (window, "Start"), slider = spot_on (window, "Music");

  xdo ("mousemove %d %d", button.x, button.y);
  assert_changed (window, &last);
  xdo ("mousedown 1");
  g_assert_true (state_of (window, "Start").pressed);
  assert_changed (window, &last);
  xdo ("mouseup 1");
  g_assert_true (state_of (window, "Start").focused);

  drag (slider, (Spot){ slider.x - 200, slider.y + 20 });
  g_assert_cmpfloat (state_of (window, "Music").value, ==, 0);
  click_at (spot_on (window, "Gear"));
  g_assert_true (state_of (window, "Gear").selected);
  assert_changed (window, &last);

  gtk_range_set_value (find_id (window, "bar_level"), 100);
  g_assert_cmpfloat (state_of (window, "Mana").value, ==, 1);
  assert_changed (window, &last);
  click (find_id (window, "disabled"));
  g_assert_true (state_of (window, "Start").disabled);
  assert_changed (window, &last);
  g_assert_false (is_modified (window));
}

static void
test_double_click (void)
{
  NfWindow *window = open_screen ();
  static const char *const cases[][2] = { { "Back", "danger" }, { "New Game", "banner" } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const Spot spot = spot_on (window, cases[i][0]);
      g_auto (NfResolved) current = { 0 };

      xdo ("sleep 0.5"); /* or GTK would count on from the last click */
      xdo ("mousemove %d %d click --repeat 2 --delay 20 1", spot.x, spot.y);
      current = nf_document_resolve_current (nf_window_get_document (window));
      g_assert_cmpstr (current.slice->name, ==, cases[i][1]);
    }
}

static void
test_keyboard (void)
{
  NfWindow *window = open_screen ();
  g_auto (NfResolved) current = { 0 };

  gtk_widget_grab_focus (find_id (find_type (window, NF_TYPE_PREVIEW_PANE), "options"));
  xdo ("key Tab Tab space");
  g_assert_true (state_of (window, "Gear").selected);
  xdo ("key Tab Tab Tab Tab Right Right");
  g_assert_cmpfloat_with_epsilon (state_of (window, "Music").value, 0.7, 0.001);
  xdo ("key Down Down Return");
  current = nf_document_resolve_current (nf_window_get_document (window));
  g_assert_cmpstr (current.slice->name, ==, "button");
  xdo ("key Tab Tab");
  g_assert_false (gtk_widget_has_focus (GTK_WIDGET (get_view (window))));
  g_assert_null (nf_interaction_get_focus (&get_screen (window)->input));
}

static void
test_follows_a_guide (void)
{
  NfWindow *window = open_screen ();
  g_autoptr (NfImage) last = render (window);
  const Spot guide = spot_on_art (window, 2 + 9, 23);

  xdo ("mousemove %d %d mousedown 1", guide.x, guide.y);
  for (int border = 7; border >= 5; border -= 2)
    {
      const Spot spot = spot_on_art (window, 2 + border, 23);

      xdo ("mousemove %d %d", spot.x, spot.y);
      assert_changed (window, &last);
    }
  xdo ("mouseup 1");
}

static void
test_resolution_and_screenshot (void)
{
  NfWindow *window = open_screen ();
  g_autoptr (NfImage) game = test_noise (320, 180, 4);
  g_autoptr (NfImage) saved = NULL;

  click (find_id (window, "resolution"));
  press_label (window, "320 × 180");
  top_window ();
  assert_ints (get_screen (window)->size, 320, 180);

  open_preview_options (window);
  press_label (window, "Put a Screenshot Behind…");
  choose_file (test_write_art ("game.png", game));
  top_window ();
  open_preview_options (window);
  press_label (window, "Save as PNG…");
  choose_file (test_path ("screen.png"));
  top_window ();
  saved = test_read_image (test_path ("screen.png"));
  g_assert_true (saved->width == 320 && saved->height == 180);
  g_assert_cmpmem (nf_image_at (saved, 3, 90), 4, nf_image_at (game, 3, 90), 4);
  g_assert_false (nf_image_equal (saved, game));

  click (find_id (window, "resolution"));
  fill_in (find_spin (window, "Screen Height"), "240");
  close_popover ();
  assert_ints (get_screen (window)->size, 320, 240);

  g_object_set (nf_window_get_options (window), "screenshot", test_path ("gone.png"), NULL);
  wait_until (find_text (window, "gone.png"));
}

static void
test_side_by_side (void)
{
  NfWindow *window = open_screen ();

  click (find_id (find_type (window, NF_TYPE_PREVIEW_PANE), "scale"));
  press_label (window, "1× to 4× Side by Side");
  top_window ();
  g_assert_cmpint (get_screen (window)->n_copies, ==, 4);
  click_at (spot_on (window, "Show hints"));
  g_assert_false (state_of (window, "Show hints").selected);
  keep_screenshot (window, "side-by-side");

  click (find_id (window, "resolution"));
  press_label (window, "640 × 360");
  top_window ();
  assert_ints (get_screen (window)->size, 1280, 720);
  g_assert_nonnull (find_label (window, "640 × 360"));
  xdo ("key 4");
  g_assert_cmpint (get_screen (window)->n_copies, ==, 1);
  g_assert_cmpfloat (get_screen (window)->copies[0].scale, ==, 4);
}

/* Without the document's font, letters of the size that is asked for stand in. */
static void
test_font (void)
{
  NfWindow *window = open_screen ();
  g_autoptr (NfImage) text = render_text (window, "Start");

  g_assert_cmpint (text->height, ==, 12);
  for (int i = 0; i < text->width * text->height; i++)
    g_assert_true (text->pixels[i].a == 0 || text->pixels[i].a == 255);
  g_assert_null (
    pango_font_map_get_family (pango_cairo_font_map_get_default (), "Ninefold Sample"));

  wait_until (!nf_watcher_is_busy (nf_workspace_get_watcher (nf_window_get_workspace (window))));
  test_write ("sample.ttf", "truetruetruetrue");
  wait_until (find_text (window, "sample.ttf: the font is damaged"));
  g_assert_cmpint (get_line_height (window), >=, 30);
  copy_from_sample ("sample.ttf");
  wait_until (get_line_height (window) == 12);
  wait_until (find_text (window, "damaged") == NULL);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/screen-view/pointer", test_pointer);
  g_test_add_func ("/screen-view/double-click", test_double_click);
  g_test_add_func ("/screen-view/keyboard", test_keyboard);
  g_test_add_func ("/screen-view/follows-a-guide", test_follows_a_guide);
  g_test_add_func ("/screen-view/resolution-and-screenshot", test_resolution_and_screenshot);
  g_test_add_func ("/screen-view/side-by-side", test_side_by_side);
  g_test_add_func ("/screen-view/font", test_font);
  return g_test_run ();
}
