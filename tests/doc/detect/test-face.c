#include "doc/detect/face.h"

#include "doc/detect/art.h"
#include "doc/detect/borders/borders.h"
#include "doc/detect/corpus.h"
#include "doc/model/slice-ops.h"

static const NfColor blue = { 60, 120, 220, 255 };
static const NfColor navy = { 40, 90, 180, 255 };

static NfSlice
detect (const NfImage *image)
{
  NfSlice slice = nf_detect_borders (image, nf_image_bounds (image)).slice;

  nf_detect_padding (image, &slice);
  return slice;
}

static NfImage *
new_button (void)
{
  NfImage *image = nf_image_new (100, 30, NULL);

  art_panel (image, nf_image_bounds (image), 3, navy);
  art_fill (image, (NfRect){ 3, 3, 94, 21 }, blue);
  return image;
}

static void
test_borders_may_serve (void)
{
  g_autoptr (NfImage) image = new_button ();

  g_assert_false (detect (image).has_padding);
}

static void
test_scratches_do_not_move_content (void)
{
  g_autoptr (NfImage) image = new_button ();
  NfSlice slice;

  art_fill (image, (NfRect){ 14, 3, 4, 2 }, navy);
  art_fill (image, (NfRect){ 72, 22, 4, 2 }, navy);
  slice = detect (image);
  g_assert_cmpint (slice.border.left, ==, 18);
  g_assert_true (slice.has_padding);
  assert_ints (slice.padding, 3, 3, 3, 6);
}

static void
test_content_clears_an_arrow (void)
{
  g_autoptr (NfImage) image = new_button ();
  NfSlice slice;

  for (int i = 0; i < 5; i++)
    art_fill (image, (NfRect){ 80 + i, 11 + i, 10 - 2 * i, 1 }, (NfColor){ 255, 255, 255, 255 });
  slice = detect (image);
  g_assert_cmpint (nf_slice_padding (&slice).right, ==, 20);
}

static void
test_shadows_are_outsets (void)
{
  for (int shadow = 0; shadow <= 24; shadow += 3)
    {
      g_autoptr (NfImage) image = nf_image_new (60 + 2 * shadow, 40 + 2 * shadow, NULL);
      NfInsets outset;

      art_rounded (image, nf_image_bounds (image), 8, shadow, blue);
      g_assert_cmpint (nf_detect_outset (image, nf_image_bounds (image), &outset), ==, shadow > 0);
      assert_ints (outset, shadow, shadow, shadow, shadow);
    }
}

static void
test_a_margin_or_a_blur_is_none (void)
{
  g_autoptr (NfImage) spaced = nf_image_new (40, 40, NULL);
  g_autoptr (NfImage) blur = nf_image_new (40, 40, NULL);
  NfInsets outset;

  art_panel (spaced, (NfRect){ 5, 5, 30, 30 }, 2, blue);
  for (int i = 0; i < 16; i++)
    art_fill (blur, nf_rect_inset (nf_image_bounds (blur), i), (NfColor){ .a = 16 * i });
  g_assert_false (nf_detect_outset (spaced, nf_image_bounds (spaced), &outset));
  g_assert_false (nf_detect_outset (blur, nf_image_bounds (blur), &outset));
}

static void
test_corpus (void)
{
  g_autoptr (NfImage) image = test_corpus_path (".") != NULL
                                ? corpus_read_image ("panels", "kenney-rpg/buttonLong_beige.png")
                                : NULL;
  NfSlice slice;

  if (image == NULL)
    return;
  slice = detect (image);
  assert_ints (slice.padding, 4, 4, 4, 8);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/face/borders-may-serve", test_borders_may_serve);
  g_test_add_func ("/face/scratches-do-not-move-content", test_scratches_do_not_move_content);
  g_test_add_func ("/face/content-clears-an-arrow", test_content_clears_an_arrow);
  g_test_add_func ("/face/shadows-are-outsets", test_shadows_are_outsets);
  g_test_add_func ("/face/a-margin-or-a-blur-is-none", test_a_margin_or_a_blur_is_none);
  g_test_add_func ("/face/corpus", test_corpus);
  return g_test_run ();
}
