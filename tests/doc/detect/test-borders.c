#include "doc/detect/borders/borders.h"

#include "doc/detect/art.h"
#include "doc/detect/examples.h"
#include "doc/image/pixel-grid.h"
#include "doc/model/properties.h"

static const NfColor blue = { 60, 120, 220, 255 };
static const NfColor red = { 220, 40, 40, 255 };

static NfSlice
detect_any (const NfImage *image)
{
  return nf_detect_borders (image, nf_image_bounds (image)).slice;
}

static NfSlice
detect (const NfImage *image, gboolean expect_sure)
{
  const NfAnswer answer = nf_detect_borders (image, nf_image_bounds (image));

  g_assert_cmpint (answer.sure, ==, expect_sure);
  return answer.slice;
}

static NfImage *
new_panel (int width, int height, int bevel)
{
  NfImage *image = nf_image_new (width, height, NULL);

  art_panel (image, nf_image_bounds (image), bevel, blue);
  return image;
}

static NfImage *
render (const NfImage *image, const NfSlice *slice, int width, int height)
{
  return nf_image_render (image, slice, (NfSize){ width, height }, (NfDrawOptions){ 0 }, NULL);
}

static void
test_smallest_borders (void)
{
  g_autoptr (NfImage) panel = new_panel (30, 20, 3);
  g_autoptr (NfImage) tiny = art_from_text ("abc", "def", "ghi");
  g_autoptr (NfImage) swatch = art_from_text ("aaaa", "aaaa");
  g_autoptr (NfImage) thick =
    art_from_text ("aaaaaaa", "aaaaaaa", "aaaaaaa", "aaabaaa", "aaaaaaa", "aaaaaaa", "aaaaaaa");
  NfSlice slice = detect (panel, TRUE);

  assert_ints (slice.border, 3, 3, 3, 3);
  slice = detect (tiny, TRUE);
  assert_ints (slice.border, 1, 1, 1, 1);
  slice = detect (swatch, TRUE);
  assert_ints (slice.border, 1, 0, 1, 0);
  slice = detect (thick, TRUE);
  assert_ints (slice.border, 3, 3, 3, 3);
}

/* Faint grain may stretch. Stronger grain would turn into streaks. */
static void
test_grain (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int amount = 0; amount <= 20; amount++)
    {
      g_autoptr (NfImage) image = new_panel (40, 30, 3);
      NfSlice slice;

      art_add_grain (image, amount, random);
      slice = detect_any (image);
      if (amount <= 3)
        {
          assert_ints (slice.border, 3, 3, 3, 3);
          assert_ints (slice.fill, NF_INHERIT, NF_INHERIT);
        }
      else if (amount >= 7)
        assert_ints (slice.fill, NF_TILE, NF_TILE);
      g_assert_cmpint (MIN (slice.border.left, slice.border.bottom), >=, 3);
    }
}

static void
test_faint_outline (void)
{
  g_autoptr (NfImage) image = nf_image_new (24, 24, NULL);
  NfSlice slice;

  art_fill (image, nf_image_bounds (image), (NfColor){ 36, 36, 36, 255 });
  art_fill (image, (NfRect){ 3, 3, 18, 18 }, (NfColor){ 30, 30, 30, 255 });
  slice = detect (image, TRUE);
  assert_ints (slice.border, 3, 3, 3, 3);
}

static void
test_gradient_stretches (void)
{
  for (int slope = 1; slope <= 12; slope++)
    {
      g_autoptr (NfImage) image = new_panel (30, 22, 0);
      NfSlice slice;

      for (int y = 1; y <= 20; y++)
        art_fill (image, (NfRect){ 1, y, 28, 1 }, (NfColor){ 250, y * slope, 90, 255 });
      slice = detect (image, TRUE);
      assert_ints (slice.border, 1, 1, 1, 1);
      assert_ints (slice.fill, NF_INHERIT, NF_INHERIT);
    }
}

static void
test_shadow_keeps_its_size (void)
{
  g_autoptr (NfImage) image = nf_image_new (50, 50, NULL);
  NfSlice slice;

  for (int i = 0; i <= 20; i++)
    art_fill (image, (NfRect){ i, i, 50 - 2 * i, 50 - 2 * i }, (NfColor){ .a = 4 * i });
  slice = detect (image, TRUE);
  assert_ints (slice.border, 20, 20, 20, 20);
}

static void
test_two_surfaces (void)
{
  static const struct
  {
    int width, from;
    NfColor color;
    int top, bottom;
  } cases[] = {
    { 90, 20, { 40, 95, 190, 255 }, 1, 1 },    /* a gloss */
    { 30, 28, { 240, 240, 240, 255 }, 28, 1 }, /* a window under a tall title bar */
    { 30, 31, { 30, 60, 110, 255 }, 1, 9 },    /* the lip of a button */
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NfImage) image = new_panel (cases[i].width, 40, 0);
      NfSlice slice;

      art_fill (image, (NfRect){ 1, cases[i].from, cases[i].width - 2, 39 - cases[i].from },
                cases[i].color);
      slice = detect_any (image);
      assert_ints (slice.border, 1, cases[i].top, 1, cases[i].bottom);
    }
}

static void
test_soft_gloss_is_not_pinned (void)
{
  g_autoptr (NfImage) image = new_panel (60, 45, 0);

  art_fill (image, (NfRect){ 1, 22, 58, 1 }, (NfColor){ 50, 108, 205, 255 });
  art_fill (image, (NfRect){ 1, 23, 58, 21 }, (NfColor){ 40, 95, 190, 255 });
  g_assert_cmpint (detect_any (image).pins.y.count, ==, 0);
}

static void
test_margins (void)
{
  g_autoptr (NfImage) lost = nf_image_new (64, 64, NULL);
  g_autoptr (NfImage) underline = art_from_text ("....", "....", "....", "aaaa", "aaaa", "....");
  NfSlice slice;

  art_panel (lost, (NfRect){ 2, 2, 24, 24 }, 2, blue);
  slice = detect (lost, TRUE);
  assert_ints (slice.border, 4, 4, 40, 40);
  slice = detect_any (underline);
  assert_ints (slice.border, 1, 1, 1, 3);
}

/* A tab has no outline where it meets its page, and may be little more than its corners. */
static void
test_tabs_grow_at_their_open_end (void)
{
  for (int radius = 3; radius <= 9; radius++)
    {
      g_autoptr (NfImage) panel = nf_image_new (30, 30, NULL);
      g_autoptr (NfImage) tab = NULL;
      g_autoptr (NfImage) expected = NULL;
      g_autoptr (NfImage) large = NULL;
      NfSlice slice;

      art_rounded (panel, nf_image_bounds (panel), radius, 0, blue);
      tab = nf_image_extract (panel, (NfRect){ 0, 0, 30, radius + 1 }, 1, NULL);
      expected = nf_image_extract (panel, (NfRect){ 0, 0, 30, 20 }, 1, NULL);
      slice = detect_any (tab);
      large = render (tab, &slice, 30, 20);
      g_assert_cmpfloat (art_likeness (large, expected, NF_OBVIOUS), ==, 1);
    }
}

static void
test_ornament_stays_centered (void)
{
  g_autoptr (NfImage) image = new_panel (40, 24, 2);
  g_autoptr (NfImage) expected = new_panel (100, 24, 2);
  g_autoptr (NfImage) wide = NULL;
  NfSlice slice;

  /* One corner is wider than the other. */
  art_fill (image, (NfRect){ 3, 3, 4, 2 }, red);
  art_fill (expected, (NfRect){ 3, 3, 4, 2 }, red);
  art_fill (image, (NfRect){ 18, 0, 4, 3 }, red);
  art_fill (expected, (NfRect){ 48, 0, 4, 3 }, red);
  slice = detect (image, TRUE);
  assert_ints (slice.pins.x, 1, 18, 22);
  g_assert_cmpint (slice.pins.y.count, ==, 0);
  wide = render (image, &slice, 100, 24);
  g_assert_true (nf_image_equal (wide, expected));
}

static void
test_ornament_among_chips (void)
{
  g_autoptr (NfImage) image = new_panel (30, 80, 2);
  NfSlice slice;

  art_fill (image, (NfRect){ 0, 35, 3, 10 }, red);
  art_fill (image, (NfRect){ 0, 12, 2, 2 }, red);
  art_fill (image, (NfRect){ 28, 57, 2, 2 }, red);
  slice = detect_any (image);
  assert_ints (slice.pins.y, 1, 35, 45);
  assert_ints (slice.border, 3, 23, 2, 23);
}

/* Chips do not move the guides to one end, and two that face each other are not pinned. */
static void
test_chipped_button (void)
{
  static const NfRect chips[] = { { 22, 0, 6, 3 },   { 37, 0, 6, 3 },   { 98, 42, 6, 3 },
                                  { 145, 42, 4, 3 }, { 187, 11, 3, 5 }, { 0, 29, 3, 5 } };
  g_autoptr (NfImage) image = new_panel (190, 45, 4);
  NfSlice slice;

  for (guint i = 0; i < G_N_ELEMENTS (chips); i++)
    art_fill (image, chips[i], (NfColor){ 40, 90, 170, 255 });
  slice = detect_any (image);
  assert_ints (slice.border, 43, 16, 92, 16);
}

static void
test_row_of_ornaments (void)
{
  static const int places[][3] = { { 21, 43, 65 }, { 19, 43, 67 } };

  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    {
      g_autoptr (NfImage) image = new_panel (90, 24, 3);
      NfSlice slice;

      for (int k = 0; k < 3; k++)
        art_fill (image, (NfRect){ places[i][k], 0, 4, 3 }, red);
      slice = detect (image, TRUE);
      assert_ints (slice.pins.x, 3, places[i][0], places[i][0] + 4, 43, 47, places[i][2],
                   places[i][2] + 4);
      assert_ints (slice.fill, NF_INHERIT, NF_INHERIT);
    }
}

static void
test_steps_are_not_ornaments (void)
{
  g_autoptr (NfImage) image = new_panel (32, 20, 0);
  NfSlice slice;

  /* Three like ramps, with nothing between them that could be pinned. */
  for (int x = 0; x < 30; x++)
    art_fill (image, (NfRect){ 1 + x, 1, 1, 18 },
              (NfColor){ 60 + 4 * x + 6 * ((x >= 9) + (x >= 21)), 120, 220, 255 });
  slice = detect_any (image);
  g_assert_cmpint (nf_validate (&slice, 0), ==, NF_OK);
}

static NfImage *
new_button (NfSize size, const NfRect *strokes)
{
  NfImage *image = new_panel (size.w, size.h, 2);

  for (; strokes->w > 0; strokes++)
    art_fill (image,
              (NfRect){ size.w / 2 + strokes->x, size.h / 2 + strokes->y, strokes->w, strokes->h },
              red);
  return image;
}

static void
test_symbols_stay_centered (void)
{
  static const NfRect symbols[][4] = {
    { { -8, -1, 16, 2 } },                                      /* minus */
    { { -5, -1, 10, 2 }, { -1, -5, 2, 10 } },                   /* plus */
    { { -5, -5, 3, 10 }, { 2, -5, 3, 10 } },                    /* pause */
    { { -6, -5, 12, 2 }, { -6, -1, 12, 2 }, { -6, 3, 12, 2 } }, /* menu */
    { { -14, -1, 28, 2 }, { -2, -4, 4, 1 }, { -1, -3, 2, 7 } }, /* wider than the face beside it */
  };

  for (guint i = 0; i < G_N_ELEMENTS (symbols); i++)
    {
      g_autoptr (NfImage) image = new_button ((NfSize){ 48, 36 }, symbols[i]);
      g_autoptr (NfImage) expected = new_button ((NfSize){ 120, 70 }, symbols[i]);
      const NfSlice slice = detect (image, TRUE);
      g_autoptr (NfImage) large = render (image, &slice, 120, 70);

      g_assert_true (nf_image_equal (large, expected));
    }
}

static void
test_discs_grow_into_panels (void)
{
  for (int radius = 6; radius <= 200; radius += 1 + radius / 4)
    {
      g_autoptr (NfImage) disc = nf_image_new (2 * radius, 2 * radius, NULL);
      g_autoptr (NfImage) expected = nf_image_new (3 * radius, 4 * radius, NULL);
      g_autoptr (NfImage) large = NULL;
      NfSlice slice;

      art_rounded (disc, nf_image_bounds (disc), radius, 0, blue);
      art_rounded (expected, nf_image_bounds (expected), radius, 0, blue);
      slice = detect_any (disc);
      large = render (disc, &slice, expected->width, expected->height);
      g_assert_cmpfloat (art_likeness (large, expected, 48), ==, 1);
    }
}

static void
test_icons_are_plain (void)
{
  NfImage *icons[] = { art_slanted (6, 24, blue), art_slanted (40, 200, blue),
                       nf_image_new (16, 16, NULL), nf_image_new (20, 20, NULL) };

  for (int i = 0; i < 16; i++)
    {
      /* An arrowhead, and a cross. */
      art_fill (icons[2], (NfRect){ 7 - i / 2, i, 2 + i / 2 * 2, 1 }, blue);
      art_fill (icons[3], (NfRect){ 1 + i, 1 + i, 3, 3 }, red);
      art_fill (icons[3], (NfRect){ 16 - i, 1 + i, 3, 3 }, red);
    }
  for (guint i = 0; i < G_N_ELEMENTS (icons); i++)
    {
      const NfAnswer answer = nf_detect_borders (icons[i], nf_image_bounds (icons[i]));

      g_assert_true (answer.plain);
      assert_ints (answer.slice.border, 0, 0, 0, 0);
      nf_image_unref (icons[i]);
    }
}

static void
test_texture_tiles (void)
{
  for (int side = 16; side <= 256; side *= 2)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (side);
      g_autoptr (NfImage) image = nf_image_new (side, side, NULL);
      NfSlice slice;

      art_fill (image, nf_image_bounds (image), (NfColor){ 110, 110, 110, 255 });
      art_add_grain (image, 50, random);
      slice = detect_any (image);
      assert_ints (slice.fill, NF_TILE, NF_TILE);
    }
}

static void
test_a_close_call_is_a_guess (void)
{
  g_autoptr (NfImage) image = test_close_call ();
  g_autoptr (GArray) answers = NULL;
  const NfAnswer *all;

  answers = nf_rank_borders (image, nf_image_bounds (image), &nf_weights, TRUE);
  all = (const NfAnswer *) answers->data;
  g_assert_false (all[0].sure);
  g_assert_cmpint (MIN (all[0].slice.border.left, all[1].slice.border.left), ==, 1);
  g_assert_cmpint (MAX (all[0].slice.border.left, all[1].slice.border.left), ==, 21);
}

static void
test_painted_panels_get_even_margins (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  g_autoptr (GArray) examples = examples_new ();

  examples_add_painted (examples, 12, random);
  for (guint i = 0; i < examples->len; i++)
    {
      const Example *example = &g_array_index (examples, Example, i);
      const NfSlice slice = detect_any (example->image);

      g_assert_true (example_is_right (example, &slice));
      g_assert_cmpint (8 * ABS (slice.border.left - slice.border.right), <=, slice.rect.w);
      g_assert_cmpint (8 * ABS (slice.border.top - slice.border.bottom), <=, slice.rect.h);
    }
}

static void
test_enlarged_art (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int scale = 2; scale <= 8; scale++)
    {
      const Frame frame = frame_random (random);
      g_autoptr (NfImage) small = frame_draw (&frame);
      g_autoptr (NfImage) large = nf_image_extract (small, nf_image_bounds (small), scale, NULL);
      NfSlice expected = detect_any (small);
      const NfSlice found = detect_any (large);

      g_assert_cmpint (nf_pixel_grid_find (small, expected.rect).size, ==, 1);
      g_assert_cmpint (nf_pixel_grid_find (large, found.rect).size, ==, scale);
      nf_slice_enlarge (&expected, scale);
      g_assert_true (nf_slice_equal (&found, &expected));
    }
}

static void
test_minimal_panel_is_no_icon (void)
{
  g_autoptr (NfImage) image = new_panel (9, 9, 2);
  const NfSlice slice = detect (image, TRUE);

  assert_ints (slice.border, 2, 2, 2, 2);
}

static void
test_slanted_bar (void)
{
  g_autoptr (NfImage) image = art_slanted (80, 24, blue);
  const NfSlice slice = detect_any (image);

  assert_ints (slice.border, 23, 0, 23, 0);
}

static void
test_faint_lines_in_a_shadow (void)
{
  g_autoptr (NfImage) image = nf_image_new (40, 80, NULL);
  NfSlice slice;

  for (int y = 0; y < 80; y++)
    {
      art_fill (image, (NfRect){ 0, y, 40, 1 },
                (NfColor){ .a = MIN (60, MIN (y, 79 - y) * 5 / 2) });
      if (y >= 6 && y < 74)
        art_fill (image, (NfRect){ 6, y, 28, 1 },
                  (NfColor){ 60, y % 3 == 0 ? 106 : 120, 220, 255 });
    }
  slice = detect (image, TRUE);
  g_assert_cmpint (slice.fill.y, ==, NF_TILE);
}

static void
test_ornament_in_a_rope (void)
{
  g_autoptr (NfImage) image = new_panel (58, 24, 2);
  NfSlice slice;

  for (int x = 2; x < 56; x++)
    art_fill (image, (NfRect){ x, 1, 1, 2 }, (NfColor){ 80 * (x % 3), 200, 40, 255 });
  art_fill (image, (NfRect){ 26, 0, 6, 4 }, red);
  slice = detect_any (image);
  assert_ints (slice.pins.x, 1, 26, 32);
  assert_ints (slice.fill, NF_TILE, NF_INHERIT);
}

static void
test_rope_beside_a_gradient (void)
{
  g_autoptr (NfImage) image = new_panel (20, 42, 0);
  NfSlice slice;

  for (int y = 1; y <= 40; y++)
    {
      art_fill (image, (NfRect){ 0, y, 20, 1 }, y % 4 == 0 ? red : blue);
      art_fill (image, (NfRect){ 2, y, 16, 1 }, (NfColor){ 250, 3 * y, 90, 255 });
    }
  slice = detect (image, TRUE);
  assert_ints (slice.border, 2, 1, 2, 1);
  g_assert_cmpint (nf_fill_y (&slice, NF_LEFT), ==, NF_TILE);
  g_assert_cmpint (nf_fill_y (&slice, NF_MIDDLE), ==, NF_STRETCH);
}

static void
test_large_art (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (NfImage) image = new_panel (900, 700, 40);
  NfSlice slice;

  art_fill (image, (NfRect){ 440, 0, 20, 12 }, red);
  art_add_grain (image, 2, random);
  slice = detect (image, TRUE);
  assert_ints (slice.border, 40, 40, 40, 40);
  assert_ints (slice.pins.x, 1, 440, 460);
}

static void
test_always_valid (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < 10000; i++)
    {
      g_autoptr (NfImage) image = art_random (random);
      g_autoptr (GArray) answers =
        nf_rank_borders (image, nf_image_bounds (image), &nf_weights, TRUE);

      for (guint k = 0; k < answers->len; k++)
        {
          const NfAnswer *answer = &g_array_index (answers, NfAnswer, k);
          const NfInsets border = answer->slice.border;

          g_assert_cmpint (nf_validate (&answer->slice, 0), ==, NF_OK);
          g_assert_cmpint (border.left + border.right, <, image->width);
          g_assert_cmpint (border.top + border.bottom, <, image->height);
          g_assert_true (k == 0 || !answer->sure);
        }
    }
}

/* The weights were fitted to other art of these sorts. */
static void
test_generated (void)
{
  static const struct
  {
    const char *sort;
    void (*add) (GArray *, int, GRand *);
    int count, least;
  } sorts[] = {
    { "patterned frames", examples_add_frames, 1000, 950 },
    { "centred ornaments", examples_add_ornaments, 300, 285 },
    { "small ornaments", examples_add_small_ornaments, 100, 90 },
    { "shaded panels", examples_add_shaded, 300, 260 },
    { "buttons", examples_add_buttons, 200, 180 },
    { "drop-down lists", examples_add_drop_downs, 100, 85 },
    { "gems in ropes", examples_add_ropes, 100, 90 },
    { "windows", examples_add_windows, 100, 90 },
    { "arrowheads", examples_add_arrows, 100, 80 },
    { "discs and bars", examples_add_caps, 100, 85 },
    { "small controls", examples_add_controls, 200, 180 },
    { "grainy panels", examples_add_grainy, 200, 150 },
    { "tile sets", examples_add_tile_sets, 100, 80 },
    { "painted panels", examples_add_painted, 20, 20 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (sorts); i++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (1);
      g_autoptr (GArray) examples = examples_new ();
      int right = 0, sure = 0;

      sorts[i].add (examples, sorts[i].count, random);
      for (guint k = 0; k < examples->len; k++)
        {
          const Example *example = &g_array_index (examples, Example, k);
          const NfAnswer answer = nf_detect_borders (example->image, example->slice.rect);

          right += example_is_right (example, &answer.slice);
          sure += answer.sure;
        }
      g_test_message ("figure: of %d %s, %d are right and %d are flagged", sorts[i].count,
                      sorts[i].sort, right, sorts[i].count - sure);
      g_assert_cmpint (right, >=, sorts[i].least);
    }
}

/* The weights were fitted to this art, so it only guards against a step back. */
static void
test_corpus (void)
{
  g_autoptr (GArray) examples = examples_new ();
  int counts[N_KINDS] = { 0 }, right[N_KINDS] = { 0 }, flagged = 0, misled = 0, panels = 0;

  if (test_corpus_path (".") == NULL)
    return;
  examples_add_projects (examples);
  for (guint i = 0; i < examples->len; i++)
    {
      const Example *example = &g_array_index (examples, Example, i);
      const NfAnswer answer = nf_detect_borders (example->image, example->slice.rect);
      const Kind kind = example_kind (example);
      const gboolean is_right = example_is_right (example, &answer.slice);
      const gboolean is_panel = kind != KIND_UNJUDGED && kind != KIND_ICON;

      counts[kind]++;
      right[kind] += is_right;
      panels += is_panel;
      flagged += is_panel && !answer.sure;
      misled += is_panel && answer.sure && !is_right;
    }
  g_assert_cmpint (100 * right[KIND_FLAT], >=, 96 * counts[KIND_FLAT]);
  g_assert_cmpint (4 * right[KIND_PATTERN], >=, 3 * counts[KIND_PATTERN]);
  g_assert_cmpint (4 * right[KIND_ICON], >=, 3 * counts[KIND_ICON]);
  g_assert_cmpint (8 * flagged, <=, panels);
  g_assert_cmpint (40 * misled, <=, panels);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/borders/smallest-borders", test_smallest_borders);
  g_test_add_func ("/borders/grain", test_grain);
  g_test_add_func ("/borders/faint-outline", test_faint_outline);
  g_test_add_func ("/borders/gradient-stretches", test_gradient_stretches);
  g_test_add_func ("/borders/shadow-keeps-its-size", test_shadow_keeps_its_size);
  g_test_add_func ("/borders/two-surfaces", test_two_surfaces);
  g_test_add_func ("/borders/soft-gloss-is-not-pinned", test_soft_gloss_is_not_pinned);
  g_test_add_func ("/borders/margins", test_margins);
  g_test_add_func ("/borders/tabs-grow-at-their-open-end", test_tabs_grow_at_their_open_end);
  g_test_add_func ("/borders/gem-stays-centred", test_ornament_stays_centered);
  g_test_add_func ("/borders/gem-among-chips", test_ornament_among_chips);
  g_test_add_func ("/borders/chipped-button", test_chipped_button);
  g_test_add_func ("/borders/steps-are-not-gems", test_steps_are_not_ornaments);
  g_test_add_func ("/borders/row-of-gems", test_row_of_ornaments);
  g_test_add_func ("/borders/symbols-stay-centred", test_symbols_stay_centered);
  g_test_add_func ("/borders/discs-grow-into-panels", test_discs_grow_into_panels);
  g_test_add_func ("/borders/icons-are-plain", test_icons_are_plain);
  g_test_add_func ("/borders/texture-tiles", test_texture_tiles);
  g_test_add_func ("/borders/a-close-call-is-a-guess", test_a_close_call_is_a_guess);
  g_test_add_func ("/borders/painted-panels-get-even-margins",
                   test_painted_panels_get_even_margins);
  g_test_add_func ("/borders/enlarged-art", test_enlarged_art);
  g_test_add_func ("/borders/minimal-panel-is-no-icon", test_minimal_panel_is_no_icon);
  g_test_add_func ("/borders/slanted-bar", test_slanted_bar);
  g_test_add_func ("/borders/faint-lines-in-a-shadow", test_faint_lines_in_a_shadow);
  g_test_add_func ("/borders/gem-in-a-rope", test_ornament_in_a_rope);
  g_test_add_func ("/borders/rope-beside-a-gradient", test_rope_beside_a_gradient);
  g_test_add_func ("/borders/large-art", test_large_art);
  g_test_add_func ("/borders/always-valid", test_always_valid);
  g_test_add_func ("/borders/generated", test_generated);
  g_test_add_func ("/borders/corpus", test_corpus);
  return g_test_run ();
}
