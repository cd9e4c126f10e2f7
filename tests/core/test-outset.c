/* Art that hangs outside its layout box, or lies inside it. */

#include <limits.h>

#include "support/support.h"

static const NfSlice shadowed = { .rect = { 0, 0, 12, 12 },
                                  .border = { 4, 4, 4, 4 },
                                  .outset = { 1, -2, 0, 3 } };

static void
test_measures (void)
{
  const NfRect box = { 20, 30, 50, 40 };
  const NfRect outer = nf_outer_rect (&shadowed, box, 2);
  const NfRect content = nf_content_rect (&shadowed, box, 2);
  const NfRect halved = nf_outer_rect (&shadowed, box, 0.5f);
  const NfSize least = nf_min_size (&shadowed, 2);

  assert_ints (outer, 18, 34, 52, 42);
  assert_ints (content, 26, 42, 36, 26);
  assert_ints (halved, 19, 31, 51, 41);
  assert_ints (least, 14, 14);
}

static void
test_draws_over_the_grown_box (void)
{
  g_autoptr (NfImage) art = test_noise (12, 12, 1);
  g_autoptr (NfImage) drawn = nf_image_new (80, 80, NULL);
  g_autoptr (NfImage) expected = nf_image_new (80, 80, NULL);
  const NfBitmap sheet = nf_image_bitmap (art), first = nf_image_bitmap (drawn),
                 second = nf_image_bitmap (expected);
  const NfSlice plain = { shadowed.rect, shadowed.border };
  NfQuad quads[9];

  nf_draw (&first, (NfRect){ 20, 30, 50, 40 }, &sheet, &shadowed, &(NfDrawOptions){ .scale = 2 });
  nf_draw (&second, (NfRect){ 18, 34, 52, 42 }, &sheet, &plain, &(NfDrawOptions){ .scale = 2 });
  g_assert_true (nf_image_equal (drawn, expected));
  g_assert_cmpuint (nf_layout (&shadowed, (NfRect){ 20, 30, 50, 40 }, 2, quads, 9), ==, 9);
  assert_ints (quads[0].target, 18, 34, 8, 8);
  assert_ints (quads[8].target, 62, 68, 8, 8);
}

static void
test_mesh_with_y_up (void)
{
  NfVertex vertices[36];
  NfMesh mesh = { vertices, .capacity = 9, .y_up = true };

  nf_mesh (&shadowed, (NfRect){ 0, 100, 50, 40 }, 1, &mesh);
  g_assert_cmpfloat (vertices[0].y, ==, 138);
  g_assert_cmpfloat (vertices[34].y, ==, 97);
}

static void
test_any_int_is_safe (void)
{
  static const int extremes[] = { INT_MIN, -1, 0, 7, INT_MAX };

  for (int i = 0; i < 5 * 5 * 5 * 5; i++)
    {
      const int before = extremes[i % 5], after = extremes[i / 5 % 5], start = extremes[i / 25 % 5],
                length = extremes[i / 125];
      const NfSlice slice = { shadowed.rect, shadowed.border,
                              .outset = { before, before, after, after } };
      const NfRect box = { start, start, length, length };
      NfQuad quads[9];

      g_assert_cmpint (nf_outer_rect (&slice, box, 64).w, >=, 0);
      g_assert_cmpint (nf_content_rect (&slice, box, 64).h, >=, 0);
      g_assert_cmpint (nf_min_size (&slice, 64).w, >=, 0);
      g_assert_cmpuint (nf_layout (&slice, box, 64, quads, 9), <=, 9);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/outset/measures", test_measures);
  g_test_add_func ("/outset/draws-over-the-grown-box", test_draws_over_the_grown_box);
  g_test_add_func ("/outset/mesh-with-y-up", test_mesh_with_y_up);
  g_test_add_func ("/outset/any-int-is-safe", test_any_int_is_safe);
  return g_test_run ();
}
