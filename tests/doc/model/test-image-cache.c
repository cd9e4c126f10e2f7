#include "doc/model/image-cache.h"
#include "support/support.h"

static void
test_frame_follows_its_sheet (void)
{
  const NfFrame frame = { { 2, 1, 3, 4 }, 1, { 1, 1, 5, 6 } };
  g_autoptr (NfImageCache) cache = nf_image_cache_new ();
  g_autoptr (NfImageSource) sheet = nf_image_source_new (test_path ("sheet.png"), 0);
  g_autoptr (NfImageSource) source = nf_image_source_ref (sheet);

  nf_image_source_derive (&source, NF_SOURCE_FRAME, &frame);
  for (int seed = 1; seed <= 2; seed++)
    {
      g_autoptr (NfImage) art = test_noise (8, 8, seed);
      g_autoptr (NfImage) image = NULL;

      test_write_image ("sheet.png", art);
      g_assert_true (nf_image_cache_reload (cache, sheet, NULL));
      g_assert_true (nf_image_cache_reload (cache, source, NULL));
      image = nf_image_cache_load (cache, source, NULL);
      g_assert_cmpint (image->width, ==, 5);
      g_assert_cmpint (nf_image_at (image, 0, 0)->a, ==, 0);
      g_assert_cmpmem (nf_image_at (image, 1, 1), 4, nf_image_at (art, 5, 1), 4);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/image-cache/frame-follows-its-sheet", test_frame_follows_its_sheet);
  return g_test_run ();
}
