#include "doc/detect/detect.h"
#include "doc/editing/drag.h"
#include "doc/editing/edit-fixes.h"
#include "doc/editing/edit-guides.h"
#include "doc/editing/edit-list.h"
#include "doc/editing/edit.h"
#include "doc/editing/fixture.h"

static const NfGuide left = { NF_MODE_BORDERS, NF_ACROSS, 0 };

static void
test_each_slice_has_its_own_limit (void)
{
  NfDocument *document =
    open_slices ("{ 'name': 'a', 'image': 'a.png', 'border': 4 }, { 'name': 'b', 'image': 'a.png', "
                 "'rect': { 'x': 0, 'y': 0, 'w': 12, 'h': 10 }, 'border': 2 }");

  select_all (document);
  nf_edit_set_guide (document, left, 15, FALSE);
  g_assert_cmpint (settings_at (document, 0).border.left, ==, 15);
  g_assert_cmpint (settings_at (document, 1).border.left, ==, 10);
  nf_edit_set_guide (document, left, 30, TRUE);
  assert_ints (slice_at (document, 0)->settings.border, 20, 4, 20, 4);
  assert_ints (slice_at (document, 1)->settings.border, 6, 2, 6, 2);
  g_assert_true (nf_slice_entry_is_whole (slice_at (document, 0)));
}

static void
test_drag_gives_back_what_it_took (void)
{
  NfDocument *document =
    open_slices ("{ 'name': 'a', 'image': 'a.png', 'border': 4, 'pins': { 'x': [[10, 14]] } }");
  NfGrab grab = nf_grab_at (document, NF_MODE_BORDERS, (NfPoint){ 4.3, 15 }, 1, 2);

  nf_document_begin_gesture (document);
  nf_grab_drag (&grab, document, (NfPoint){ 12.3, 15 }, TRUE);
  g_assert_cmpint (settings_at (document, 0).pins.x.count, ==, 0);
  nf_grab_drag (&grab, document, (NfPoint){ 7.3, 15 }, FALSE);
  nf_document_commit_gesture (document);
  assert_ints (slice_at (document, 0)->settings.border, 7, 4, 4, 4);
  assert_ints (slice_at (document, 0)->settings.pins.x, 1, 10, 14);
}

static void
test_pins_keep_apart (void)
{
  NfSlice slice = { { 5, 5, 40, 30 }, { 4, 4, 4, 4 } };
  const NfSize room = { 64, 64 };

  g_assert_cmpint (nf_pin_add (&slice, NF_ACROSS, (NfBand){ 20, 99 }), ==, 0);
  g_assert_cmpint (nf_pin_add (&slice, NF_ACROSS, (NfBand){ 0, 25 }), ==, 0);
  assert_ints (slice.pins.x, 2, 5, 19, 20, 35);
  g_assert_cmpint (nf_pin_add_centered (&slice, NF_ACROSS), ==, -1);

  nf_guide_set ((NfGuide){ NF_MODE_PINS, NF_ACROSS, 1 }, &slice, room, 0, FALSE);
  nf_guide_move_pair ((NfGuide){ NF_MODE_PINS, NF_ACROSS, 2 }, &slice, room, -99);
  assert_ints (slice.pins.x, 2, 5, 6, 7, 22);
  nf_pin_remove (&slice, NF_ACROSS, 0);
  assert_ints (slice.pins.x, 1, 7, 22);
}

static void
test_a_broken_slice_keeps_its_numbers (void)
{
  NfDocument *document = open_slices (
    "{ 'name': 'a', 'image': 'a.png', 'rect': { 'x': 30, 'y': 0, 'w': 50, 'h': 50 }, 'border': 20 },"
    "{ 'name': 'b', 'image': 'gone.png', 'border': 90 }");

  select_all (document);
  nf_edit_set_fill (document, NF_TILE);
  assert_ints (slice_at (document, 0)->settings.rect, 30, 0, 50, 50);
  assert_ints (slice_at (document, 1)->settings.border, 90, 90, 90, 90);
  g_assert_true (nf_slice_entry_is_whole (slice_at (document, 1)));

  nf_edit_fit_to_image (document);
  assert_ints (slice_at (document, 0)->settings.rect, 30, 0, 10, 30);
  assert_ints (slice_at (document, 0)->settings.border, 5, 15, 5, 15);
  assert_ints (slice_at (document, 1)->settings.border, 90, 90, 90, 90);
}

static void
test_locating_one_finds_the_rest (void)
{
  g_autoptr (NfImage) art = test_noise (8, 8, 1);
  NfDocument *document =
    open_slices ("{ 'name': 'a', 'image': 'old/a.png' }, { 'name': 'b', 'image': 'old/b.png' },"
                 "{ 'name': 'c', 'image': 'old/c.png' }");

  test_write_image ("new/b.png", art);
  nf_edit_locate (document, slice_at (document, 0)->source,
                  test_write_image ("new/renamed.png", art));
  g_assert_cmpstr (slice_at (document, 0)->source->path, ==, test_path ("new/renamed.png"));
  g_assert_cmpstr (slice_at (document, 1)->source->path, ==, test_path ("new/b.png"));
  g_assert_cmpstr (slice_at (document, 2)->source->path, ==, test_path ("old/c.png"));
}

static void
test_finding_again_keeps_slices (void)
{
  NfDocument *document = open_slices (
    "{ 'name': 'a-2', 'image': 'a.png', 'border': 1, 'rect': { 'x': 1, 'y': 1, 'w': 18, 'h': 28 } }");
  g_auto (NfResolved) current = nf_document_resolve_current (document);
  const NfSplit split = { TRUE, { { 20, 30 } } };
  g_autoptr (GPtrArray) sprites = nf_split (current.slice->source, current.image, &split,
                                            nf_document_get_slices (document), NULL);

  g_assert_true (nf_edit_add_sprites (document, sprites, NULL));
  g_assert_cmpuint (nf_document_get_slices (document)->len, ==, 2);
  g_assert_true (slice_at (document, 0) == current.slice);
  g_assert_cmpstr (slice_at (document, 1)->name, ==, "a-2-2");
  assert_ints (slice_at (document, 1)->settings.rect, 20, 0, 20, 30);
}

static void
test_a_guess_ends_with_an_edit (void)
{
  NfDocument *document =
    open_slices ("{ 'name': 'a', 'image': 'a.png', 'border': 4, 'guessed': true }");

  g_assert_true (slice_at (document, 0)->guessed);
  nf_edit_set_scale (document, 3);
  g_assert_true (slice_at (document, 0)->guessed);
  nf_edit_set_guide (document, left, 0, FALSE);
  g_assert_false (slice_at (document, 0)->guessed);
}

static void
test_a_missing_image_gets_no_rectangle (void)
{
  NfDocument *document =
    open_slices ("{ 'name': 'a', 'image': 'a.png' }, { 'name': 'b', 'image': 'gone.png' }");
  const NfGuide side = { NF_MODE_RECT, NF_ACROSS, 0 };

  select_all (document);
  nf_edit_set_guide (document, side, 3, FALSE);
  nf_edit_set_number (document, (NfGuide){ NF_MODE_RECT, NF_DOWN, 1 }, 20, FALSE, FALSE);
  assert_ints (slice_at (document, 0)->settings.rect, 3, 0, 37, 20);
  g_assert_true (nf_slice_entry_is_whole (slice_at (document, 1)));
}

static void
test_large_padding_can_be_stepped (void)
{
  NfDocument *document = open_slices ("{ 'name': 'a', 'image': 'a.png', 'padding': 18 }");
  const NfGuide top = { NF_MODE_PADDING, NF_DOWN, 0 };

  nf_edit_set_number (document, top, 1, TRUE, FALSE);
  nf_edit_set_number (document, (NfGuide){ NF_MODE_PADDING, NF_ACROSS, 0 }, 99, FALSE, FALSE);
  assert_ints (slice_at (document, 0)->settings.padding, 22, 19, 18, 18);
  nf_edit_set_number (document, top, -2, TRUE, TRUE);
  assert_ints (slice_at (document, 0)->settings.padding, 22, 17, 18, 17);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/edits/each-slice-has-its-own-limit", test_each_slice_has_its_own_limit);
  g_test_add_func ("/edits/drag-gives-back-what-it-took", test_drag_gives_back_what_it_took);
  g_test_add_func ("/edits/pins-keep-apart", test_pins_keep_apart);
  g_test_add_func ("/edits/a-broken-slice-keeps-its-numbers",
                   test_a_broken_slice_keeps_its_numbers);
  g_test_add_func ("/edits/locating-one-finds-the-rest", test_locating_one_finds_the_rest);
  g_test_add_func ("/edits/finding-again-keeps-slices", test_finding_again_keeps_slices);
  g_test_add_func ("/edits/a-guess-ends-with-an-edit", test_a_guess_ends_with_an_edit);
  g_test_add_func ("/edits/a-missing-image-gets-no-rectangle",
                   test_a_missing_image_gets_no_rectangle);
  g_test_add_func ("/edits/large-padding-can-be-stepped", test_large_padding_can_be_stepped);
  return g_test_run ();
}
