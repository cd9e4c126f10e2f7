#include "doc/editing/cut.h"
#include "doc/editing/fixture.h"

static const NfRect blocks[] = {
  { 1, 2, 10, 8 }, { 14, 1, 20, 10 }, { 2, 16, 10, 9 }, { 14, 15, 9, 12 }
};

/* Two slices, each over a row of two blocks. */
static NfDocument *
open_rows (void)
{
  g_autoptr (NfImage) noise = test_noise (40, 30, 1);
  g_autoptr (NfImage) art = nf_image_new (40, 30, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (blocks); i++)
    nf_image_copy_rect (art, blocks[i].x, blocks[i].y, noise, blocks[i]);
  test_write_image ("a.png", art);
  return open_slices (
    "{ 'name': 'a', 'image': 'a.png', 'rect': { 'x': 0, 'y': 0, 'w': 40, 'h': 12 }, 'scale': 2 }, "
    "{ 'name': 'b', 'image': 'a.png', 'rect': { 'x': 0, 'y': 14, 'w': 40, 'h': 14 } }");
}

static gboolean
split (NfDocument *document, NfCut cut)
{
  g_auto (NfResolved) current = nf_document_resolve_current (document);
  g_autoptr (NfSelection) parts = nf_selection_new (0);
  GPtrArray *slices =
    nf_cut_slices (nf_document_get_project (document), &current, cut, parts, NULL);

  if (slices != NULL)
    nf_document_set_slices (document, slices, parts);
  return slices != NULL;
}

static void
test_one_stroke_splits_all_it_crosses (void)
{
  NfDocument *document = open_rows ();
  const guint first = slice_at (document, 0)->id;

  g_assert_true (split (document, nf_cut_from_stroke ((NfPoint){ 14, 31 }, (NfPoint){ 11.6, -3 })));
  for (guint i = 0; i < G_N_ELEMENTS (blocks); i++)
    g_assert_true (nf_rect_equal (settings_at (document, i).rect, blocks[i]));
  g_assert_cmpuint (slice_at (document, 0)->id, ==, first);
  g_assert_cmpstr (slice_at (document, 1)->name, ==, "a-2");
  g_assert_cmpfloat (settings_at (document, 1).scale, ==, 2);
  g_assert_cmpuint (nf_selection_count (nf_document_get_selection (document)), ==, 4);
  nf_document_undo (document);
  g_assert_false (nf_document_is_modified (document));
}

static void
test_overshooting_spares_the_neighbour (void)
{
  NfDocument *document = open_rows ();

  g_assert_true (split (document, (NfCut){ NF_ACROSS, 13, { 0, 21 } }));
  g_assert_cmpuint (nf_document_get_slices (document)->len, ==, 3);
  g_assert_cmpint (settings_at (document, 2).rect.w, ==, 40);
}

static void
test_misses (void)
{
  static const NfCut misses[] = {
    { NF_ACROSS, 36, { 0, 30 } }, /* nothing but clear pixels on one side */
    { NF_ACROSS, 0, { 0, 30 } },  { NF_DOWN, 13, { 0, 40 } },
    { NF_DOWN, -5, { 0, 40 } },   { NF_DOWN, 5, { 3, 3 } },
  };
  NfDocument *document = open_rows ();

  for (gsize i = 0; i < G_N_ELEMENTS (misses); i++)
    g_assert_false (split (document, misses[i]));
  g_assert_false (nf_document_can_undo (document));
}

static void
test_whole_image (void)
{
  NfDocument *document = open_slices ("{ 'name': 'a', 'image': 'a.png', 'border': 12 }");

  g_assert_true (split (document, nf_cut_from_stroke ((NfPoint){ 0, 4 }, (NfPoint){ 40, 6 })));
  assert_ints (slice_at (document, 0)->settings.rect, 0, 0, 40, 5);
  assert_ints (slice_at (document, 1)->settings.rect, 0, 5, 40, 25);
  g_assert_cmpint (nf_validate (&slice_at (document, 0)->settings, 0), ==, NF_OK);
}

static void
test_suggests_the_gap (void)
{
  g_auto (NfResolved) row = nf_document_resolve_current (open_rows ());

  g_assert_cmpint (nf_cut_suggest (row.image, row.settings.rect, NF_ACROSS).position, ==, 14);
  g_assert_cmpint (nf_cut_suggest (row.image, blocks[1], NF_DOWN).position, ==, 6);
  g_assert_cmpint (nf_cut_suggest (row.image, (NfRect){ 0, 0, 1, 1 }, NF_DOWN).position, ==, 0);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/cut/one-stroke-splits-all-it-crosses", test_one_stroke_splits_all_it_crosses);
  g_test_add_func ("/cut/overshooting-spares-the-neighbour",
                   test_overshooting_spares_the_neighbour);
  g_test_add_func ("/cut/misses", test_misses);
  g_test_add_func ("/cut/whole-image", test_whole_image);
  g_test_add_func ("/cut/suggests-the-gap", test_suggests_the_gap);
  return g_test_run ();
}
