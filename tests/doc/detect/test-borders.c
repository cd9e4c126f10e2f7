#include "doc/detect/borders/borders.h"

#include "doc/detect/art.h"
#include "doc/detect/corpus.h"

static const NfColor blue = { 60, 120, 220, 255 };
static const NfColor red = { 220, 40, 40, 255 };

static NfSlice
detect (const NfImage *image, gboolean expect_sure)
{
  NfSlice slice = { .rect = nf_image_bounds (image) };

  g_assert_cmpint (nf_detect_borders (image, &slice), ==, expect_sure);
  return slice;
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

static void
test_replaces_only_what_it_finds (void)
{
  g_autoptr (NfImage) sheet = test_noise (60, 40, 1);
  NfSlice slice = { .rect = { 7, 5, 30, 20 },
                    .fill = { .top = NF_MIRROR },
                    .anchor = { NF_END },
                    .pins.x = { 1, { { 9, 12 } } },
                    .scale = 3 };

  art_fill (sheet, slice.rect, (NfColor){ 0 });
  art_panel (sheet, slice.rect, 2, blue);
  g_assert_true (nf_detect_borders (sheet, &slice));
  assert_ints (slice.rect, 7, 5, 30, 20);
  assert_ints (slice.border, 2, 2, 2, 2);
  g_assert_cmpint (nf_fill_x (&slice, NF_TOP), ==, NF_STRETCH);
  g_assert_cmpint (slice.anchor.x, ==, NF_START);
  g_assert_cmpint (slice.pins.x.count, ==, 0);
  g_assert_cmpfloat (slice.scale, ==, 3);
}

static void
test_grain (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int amount = 0; amount <= 9; amount++)
    {
      g_autoptr (NfImage) image = new_panel (40, 30, 3);
      NfSlice slice;

      art_add_grain (image, amount, random);
      slice = detect (image, TRUE);
      assert_ints (slice.border, 3, 3, 3, 3);
      assert_ints (slice.fill, NF_INHERIT, NF_INHERIT);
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
  assert_ints (slice.border, 19, 19, 19, 19);
}

static void
test_two_surfaces (void)
{
  static const struct
  {
    int from;
    NfColor color;
    int top, bottom;
  } cases[] = {
    { 20, { 40, 95, 190, 255 }, 1, 1 },    /* a gloss */
    { 28, { 240, 240, 240, 255 }, 28, 1 }, /* a window under a tall title bar */
    { 31, { 30, 60, 110, 255 }, 1, 9 },    /* the lip of a button */
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NfImage) image = new_panel (30, 40, 0);
      NfSlice slice;

      art_fill (image, (NfRect){ 1, cases[i].from, 28, 39 - cases[i].from }, cases[i].color);
      slice = detect (image, TRUE);
      assert_ints (slice.border, 1, cases[i].top, 1, cases[i].bottom);
    }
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
  slice = detect (underline, TRUE);
  assert_ints (slice.border, 1, 1, 1, 3);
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
  slice = detect (image, TRUE);
  assert_ints (slice.pins.y, 1, 35, 45);
  assert_ints (slice.border, 3, 23, 2, 23);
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
  slice = (NfSlice){ nf_image_bounds (image) };
  nf_detect_borders (image, &slice);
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
      slice = detect (disc, TRUE);
      large = render (disc, &slice, expected->width, expected->height);
      g_assert_cmpfloat (art_likeness (large, expected, 48), ==, 1);
    }
}

/* Each row starts `slant` pixels before the one above it. */
static NfImage *
new_slanted (int length, int height, int slant)
{
  NfImage *image = nf_image_new (length + slant * (height - 1), height, NULL);

  for (int y = 0; y < height; y++)
    art_fill (image, (NfRect){ slant * (height - 1 - y), y, length, 1 }, blue);
  return image;
}

static void
test_icons_scale_whole (void)
{
  g_autoptr (NfImage) small = new_slanted (6, 24, 1);
  g_autoptr (NfImage) large = new_slanted (40, 200, 1);
  NfSlice slice = detect (small, TRUE);

  assert_ints (slice.border, 0, 0, 0, 0);
  slice = detect (large, FALSE);
  assert_ints (slice.border, 0, 0, 0, 0);
}

static void
test_minimal_panel_is_no_icon (void)
{
  g_autoptr (NfImage) image = new_panel (9, 9, 2);
  const NfSlice slice = detect (image, TRUE);

  assert_ints (slice.border, 2, 2, 2, 2);
}

static void
test_diamond_may_be_either (void)
{
  g_autoptr (NfImage) image = new_panel (17, 17, 8);
  const NfSlice slice = detect (image, FALSE);

  assert_ints (slice.border, 8, 8, 8, 8);
}

static void
test_arrows (void)
{
  g_autoptr (NfImage) stubby = nf_image_new (16, 16, NULL);
  g_autoptr (NfImage) shafted = nf_image_new (16, 24, NULL);
  NfSlice slice;

  for (int y = 0; y < 8; y++)
    {
      art_fill (stubby, (NfRect){ 7 - y, y, 2 + 2 * y, 1 }, blue);
      art_fill (shafted, (NfRect){ 7 - y, y, 2 + 2 * y, 1 }, blue);
    }
  for (int y = 8; y < 16; y++)
    art_fill (stubby, (NfRect){ (y - 7) / 2, y, 16 - (y - 7) / 2 * 2, 1 }, blue);
  art_fill (shafted, (NfRect){ 0, 8, 16, 16 }, blue);

  slice = detect (stubby, TRUE);
  assert_ints (slice.border, 0, 0, 0, 0);
  detect (shafted, FALSE);
}

static void
test_exclamation_mark_is_a_guess (void)
{
  g_autoptr (NfImage) image = nf_image_new (8, 18, NULL);

  art_panel (image, (NfRect){ 0, 0, 8, 12 }, 1, red);
  detect (image, TRUE);
  art_panel (image, (NfRect){ 0, 12, 8, 6 }, 1, red);
  detect (image, FALSE);
}

static void
test_radio_button_is_a_guess (void)
{
  g_autoptr (NfImage) image = nf_image_new (24, 24, NULL);

  art_rounded (image, nf_image_bounds (image), 12, 0, blue);
  detect (image, TRUE);
  art_fill (image, (NfRect){ 11, 9, 2, 6 }, red);
  art_fill (image, (NfRect){ 10, 10, 4, 4 }, red);
  art_fill (image, (NfRect){ 9, 11, 6, 2 }, red);
  detect (image, FALSE);
}

static void
test_slanted_bar (void)
{
  g_autoptr (NfImage) image = new_slanted (60, 16, 1);
  const NfSlice slice = detect (image, TRUE);

  assert_ints (slice.border, 15, 0, 15, 0);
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
test_framed_texture_grows_whole (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (NfImage) image = new_panel (80, 60, 3);
  NfSlice slice;

  art_add_grain (image, 20, random);
  slice = detect (image, FALSE);
  assert_ints (slice.border, 3, 3, 3, 3);
}

static void
test_ornament_in_a_rope_bar (void)
{
  g_autoptr (NfImage) image = art_from_text (
    ".xabcabcabca.gg.abcabcabcax.", "xxbcabcabcabgkkgbcabcabcabxx", ".xcabcabcabc.gg.cabcabcabcx.");
  const NfSlice slice = detect (image, TRUE);

  assert_ints (slice.border, 3, 1, 3, 1);
  assert_ints (slice.pins.x, 1, 12, 16);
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
test_texture_is_a_guess (void)
{
  g_autoptr (NfImage) image = test_noise (48, 30, 1);
  const NfSlice slice = detect (image, FALSE);

  assert_ints (slice.border, 16, 10, 16, 10);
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
assert_inset (int first, int last, int length)
{
  g_assert_cmpint (first + last, <, length);
  if (first + last > 0)
    g_assert_cmpint (MIN (first, last), >=, length >= 3 ? 1 : 0);
}

static void
test_always_valid (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < 10000; i++)
    {
      g_autoptr (NfImage) image = art_random (random);
      NfSlice slice = { .rect = nf_image_bounds (image) };

      nf_detect_borders (image, &slice);
      g_assert_cmpint (nf_validate (&slice, 0), ==, NF_OK);
      assert_inset (slice.border.left, slice.border.right, image->width);
      assert_inset (slice.border.top, slice.border.bottom, image->height);
    }
}

/* Whether the detected slice, made longer, is the frame as it would be drawn at that length. */
static gboolean
grows_right (Frame frame, GRand *random)
{
  g_autoptr (NfImage) image = frame_draw (&frame);
  g_autoptr (NfImage) expected = NULL;
  g_autoptr (NfImage) actual = NULL;
  NfSlice slice = { .rect = nf_image_bounds (image) };

  art_add_grain (image, frame.grain, random);
  if (!nf_detect_borders (image, &slice))
    return FALSE;
  frame.middle.w += (image->width / frame.repeat.w + 1) * frame.repeat.w;
  frame.middle.h += (image->height / frame.repeat.h + 1) * frame.repeat.h;
  expected = frame_draw (&frame);
  actual = render (image, &slice, expected->width, expected->height);
  return art_likeness (actual, expected, 16) == 1;
}

static void
test_patterned_frames (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  const int total = 1000;
  int right = 0;

  for (int i = 0; i < total; i++)
    right += grows_right (frame_random (random), random);
  g_test_message ("figure: %d of %d patterned frames are right", right, total);
  g_assert_cmpint (right * 100, >=, total * 95);
}

static gboolean
matches_author (const Authored *authored)
{
  const NfRect rect = authored->slice.rect;
  g_autoptr (NfImage) expected =
    render (authored->image, &authored->slice, 3 * rect.w + 1, 3 * rect.h + 1);
  g_autoptr (NfImage) actual = NULL;
  NfSlice slice = { .rect = rect };

  nf_detect_borders (authored->image, &slice);
  actual = render (authored->image, &slice, expected->width, expected->height);
  return art_likeness (actual, expected, 16) >= 0.99;
}

static void
measure (const GArray *list, const char *what, int expected_total, int least)
{
  int total = 0;
  int right = 0;

  for (guint i = 0; i < list->len; i++)
    {
      const Authored *authored = &g_array_index (list, Authored, i);

      if (!authored_is_flat (authored))
        continue;
      total++;
      if (matches_author (authored))
        right++;
      else
        g_test_message ("differs: %s", authored->name);
    }
  g_test_message ("figure: %d of %d %s match their author", right, total, what);
  g_assert_cmpint (total, ==, expected_total);
  g_assert_cmpint (right, >=, least);
}

static void
test_corpus (void)
{
  g_autoptr (GArray) panels = corpus_read_panels ();
  g_autoptr (GArray) splits = corpus_read_splits ();

  if (panels == NULL)
    return;
  measure (panels, "panels and nine-patches", 159, 152);
  measure (splits, "atlas sprites", 99, 78);
}

static void
count_guesses (const char *stem, guint most)
{
  g_autofree char *png = g_strconcat (stem, ".png", NULL);
  g_autofree char *xml = g_strconcat (stem, ".xml", NULL);
  g_autoptr (NfImage) image = test_read_image (test_corpus_path (png));
  g_autoptr (GArray) rects = corpus_read_rects (xml, CORPUS_XML_RECT);
  guint guesses = 0;

  for (guint i = 0; i < rects->len; i++)
    guesses += !nf_detect_borders (image, &(NfSlice){ g_array_index (rects, NfRect, i) });
  g_test_message ("figure: %s: %u of %u are guesses", png, guesses, rects->len);
  g_assert_cmpuint (guesses, <=, most);
}

static void
test_corpus_guesses (void)
{
  if (test_corpus_path (".") == NULL)
    return;
  count_guesses ("panels/kenney-adventure/spritesheet-default", 22);
  count_guesses ("panels/kenney-rpg/uipack_rpg_sheet", 4);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/borders/smallest-borders", test_smallest_borders);
  g_test_add_func ("/borders/replaces-only-what-it-finds", test_replaces_only_what_it_finds);
  g_test_add_func ("/borders/grain", test_grain);
  g_test_add_func ("/borders/faint-outline", test_faint_outline);
  g_test_add_func ("/borders/gradient-stretches", test_gradient_stretches);
  g_test_add_func ("/borders/shadow-keeps-its-size", test_shadow_keeps_its_size);
  g_test_add_func ("/borders/two-surfaces", test_two_surfaces);
  g_test_add_func ("/borders/margins", test_margins);
  g_test_add_func ("/borders/gem-stays-centred", test_ornament_stays_centered);
  g_test_add_func ("/borders/gem-among-chips", test_ornament_among_chips);
  g_test_add_func ("/borders/steps-are-not-gems", test_steps_are_not_ornaments);
  g_test_add_func ("/borders/row-of-gems", test_row_of_ornaments);
  g_test_add_func ("/borders/symbols-stay-centred", test_symbols_stay_centered);
  g_test_add_func ("/borders/discs-grow-into-panels", test_discs_grow_into_panels);
  g_test_add_func ("/borders/icons-scale-whole", test_icons_scale_whole);
  g_test_add_func ("/borders/minimal-panel-is-no-icon", test_minimal_panel_is_no_icon);
  g_test_add_func ("/borders/diamond-may-be-either", test_diamond_may_be_either);
  g_test_add_func ("/borders/arrows", test_arrows);
  g_test_add_func ("/borders/exclamation-mark-is-a-guess", test_exclamation_mark_is_a_guess);
  g_test_add_func ("/borders/radio-button-is-a-guess", test_radio_button_is_a_guess);
  g_test_add_func ("/borders/slanted-bar", test_slanted_bar);
  g_test_add_func ("/borders/faint-lines-in-a-shadow", test_faint_lines_in_a_shadow);
  g_test_add_func ("/borders/framed-texture-grows-whole", test_framed_texture_grows_whole);
  g_test_add_func ("/borders/gem-in-a-rope-bar", test_ornament_in_a_rope_bar);
  g_test_add_func ("/borders/rope-beside-a-gradient", test_rope_beside_a_gradient);
  g_test_add_func ("/borders/texture-is-a-guess", test_texture_is_a_guess);
  g_test_add_func ("/borders/large-art", test_large_art);
  g_test_add_func ("/borders/always-valid", test_always_valid);
  g_test_add_func ("/borders/patterned-frames", test_patterned_frames);
  g_test_add_func ("/borders/corpus", test_corpus);
  g_test_add_func ("/borders/corpus-guesses", test_corpus_guesses);
  return g_test_run ();
}
