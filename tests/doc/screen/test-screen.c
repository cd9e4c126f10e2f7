/* The screen's layout and how it answers, with letters that are plain boxes. */

#include <math.h>

#include "doc/formats/registry.h"
#include "doc/model/slice-ops.h"
#include "doc/screen/proportions.h"
#include "doc/screen/screen.h"
#include "doc/widgets/kit.h"

#define LETTER ((NfSize){ 5, 10 })

static NfImage *
render_boxes (gpointer data, const char *text, int size, int width)
{
  const int length = LETTER.w * (int) g_utf8_strlen (text, -1);
  const int w = width > 0 ? MIN (length, width) : length;
  NfImage *image = nf_image_new (w, (gint64) LETTER.h * ((length + w - 1) / w), NULL);

  memset (image->pixels, 255, sizeof (NfColor) * image->width * image->height);
  return image;
}

static const NfProject *
open_sample (void)
{
  const NfProject *project = open_file (test_source_path ("data/sample/sample.nine.json"));

  nf_project_load_images (project);
  return project;
}

static guint
id_of (const NfProject *project, const char *name)
{
  const GPtrArray *slices = project->state->slices;

  return ((const NfSliceEntry *) slices->pdata[nf_slices_find_name (slices, name)])->id;
}

static void
update (NfScreen *screen, const NfProject *project, NfScreenSetup setup)
{
  setup.room = setup.room.w > 0 ? setup.room : (NfSize){ 800, 700 };
  setup.lettering = (NfLettering){ render_boxes };
  nf_screen_update (screen, project, &setup);
}

static NfScreen *
new_screen (const NfProject *project, NfScreenSetup setup)
{
  NfScreen *screen = nf_screen_new ();

  update (screen, project, setup);
  return screen;
}

/* The item of a widget that has `number` others before it. */
static const NfItem *
find (const NfScreen *screen, const char *widget, int number)
{
  for (guint i = 0; i < screen->copies[0].layout.items->len; i++)
    {
      const NfItem *item = nf_items_at (&screen->copies[0].layout, i);

      if (item->art != NULL && g_str_equal (item->art->entry->name, widget) && number-- == 0)
        return item;
    }
  return NULL;
}

static NfWidgetState
state_of (const NfScreen *screen, const char *widget, int number)
{
  return nf_interaction_get_state (&screen->input, find (screen, widget, number));
}

static void
press (NfScreen *screen, const char *widget, int number)
{
  const NfRect rect = find (screen, widget, number)->rect;

  nf_interaction_press (&screen->input, rect.x + rect.w / 2., rect.y + rect.h / 2.);
}

/* Whether the picture has a layer of this slice, with its middle on the screen. */
static gboolean
shows_slice (const NfScreen *screen, const NfProject *project, const NfSliceEntry *slice)
{
  g_autoptr (NfPicture) picture = nf_screen_paint (screen, NULL, (NfDrawOptions){ 0 });
  NfSlice settings;
  g_autoptr (NfImage) image = nf_project_resolve (project, slice, &settings, NULL);

  for (guint i = 0; i < picture->layers->len; i++)
    {
      const NfPictureLayer *layer = &g_array_index (picture->layers, NfPictureLayer, i);
      const NfRect extent = layer->extent;

      if (layer->image == image && nf_rect_equal (layer->slice.rect, settings.rect) &&
          nf_rect_contains (layer->clip, extent.x + extent.w / 2, extent.y + extent.h / 2))
        return TRUE;
    }
  return FALSE;
}

static void
assert_each_slice_shows (const NfProject *project, NfScreenSetup setup)
{
  g_autoptr (NfScreen) screen = nf_screen_new ();

  screen->input.level = 0.5f;
  for (guint i = 0; i < project->state->slices->len; i++)
    {
      const NfSliceEntry *slice = project->state->slices->pdata[i];

      setup.selected = slice->id;
      update (screen, project, setup);
      if (!shows_slice (screen, project, slice))
        g_error ("“%s” is not on a screen of %d × %d at %g×", slice->name, screen->size.w,
                 screen->size.h, screen->copies[0].scale);
    }
}

/* No control or text touches another, and each has room for its art and its label. */
static void
assert_tidy (const NfScreen *screen)
{
  for (guint i = 0; i < screen->copies[0].layout.items->len; i++)
    {
      const NfItem *item = nf_items_at (&screen->copies[0].layout, i);
      const NfSize text =
        item->text != NULL ? (NfSize){ item->text->width, item->text->height } : (NfSize){ 0 };
      const NfSize least =
        item->art != NULL ? nf_widget_min_size (&item->art->widget, text, 1) : text;

      g_assert_cmpint (item->rect.w, >=, least.w);
      g_assert_cmpint (item->rect.h, >=, least.h);
      if (item->art != NULL && (item->art == screen->roles.dialog[NF_ROLE_FRAME] ||
                                item->art == screen->roles.dialog[NF_ROLE_PAGE]))
        continue;
      for (guint j = i + 1; j < screen->copies[0].layout.items->len; j++)
        g_assert_cmpint (nf_rect_area (nf_rect_intersect (
                           item->rect, nf_items_at (&screen->copies[0].layout, j)->rect)),
                         ==, 0);
    }
}

/* A folder of boxes, whose names make widgets of them. */
static const NfProject *
open_boxes (int n_panels, int n_buttons, int size)
{
  g_autofree char *folder = g_strdup_printf ("kit%d", size);
  const NfProject *project;

  for (int i = 0; i < n_panels + n_buttons; i++)
    {
      g_autofree char *name = g_strdup_printf (
        "%s/%s_%c%c.png", folder, i < n_panels ? "panel" : "button", 'q' + i / 26, 'a' + i % 26);

      write_box (name, (i < n_panels ? 24 + i % 7 : 40) * size,
                 (i < n_panels ? 24 : 14 + i % 3) * size, 3 * size, 0x804020 + i);
    }
  project = open_file (test_path (folder));
  nf_project_load_images (project);
  return project;
}

static void
test_whole_kit (void)
{
  const NfProject *project = open_sample ();
  g_autoptr (NfScreen) screen = new_screen (project, (NfScreenSetup){ 0 });
  const NfRect frame = find (screen, "frame", 0)->rect, heart = find (screen, "heart", 0)->rect;

  assert_tidy (screen);
  g_assert_cmpfloat (screen->copies[0].scale, ==, 3);
  for (guint i = 0; i < project->state->widgets->len; i++)
    g_assert_nonnull (
      find (screen, ((const NfWidgetEntry *) project->state->widgets->pdata[i])->name, 0));
  g_assert_cmpint (find (screen, "button", 0)->rect.h, ==, 19);
  g_assert_cmpint (find (screen, "health", 0)->rect.h, ==, 11);
  g_assert_true (heart.w == 11 && heart.h == 11);
  g_assert_cmpint (nf_rect_area (nf_rect_intersect (frame, heart)), ==, 0);
}

static void
test_resolutions (void)
{
  static const struct
  {
    NfSize resolution;
    float scale;
  } cases[] = { { { 320, 180 }, 1 }, { { 640, 360 }, 2 }, { { 1280, 720 }, 3 } };
  const NfProject *project = open_sample ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NfScreen) screen =
        new_screen (project, (NfScreenSetup){ .resolution = cases[i].resolution });

      assert_ints (screen->size, cases[i].resolution.w, cases[i].resolution.h);
      g_assert_cmpfloat (screen->copies[0].scale, ==, cases[i].scale);
      assert_tidy (screen);
    }
}

/* In any state, and however little room there is. */
static void
test_selection_always_shows (void)
{
  const NfProject *project = open_sample ();
  g_autoptr (GRand) dice = g_rand_new_with_seed (9);

  assert_each_slice_shows (project, (NfScreenSetup){ .compares = TRUE });
  for (int i = 0; i < 30; i++)
    assert_each_slice_shows (project,
                             (NfScreenSetup){ .resolution = { g_rand_int_range (dice, 320, 900),
                                                              g_rand_int_range (dice, 180, 600) },
                                              .scale = (float) g_rand_int_range (dice, 0, 4) });
}

static void
test_many_widgets (void)
{
  for (int size = 1; size <= 12; size += 11)
    {
      const NfProject *project = open_boxes (size == 1 ? 70 : 3, size == 1 ? 20 : 3, size);
      g_autoptr (NfScreen) screen = new_screen (project, (NfScreenSetup){ .room = { 340, 460 } });

      assert_tidy (screen);
      assert_each_slice_shows (project, (NfScreenSetup){ .room = { 340, 460 } });
      assert_each_slice_shows (project, (NfScreenSetup){ .resolution = { 640, 360 } });
    }
}

static void
test_one_button (void)
{
  g_autoptr (NfScreen) screen = new_screen (open_boxes (0, 1, 1), (NfScreenSetup){ 0 });

  assert_tidy (screen);
  g_assert_cmpuint (screen->copies[0].layout.items->len, ==, 3);
  g_assert_cmpstr (nf_items_at (&screen->copies[0].layout, 2)->label, ==, "Quit");
  g_assert_cmpint (nf_items_at (&screen->copies[0].layout, 2)->rect.x, ==,
                   nf_items_at (&screen->copies[0].layout, 0)->rect.x);
  g_assert_cmpfloat (screen->copies[0].scale, >, 1);
}

static void
test_missing_art (void)
{
  const NfProject *project = open_file (test_write (
    "ui.nine.json",
    "{ \"ninefold\": 1, \"slices\": [ { \"name\": \"a\", \"image\": \"gone.png\" } ] }"));
  g_autoptr (NfScreen) screen = new_screen (project, (NfScreenSetup){ id_of (project, "a") });

  g_assert_cmpuint (screen->copies[0].layout.items->len, ==, 0);
  g_assert_false (nf_interaction_press (&screen->input, 5, 5));
  g_assert_false (nf_interaction_step_focus (&screen->input, 1));
}

static void
test_stand_in_follows (void)
{
  const NfProject *project = open_file (test_write (
    "ui.nine.json",
    "{ \"ninefold\": 1, \"slices\": [ { \"name\": \"a\", \"image\": \"a.png\", \"border\": 3 } ] }"));
  const NfSliceEntry *slice = project->state->slices->pdata[0];
  g_autoptr (NfScreen) screen = new_screen (project, (NfScreenSetup){ 0 });
  g_autoptr (NfImage) square = test_noise (24, 24, 1);
  g_autoptr (NfImage) wide = test_noise (60, 14, 1);
  NfSliceEntry *icon = nf_slice_entry_copy (slice);

  g_assert_null (screen->roles.dialog[NF_ROLE_FRAME]);
  nf_image_cache_put (project->cache, slice->source, square);
  update (screen, project, (NfScreenSetup){ 0 });
  g_assert_nonnull (screen->roles.dialog[NF_ROLE_FRAME]);

  nf_image_cache_put (project->cache, slice->source, wide);
  update (screen, project, (NfScreenSetup){ 0 });
  g_assert_null (screen->roles.dialog[NF_ROLE_FRAME]);
  g_assert_nonnull (screen->roles.dialog[NF_ROLE_BUTTON]);

  icon->plain = TRUE;
  g_ptr_array_remove_index (project->state->slices, 0);
  g_ptr_array_add (project->state->slices, icon);
  update (screen, project, (NfScreenSetup){ 0 });
  g_assert_null (screen->roles.dialog[NF_ROLE_BUTTON]);
}

static void
test_selected_panel_stays (void)
{
  const NfProject *project = open_sample ();
  g_autoptr (NfScreen) screen = new_screen (project, (NfScreenSetup){ id_of (project, "dialog") });

  update (screen, project, (NfScreenSetup){ id_of (project, "button") });
  g_assert_cmpstr (screen->roles.dialog[NF_ROLE_FRAME]->entry->name, ==, "dialog");
  update (screen, project, (NfScreenSetup){ id_of (project, "frame") });
  g_assert_cmpstr (screen->roles.dialog[NF_ROLE_FRAME]->entry->name, ==, "frame");
}

static void
test_pointer (void)
{
  const NfProject *project = open_sample ();
  g_autoptr (NfScreen) screen = new_screen (project, (NfScreenSetup){ 0 });
  NfInteraction *input = &screen->input;

  press (screen, "button", 0);
  g_assert_true (state_of (screen, "button", 0).pressed && state_of (screen, "button", 0).focused);
  g_assert_true (nf_interaction_move (input, 0, 0));
  g_assert_false (state_of (screen, "button", 0).pressed);
  nf_interaction_release (input);

  press (screen, "tab", 1);
  nf_interaction_release (input);
  press (screen, "checkbox", 0);
  nf_interaction_release (input);
  update (screen, project, (NfScreenSetup){ .scale = 1 });
  g_assert_false (state_of (screen, "tab", 0).selected);
  g_assert_true (state_of (screen, "tab", 1).selected);
  g_assert_false (state_of (screen, "checkbox", 0).selected);

  /* Letting go elsewhere takes the press back. */
  press (screen, "checkbox", 0);
  nf_interaction_move (input, 0, 0);
  nf_interaction_release (input);
  g_assert_false (state_of (screen, "checkbox", 0).selected);

  input->is_disabled = TRUE;
  press (screen, "button", 0);
  g_assert_true (state_of (screen, "button", 0).disabled &&
                 !state_of (screen, "button", 0).pressed);
}

static void
test_knobs (void)
{
  g_autoptr (NfScreen) screen = new_screen (open_sample (), (NfScreenSetup){ 0 });
  const NfItem *scrollbar = find (screen, "scrollbar", 0);
  const NfWidgetState before = state_of (screen, "scrollbar", 0);
  const NfRect knob =
    nf_widget_layout (&scrollbar->art->widget, scrollbar->rect, 1, before).layers[1].target;

  press (screen, "slider", 0);
  nf_interaction_move (&screen->input, 9999, 0);
  g_assert_cmpfloat (state_of (screen, "slider", 0).value, ==, 1);
  nf_interaction_release (&screen->input);

  /* A knob that is taken by its end does not jump. */
  nf_interaction_press (&screen->input, knob.x + 2, knob.y + 1);
  g_assert_cmpfloat_with_epsilon (state_of (screen, "scrollbar", 0).value, before.value, 0.02);
  nf_interaction_move (&screen->input, 0, -50);
  g_assert_cmpfloat (state_of (screen, "scrollbar", 0).value, ==, 0);
  g_assert_true (state_of (screen, "scrollbar", 0).pressed);
}

static void
test_keyboard (void)
{
  g_autoptr (NfScreen) screen = new_screen (open_sample (), (NfScreenSetup){ 0 });
  g_autoptr (GString) order = g_string_new (NULL);
  NfInteraction *input = &screen->input;

  while (nf_interaction_step_focus (input, 1))
    g_string_append_printf (order, "%s ", nf_interaction_get_focus (input)->art->entry->name);
  g_assert_cmpstr (order->str, ==, "tab tab tab scrollbar field slider checkbox button danger ");

  input->focused = find (screen, "slider", 0)->key;
  nf_interaction_nudge (input, NF_ACROSS, 1);
  g_assert_cmpfloat_with_epsilon (state_of (screen, "slider", 0).value, 0.65, 0.001);
  nf_interaction_nudge (input, NF_DOWN, 1);
  nf_interaction_press_focus (input);
  nf_interaction_release (input);
  g_assert_false (state_of (screen, "checkbox", 0).selected);
}

/* The slice at rest, although the pointer makes the widget show another. */
static void
test_find_slice (void)
{
  const NfProject *project = open_sample ();
  g_autoptr (NfScreen) screen = new_screen (project, (NfScreenSetup){ 0 });
  const NfRect button = find (screen, "button", 0)->rect, bar = find (screen, "mana", 0)->rect;

  screen->input.level = 0.5f;
  press (screen, "button", 0);
  g_assert_cmpuint (nf_interaction_find_slice (&screen->input, button.x, button.y), ==,
                    id_of (project, "button"));
  g_assert_cmpuint (nf_interaction_find_slice (&screen->input, bar.x + 6, bar.y + 5), ==,
                    id_of (project, "bar-mana"));
  g_assert_cmpuint (nf_interaction_find_slice (&screen->input, bar.x + bar.w - 6, bar.y + 5), ==,
                    id_of (project, "bar"));
  g_assert_cmpuint (nf_interaction_find_slice (&screen->input, 0, 0), ==, 0);
}

/* libGDX cannot tile, as the sample's frame does. */
static void
test_drawn_as_the_engine (void)
{
  const NfProject *project = open_sample ();

  for (int is_libgdx = 0; is_libgdx < 2; is_libgdx++)
    {
      g_autoptr (NfScreen) screen = new_screen (
        project,
        (NfScreenSetup){ .engine = is_libgdx ? nf_format_find_target ("libgdx", NULL) : NULL });
      g_autoptr (NfPicture) picture = nf_screen_paint (screen, NULL, (NfDrawOptions){ 0 });
      const NfSlice *frame = &g_array_index (picture->layers, NfPictureLayer, 0).slice;

      g_assert_cmpint (nf_slice_uniform_fill (frame), ==, is_libgdx ? NF_STRETCH : NF_TILE);
    }
}

/* A Unity sprite has no padding, but its style sheet does. */
static void
test_padding_in_any_engine (void)
{
  g_autoptr (NfScreen) screen =
    new_screen (open_sample (), (NfScreenSetup){ .engine = nf_format_find_target ("unity", NULL) });
  g_autoptr (NfPicture) picture = nf_screen_paint (screen, NULL, (NfDrawOptions){ 0 });

  assert_ints (g_array_index (picture->layers, NfPictureLayer, 0).slice.padding, 11, 11, 11, 11);
}

static void
test_small_art_is_enlarged (void)
{
  g_assert_cmpfloat (nf_suggest_scale (&(NfSlice){ { 0, 0, 24, 24 } }), ==, 5);
  g_assert_cmpfloat (nf_suggest_scale (&(NfSlice){ { 0, 0, 24, 24 }, .scale = 2 }), ==, 2);
  g_assert_cmpfloat (nf_suggest_scale (&(NfSlice){ { 0, 0, 200, 4 } }), ==, 1);
  g_assert_cmpfloat (nf_suggest_scale (&(NfSlice){ { 0, 0, 900, 700 } }), ==, 1);
}

static void
test_side_by_side (void)
{
  const NfProject *project = open_sample ();
  g_autoptr (NfScreen) screen = new_screen (project, (NfScreenSetup){ .compares = TRUE });

  for (const NfScreenCopy *copy = screen->copies; copy < screen->copies + 4; copy++)
    {
      const NfRect box =
        nf_rect_scale (nf_items_get_box (&copy->layout, 0), copy->scale, copy->cell);

      g_assert_true (nf_rect_equal (nf_rect_intersect (box, copy->cell), box));
    }

  /* At a resolution, each is the screen that its scale gives alone. */
  update (screen, project, (NfScreenSetup){ .resolution = { 640, 360 }, .compares = TRUE });
  assert_ints (screen->size, 1280, 720);
  for (int i = 0; i < 4; i++)
    {
      g_autoptr (NfScreen) alone =
        new_screen (project, (NfScreenSetup){ .resolution = { 640, 360 }, .scale = (float) i + 1 });

      assert_ints (screen->copies[i].cell, i % 2 * 640, i / 2 * 360, 640, 360);
      g_assert_cmpint (nf_items_get_box (&alone->copies[0].layout, 0).h, <=, 360 / (i + 1));
      g_assert_true (nf_rect_equal (nf_items_get_box (&screen->copies[i].layout, 0),
                                    nf_items_get_box (&alone->copies[0].layout, 0)));
    }
  nf_screen_activate_copy (screen, 700, 400);
  g_assert_true (screen->input.layout == &screen->copies[3].layout);
  update (screen, project, (NfScreenSetup){ 0 });
  g_assert_true (screen->input.layout == &screen->copies[0].layout);
}

static void
write_disc (const char *name, int side, NfColor color)
{
  g_autoptr (NfImage) image = nf_image_new (side, side, NULL);

  for (int y = 0; y < side; y++)
    for (int x = 0; x < side; x++)
      if (hypot (2 * x + 1 - side, 2 * y + 1 - side) <= side)
        *nf_image_at (image, x, y) = color;
  test_write_image (name, image);
}

/* `members` is JSON with single quotes. */
static const NfProject *
open_document (const char *members)
{
  g_autofree char *text = g_strdup_printf ("{ 'ninefold': 1, %s }", members);
  const NfProject *project = open_file (test_write ("ui.nine.json", g_strdelimit (text, "'", '"')));

  nf_project_load_images (project);
  return project;
}

static void
test_fixed_buttons (void)
{
  g_autoptr (NfScreen) screen = NULL;

  write_disc ("disc.png", 24, (NfColor){ 200, 0, 0, 255 });
  write_box ("box.png", 24, 24, 3, 0x804020);
  write_box ("long.png", 60, 24, 3, 0x804020);
  screen = new_screen (
    open_document (
      "'slices': [ { 'name': 'a', 'image': 'disc.png', 'border': 11 }, "
      "{ 'name': 'b', 'image': 'long.png', 'plain': true }, { 'name': 'c', 'image': 'box.png' }, "
      "{ 'name': 'd', 'image': 'box.png', 'border': 11 } ], 'widgets': [ "
      "{ 'name': 'round', 'kind': 'button', 'parts': { 'normal': 'a' } }, "
      "{ 'name': 'plain', 'kind': 'button', 'parts': { 'normal': 'b' } }, "
      "{ 'name': 'borderless', 'kind': 'button', 'parts': { 'normal': 'c' } }, "
      "{ 'name': 'sliced', 'kind': 'button', 'parts': { 'normal': 'd' } } ]"),
    (NfScreenSetup){ 0 });
  assert_tidy (screen);
  g_assert_cmpint (find (screen, "round", 0)->rect.w, ==, 24);
  g_assert_cmpint (find (screen, "round", 0)->rect.h, ==, 24);
  g_assert_null (find (screen, "round", 0)->text);
  g_assert_cmpint (find (screen, "plain", 0)->rect.w, ==, 60);
  g_assert_nonnull (find (screen, "plain", 0)->text);
  g_assert_cmpint (find (screen, "borderless", 0)->rect.w, ==, 24);
  g_assert_cmpint (find (screen, "sliced", 0)->rect.w, >, 24);
}

/* Its text is black for the pale panel behind it, although the fill is dark. */
static void
test_translucent_bar (void)
{
  g_autoptr (NfScreen) screen = NULL;
  g_autoptr (NfPicture) picture = NULL;
  const NfProject *project;
  const NfItem *bar;
  NfColor color;

  write_disc ("panel.png", 24, (NfColor){ 240, 240, 240, 255 });
  write_disc ("track.png", 18, (NfColor){ 0, 0, 0, 26 });
  write_disc ("fill.png", 18, (NfColor){ 0, 0, 60, 255 });
  project = open_document (
    "'slices': [ { 'name': 'p', 'image': 'panel.png', 'border': 8 }, "
    "{ 'name': 't', 'image': 'track.png' }, { 'name': 'f', 'image': 'fill.png' } ], 'widgets': [ "
    "{ 'name': 'panel', 'kind': 'panel', 'parts': { 'normal': 'p' } }, "
    "{ 'name': 'bar', 'kind': 'bar', 'parts': { 'track': 't', 'fill': 'f' } } ]");
  screen = new_screen (project, (NfScreenSetup){ 0 });
  bar = find (screen, "bar", 0);
  g_assert_true (nf_item_has_faint_track (bar));
  g_assert_false (nf_item_has_faint_track (find (screen, "panel", 0)));

  color = nf_find_text_color (project, bar->art->entry, id_of (project, "f"));
  g_assert_cmpint (color.r, ==, 0);
  /* The bar's percentage lies under its caption, which is the last layer. */
  picture = nf_screen_paint (screen, NULL, (NfDrawOptions){ 0 });
  g_assert_cmpint (
    g_array_index (picture->layers, NfPictureLayer, picture->layers->len - 2).slice.rect.w, ==,
    2 * LETTER.w);
  g_assert_cmpmem (
    &g_array_index (picture->layers, NfPictureLayer, picture->layers->len - 2).options.tint, 4,
    &color, 4);
}

static void
test_widgets_only (void)
{
  g_autoptr (NfScreen) screen =
    new_screen (open_sample (), (NfScreenSetup){ .widgets_only = TRUE });

  g_assert_nonnull (find (screen, "dialog", 0));
  g_assert_null (find (screen, "heart", 0));
  g_assert_false (nf_item_has_faint_track (find (screen, "health", 0)));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/screen/whole-kit", test_whole_kit);
  g_test_add_func ("/screen/resolutions", test_resolutions);
  g_test_add_func ("/screen/selection-always-shows", test_selection_always_shows);
  g_test_add_func ("/screen/many-widgets", test_many_widgets);
  g_test_add_func ("/screen/one-button", test_one_button);
  g_test_add_func ("/screen/missing-art", test_missing_art);
  g_test_add_func ("/screen/stand-in-follows", test_stand_in_follows);
  g_test_add_func ("/screen/selected-panel-stays", test_selected_panel_stays);
  g_test_add_func ("/screen/pointer", test_pointer);
  g_test_add_func ("/screen/knobs", test_knobs);
  g_test_add_func ("/screen/keyboard", test_keyboard);
  g_test_add_func ("/screen/find-slice", test_find_slice);
  g_test_add_func ("/screen/drawn-as-the-engine", test_drawn_as_the_engine);
  g_test_add_func ("/screen/padding-in-any-engine", test_padding_in_any_engine);
  g_test_add_func ("/screen/small-art-is-enlarged", test_small_art_is_enlarged);
  g_test_add_func ("/screen/side-by-side", test_side_by_side);
  g_test_add_func ("/screen/fixed-buttons", test_fixed_buttons);
  g_test_add_func ("/screen/translucent-bar", test_translucent_bar);
  g_test_add_func ("/screen/widgets-only", test_widgets_only);
  return g_test_run ();
}
