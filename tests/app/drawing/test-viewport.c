/* The arithmetic of the canvas, which needs no display. */

#include "app/drawing/raster.h"
#include "support/support.h"

static const NfCheckerboard white = { { { 255, 255, 255, 255 }, { 255, 255, 255, 255 } } };

static void
test_fit_and_steps (void)
{
  const NfViewport small = nf_viewport_fit ((NfRect){ 10, 10, 30, 20 }, (NfSize){ 400, 300 }, 40);
  const NfViewport large = nf_viewport_fit ((NfRect){ 0, 0, 8192, 8192 }, (NfSize){ 400, 300 }, 40);
  const NfRect shown = nf_viewport_to_widget (small, (NfRect){ 10, 10, 30, 20 });

  assert_ints (shown, 50, 50, 300, 200);
  g_assert_cmpint (nf_viewport_to_widget (large, (NfRect){ 0, 0, 8192, 8192 }).h, ==, 220);
  g_assert_cmpfloat (nf_viewport_step (10, 1), ==, 12);
  g_assert_cmpfloat (nf_viewport_step (10, -1), ==, 8);
  g_assert_cmpfloat (nf_viewport_step (8, -2), ==, 4);
  g_assert_cmpfloat (nf_viewport_step (128, 1), ==, 128);
  g_assert_cmpfloat (nf_viewport_snap (5.5), ==, 6);
}

static void
test_image_stays_in_sight (void)
{
  const NfViewport confined = nf_viewport_confine ((NfViewport){ 4, 5000, -5000 },
                                                   (NfRect){ 0, 0, 50, 50 }, (NfSize){ 400, 300 });

  g_assert_cmpint (confined.x, <, 400);
  g_assert_cmpint (confined.y + 200, >, 0);
}

static void
test_exact_at_any_zoom (void)
{
  g_autoptr (NfImage) art = test_noise (16384, 2, 1);

  for (int zoom = 1; zoom <= 128; zoom++)
    {
      const NfViewport viewport = { zoom, -16000 * zoom + 3, 0 };
      g_auto (NfRaster) raster = nf_raster_new (
        nf_viewport_to_widget (viewport, nf_image_bounds (art)), (NfSize){ 300, 1 }, 2, white);

      nf_raster_draw_image (&raster, art, nf_image_bounds (art), viewport);
      for (int x = 0; x < raster.image->width; x++)
        g_assert_cmpmem (nf_image_at (raster.image, x, 0), 4,
                         nf_image_at (art, (x / 2 - viewport.x) / zoom, 0), 4);
    }
}

/* Plain sampling would show this checkerboard as black or white, by where it happens to lie. */
static void
test_no_shimmer_from_afar (void)
{
  g_autoptr (NfImage) art = nf_image_new (1024, 1024, NULL);
  const NfViewport viewport = { 1 / 16., 0, 0 };
  g_auto (NfRaster) raster = nf_raster_new ((NfRect){ 0, 0, 64, 64 }, (NfSize){ 64, 64 }, 1, white);

  for (int i = 0; i < 1024 * 1024; i++)
    art->pixels[i].a = (i + i / 1024) % 2 * 255;
  nf_raster_draw_image (&raster, art, nf_image_bounds (art), viewport);
  for (int i = 0; i < 64 * 64; i++)
    g_assert_cmpint (ABS (raster.image->pixels[i].r - 128), <=, 1);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/viewport/fit-and-steps", test_fit_and_steps);
  g_test_add_func ("/viewport/image-stays-in-sight", test_image_stays_in_sight);
  g_test_add_func ("/viewport/exact-at-any-zoom", test_exact_at_any_zoom);
  g_test_add_func ("/viewport/no-shimmer-from-afar", test_no_shimmer_from_afar);
  return g_test_run ();
}
