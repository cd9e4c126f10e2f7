#include "core/builds.h"
#include "core/reference.h"

/* The default build follows the rules, and the others give the very same bytes. */
static void
check_scene (const Scene *scene)
{
  DrawFunc *const others[] = { draw_no_avx2, draw_no_simd };
  const NfBitmap drawn = bitmap_copy (&scene->screen);

  g_assert_cmpint (nf_draw (&drawn, scene->target, &scene->sheet, &scene->slice, &scene->options),
                   ==, NF_OK);
  reference_check (scene, &drawn);
  for (size_t i = 0; i < G_N_ELEMENTS (others); i++)
    {
      const NfBitmap other = bitmap_copy (&scene->screen);

      others[i](&other, scene->target, &scene->sheet, &scene->slice, &scene->options);
      g_assert_cmpmem (other.pixels, bitmap_size (&other), drawn.pixels, bitmap_size (&drawn));
      g_free (other.pixels);
    }
  g_free (drawn.pixels);
}

static void
test_random (void)
{
  for (guint32 seed = 0; seed < (g_test_thorough () ? 40000 : 1500); seed++)
    {
      g_autoptr (Scene) scene = scene_new (seed);

      check_scene (scene);
    }
}

/* Wide, repeated rows whose middle is all of one kind, which blending treats apart. */
static void
test_plain_middles (void)
{
  const NfColor middles[] = { { 9, 8, 7, 255 }, { 0, 0, 0, 0 }, { 9, 8, 7, 0 }, { 9, 8, 7, 254 } };

  for (guint32 seed = 0; seed < 120; seed++)
    {
      g_autoptr (Scene) scene = scene_new (seed);
      g_autoptr (NfImage) background = test_noise (300 + seed / 4 % 2 * 4, 40, seed);
      const NfRect middle = nf_piece_rect (&scene->slice, NF_MIDDLE);
      Scene wide = *scene;

      for (int i = 0; i < middle.w * middle.h; i++)
        memcpy (bitmap_at (&wide.sheet, middle.x + i % middle.w, middle.y + i / middle.w),
                &middles[seed % 4], 4);
      wide.screen = nf_image_bitmap (background);
      wide.target = (NfRect){ 1, -20, 170 + seed, 90 };
      check_scene (&wide);
    }
}

/* Every way that a row can end: under a vector, and with none, one or two short blocks. */
static void
test_every_width (void)
{
  for (guint32 seed = 0; seed < 600; seed++)
    {
      g_autoptr (Scene) scene = scene_new (seed);
      g_autoptr (NfImage) background = test_noise (1 + seed % 50, 9, seed);
      Scene narrow = *scene;

      narrow.screen = nf_image_bitmap (background);
      narrow.target = nf_image_bounds (background);
      check_scene (&narrow);
    }
}

/* A filtered pixel does not depend on which others share its vector or its strip. */
static void
test_clipping_changes_no_pixel (void)
{
  for (guint32 seed = 0; seed < 300; seed++)
    {
      g_autoptr (Scene) scene = scene_new (seed);
      const NfBitmap whole = bitmap_copy (&scene->screen), parts = bitmap_copy (&scene->screen);
      const int cut = seed % whole.width,
                stride = bitmap_at (&parts, 0, 1) - bitmap_at (&parts, 0, 0);
      NfRect target = scene->target;

      scene->slice.filter = NF_LINEAR;
      nf_draw (&whole, target, &scene->sheet, &scene->slice, &scene->options);
      nf_draw (&(NfBitmap){ parts.pixels, cut, parts.height, stride }, target, &scene->sheet,
               &scene->slice, &scene->options);
      target.x -= cut;
      nf_draw (&(NfBitmap){ bitmap_at (&parts, cut, 0), parts.width - cut, parts.height, stride },
               target, &scene->sheet, &scene->slice, &scene->options);
      g_assert_cmpmem (parts.pixels, bitmap_size (&parts), whole.pixels, bitmap_size (&whole));
      g_free (whole.pixels);
      g_free (parts.pixels);
    }
}

/* Past one strip across and one batch down, with rows of whole blocks and rows that are not. */
static void
test_large_screens (void)
{
  static const NfSize sizes[] = { { 2096, 9 }, { 2059, 9 }, { 200, 90 }, { 171, 90 }, { 40, 150 } };

  for (guint32 seed = 0; seed < 100; seed++)
    {
      const NfSize size = sizes[seed % G_N_ELEMENTS (sizes)];
      g_autoptr (Scene) scene = scene_new (seed);
      g_autoptr (NfImage) background = test_noise (size.w, size.h, seed);
      Scene large = *scene;

      large.screen = nf_image_bitmap (background);
      large.target = (NfRect){ seed % 7, 0, size.w - seed % 11, size.h };
      check_scene (&large);
    }
}

/* A drawing that outgrows the cache is written another way: here, if that is under 42 MiB. Each
 * band of it is too small for that. */
static void
test_vast_screens (void)
{
  const int width = 4096, height = 2048, band = 128;
  g_autoptr (NfImage) whole = test_noise (width, height, 1);
  g_autoptr (NfImage) bands = test_noise (width, height, 1);
  g_autoptr (NfImage) art = test_noise (24, 24, 2);
  const NfBitmap screen = nf_image_bitmap (whole), sheet = nf_image_bitmap (art);

  for (int i = 0; i < 6; i++)
    {
      const NfSlice slice = { { 0, 0, 24, 24 },
                              { 8, 8, 8, 8 },
                              .fill.y = i < 3 ? NF_STRETCH : NF_TILE,
                              .filter = i == 1 ? NF_LINEAR : NF_NEAREST };
      const NfDrawOptions options = { (float) i + 1, i % 3 };

      (i % 2 ? nf_draw : draw_no_avx2) (&screen, (NfRect){ i, 0, width - 9, height }, &sheet,
                                        &slice, &options);
      for (int y = 0; y < height; y += band)
        nf_draw (&(NfBitmap){ nf_image_at (bands, 0, y), width, band },
                 (NfRect){ i, -y, width - 9, height }, &sheet, &slice, &options);
      g_assert_true (nf_image_equal (whole, bands));
    }
}

static void
test_huge_targets (void)
{
  for (guint32 seed = 0; seed < 200; seed++)
    {
      g_autoptr (Scene) scene = scene_new (seed);

      scene_enlarge (scene, seed);
      check_scene (scene);
    }
}

static void
test_extreme_targets (void)
{
  static const int values[] = { INT_MIN, INT_MIN + 1, -1, 0, 1, INT_MAX - 1, INT_MAX };
  const int count = G_N_ELEMENTS (values);

  for (int i = 0; i < count * count; i++)
    {
      g_autoptr (Scene) scene = scene_new (i);

      scene->target = (NfRect){ values[i % count], 0, values[i / count], 9 };
      check_scene (scene);
      scene->target = (NfRect){ 0, values[i % count], 9, values[i / count] };
      check_scene (scene);
    }
}

/* Draws a row of letters, each a pixel, and reads it back. */
static void
test_worked_examples (void)
{
  static const struct
  {
    NfSlice slice;
    float scale;
    const char *expected;
  } examples[] = {
    { { .border = { 2, 0, 2, 0 } }, 1, "abccddeefg" },
    { { .border = { 2, 0, 2, 0 } }, 1, "abdfg" },
    { { .border = { 2, 0, 3, 0 } }, 1, "abdefg" }, /* a tie goes to the later pixel */
    { { .border = { 2, 0, 2, 0 }, .fill.x = NF_TILE }, 1, "abcdecdecfg" },
    { { .border = { 2, 0, 2, 0 }, .fill.x = NF_TILE, .anchor.x = NF_END }, 1, "abecdecdefg" },
    { { .border = { 2, 0, 2, 0 }, .fill.x = NF_TILE, .anchor.x = NF_CENTER }, 1, "abdecdecfg" },
    { { .border = { 2, 0, 2, 0 }, .fill.x = NF_MIRROR }, 1, "abcdeedccfg" },
    { { .border = { 2, 0, 2, 0 }, .fill.x = NF_ROUND }, 1, "abcdecdefg" },
    { { .border = { 2, 0, 2, 0 }, .fill.x = NF_TILE }, 2, "aabbccddeecffgg" },
    { { .border = { 2, 0, 2, 0 }, .pins.x = { 1, { { 3, 4 } } } }, 1, "abccdeeefg" },
    { { .border = { 3, 0, 3, 0 } }, 1, "ag" },
    { { .border = { 3, 0, 3, 0 }, .undersize = NF_SHRINK }, 1, "bf" },
    { { .border = { 3, 0, 4, 0 } }, 1, "abcdddefg" },
    { { .border = { 7, 0, 0, 0 } }, 1, "abcdefggg" },
  };
  char letters[] = "a...b...c...d...e...f...g...";

  for (size_t i = 0; i < G_N_ELEMENTS (examples); i++)
    {
      const int width = strlen (examples[i].expected);
      const NfDrawOptions options = { examples[i].scale, NF_COPY };
      NfSlice slice = examples[i].slice;
      char pixels[16][4], drawn[17] = "";

      slice.rect = (NfRect){ 0, 0, 7, 1 };
      nf_draw (&(NfBitmap){ pixels, width, 1 }, (NfRect){ 0, 0, width, 1 },
               &(NfBitmap){ letters, 7, 1 }, &slice, &options);
      for (int x = 0; x < width; x++)
        drawn[x] = pixels[x][0];
      g_assert_cmpstr (drawn, ==, examples[i].expected);
    }
}

static void
test_gradient_center (void)
{
  const NfSlice slice = { { 0, 0, 5, 5 }, { 1, 1, 1, 1 }, .filter = NF_LINEAR_CENTER };
  const NfColor frame = { 255, 0, 0, 255 };
  NfColor art[5][5], screen[102][102];

  for (int y = 0; y < 5; y++)
    for (int x = 0; x < 5; x++)
      art[y][x] =
        x % 4 == 0 || y % 4 == 0 ? frame : (NfColor){ 0, 100 * (x - 1), 100 * (y - 1), 255 };
  memset (screen, 0, sizeof screen);
  nf_draw (&(NfBitmap){ screen, 102, 102 }, (NfRect){ 0, 0, 102, 102 }, &(NfBitmap){ art, 5, 5 },
           &slice, NULL);

  for (int y = 0; y < 102; y++)
    for (int x = 0; x < 102; x++)
      {
        const NfColor expected =
          x % 101 == 0 || y % 101 == 0 ? frame : (NfColor){ 0, 2 * x - 1, 2 * y - 1, 255 };

        g_assert_cmpmem (&screen[y][x], 4, &expected, 4);
      }
}

/* Down to the colour of clear pixels. */
static void
test_own_size_is_unchanged (void)
{
  for (guint32 seed = 0; seed < 200; seed++)
    {
      g_autoptr (Scene) scene = scene_new (seed);
      const NfBitmap drawn = bitmap_copy (&scene->sheet);
      const NfRect rect = scene->slice.rect;

      for (int y = rect.y; y < rect.y + rect.h; y++)
        memset (bitmap_at (&drawn, rect.x, y), 1, (size_t) rect.w * 4);
      scene->slice.hide = 0;
      scene->slice.filter = seed % 2 ? NF_LINEAR : NF_NEAREST;
      nf_draw (&drawn, rect, &scene->sheet, &scene->slice, &(NfDrawOptions){ 1, NF_COPY });
      g_assert_cmpmem (drawn.pixels, bitmap_size (&drawn), scene->sheet.pixels,
                       bitmap_size (&drawn));
      g_free (drawn.pixels);
    }
}

static void
test_every_pair_of_alphas (void)
{
  g_autoptr (NfImage) art = test_noise (256, 256, 1);
  g_autoptr (NfImage) background = test_noise (256, 256, 2);
  Scene scene = {
    .slice.rect = { 0, 0, 256, 256 },
    .target = { 0, 0, 256, 256 },
    .sheet = { art->pixels, 256, 256 },
    .screen = { background->pixels, 256, 256 },
  };

  for (int i = 0; i < 256 * 256; i++)
    {
      guint8 *top = bitmap_at (&scene.sheet, i % 256, i / 256);
      guint8 *under = bitmap_at (&scene.screen, i % 256, i / 256);

      /* Vector code treats even and odd bytes apart, so red takes every value too. */
      top[0] = 0;
      top[3] = i % 256;
      under[0] = under[3] = i / 256;
    }
  for (scene.options.blend = NF_OVER; scene.options.blend <= NF_OVER_PREMULTIPLIED;
       scene.options.blend++)
    check_scene (&scene);
}

static void
test_refusals (void)
{
  guint32 art[4] = { ~0u, ~0u, ~0u, ~0u }, pixels[4] = { 0 };
  const NfBitmap sheet = { art, 2, 2 }, screen = { pixels, 2, 2 };
  const NfBitmap bad[] = { { NULL, 2, 2 },       { pixels, -1, 2 },
                           { pixels, 2, -1 },    { pixels, 2, 2, 7 },
                           { pixels, 2, 2, -8 }, { pixels, INT_MAX, 1, INT_MAX } };
  const NfRect all = { 0, 0, 2, 2 };
  const NfSlice slice = { all };

  for (size_t i = 0; i < G_N_ELEMENTS (bad); i++)
    {
      g_assert_cmpint (nf_draw (&bad[i], all, &sheet, &slice, NULL), ==, NF_BAD_BITMAP);
      g_assert_cmpint (nf_draw (&screen, all, &bad[i], &slice, NULL), ==, NF_BAD_BITMAP);
    }
  g_assert_cmpint (nf_draw (NULL, all, NULL, &slice, NULL), ==, NF_BAD_BITMAP);
  g_assert_cmpint (nf_draw (&screen, all, &sheet, NULL, NULL), ==, NF_BAD_RECT);
  g_assert_cmpint (nf_draw (&screen, all, &sheet, &(NfSlice){ { 1, 0, 2, 2 } }, NULL), ==,
                   NF_BAD_RECT);
  g_assert_cmpint (nf_draw (&screen, all, &sheet, &(NfSlice){ { 0, 1, 2, 2 } }, NULL), ==,
                   NF_BAD_RECT);
  g_assert_cmpint (nf_draw (&screen, all, &sheet, &slice, &(NfDrawOptions){ 65 }), ==,
                   NF_BAD_SCALE);
  g_assert_cmpint (nf_draw (&screen, all, &sheet, &slice, &(NfDrawOptions){ 1, 3 }), ==,
                   NF_BAD_OPTION);
  g_assert_cmpint (nf_draw (&(NfBitmap){ 0 }, all, &sheet, &slice, NULL), ==, NF_OK);
  g_assert_cmpuint (pixels[0] | pixels[1] | pixels[2] | pixels[3], ==, 0);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/draw/worked-examples", test_worked_examples);
  g_test_add_func ("/draw/random", test_random);
  g_test_add_func ("/draw/plain-middles", test_plain_middles);
  g_test_add_func ("/draw/every-width", test_every_width);
  g_test_add_func ("/draw/clipping-changes-no-pixel", test_clipping_changes_no_pixel);
  g_test_add_func ("/draw/large-screens", test_large_screens);
  g_test_add_func ("/draw/vast-screens", test_vast_screens);
  g_test_add_func ("/draw/huge-targets", test_huge_targets);
  g_test_add_func ("/draw/extreme-targets", test_extreme_targets);
  g_test_add_func ("/draw/gradient-centre", test_gradient_center);
  g_test_add_func ("/draw/own-size-is-unchanged", test_own_size_is_unchanged);
  g_test_add_func ("/draw/every-pair-of-alphas", test_every_pair_of_alphas);
  g_test_add_func ("/draw/refusals", test_refusals);
  return g_test_run ();
}
