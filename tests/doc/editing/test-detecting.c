#include "doc/detect/art.h"
#include "doc/detect/detect.h"
#include "doc/editing/drag.h"
#include "doc/editing/edit-guides.h"
#include "doc/editing/edit-list.h"
#include "doc/editing/fixture.h"
#include "doc/editing/sheet-suggestion.h"

static const NfColor blue = { 60, 120, 220, 255 };
static const NfColor red = { 220, 40, 40, 255 };
static const NfGuide left = { NF_MODE_BORDERS, NF_ACROSS, 0 };

/* Takes `image`. */
static NfDocument *
open_art (NfImage *image)
{
  test_write_art ("art.png", image);
  nf_image_unref (image);
  return open_slices ("{ 'name': 'art', 'image': 'art.png' }");
}

static NfImage *
new_panel (int width, int height)
{
  NfImage *image = nf_image_new (width, height, NULL);

  art_panel (image, nf_image_bounds (image), 3, blue);
  return image;
}

static void
press_detect (NfDocument *document)
{
  g_autoptr (GPtrArray) copies = nf_edit_copy_selected (document);

  nf_split_detect_as (copies, NF_DETECT_NEXT, nf_document_get_project (document)->cache, NULL,
                      NULL);
  nf_edit_apply_detected (document, copies);
}

static void
test_again_gives_the_runner_up (void)
{
  NfImage *image = new_panel (46, 20);
  NfDocument *document;
  int presses = 0;

  art_fill (image, (NfRect){ 30, 1, 12, 18 }, red);
  document = open_art (image);
  press_detect (document);
  assert_ints (slice_at (document, 0)->settings.border, 3, 3, 16, 3);
  press_detect (document);
  assert_ints (slice_at (document, 0)->settings.border, 30, 3, 4, 3);
  g_assert_true (slice_at (document, 0)->guessed);
  do
    press_detect (document);
  while (++presses < 8 &&
         !nf_insets_equal (settings_at (document, 0).border, (NfInsets){ 3, 3, 16, 3 }));
  g_assert_cmpint (presses, <, 8);

  nf_edit_set_guide (document, left, 7, FALSE);
  press_detect (document);
  assert_ints (slice_at (document, 0)->settings.border, 3, 3, 16, 3);
}

static void
test_several_slices_get_the_best (void)
{
  g_autoptr (NfImage) image = new_panel (30, 20);
  NfDocument *document;

  test_write_art ("art.png", image);
  document = open_slices (
    "{ 'name': 'a', 'image': 'art.png', 'border': 3 }, { 'name': 'b', 'image': 'art.png' }");
  select_all (document);
  press_detect (document);
  assert_ints (slice_at (document, 0)->settings.border, 3, 3, 3, 3);
  assert_ints (slice_at (document, 1)->settings.border, 3, 3, 3, 3);
}

static void
test_an_icon_becomes_plain (void)
{
  NfDocument *document = open_art (art_slanted (6, 24, blue));

  press_detect (document);
  g_assert_true (slice_at (document, 0)->plain);
  press_detect (document);
  g_assert_false (slice_at (document, 0)->plain);
}

static void
test_own_padding_stays (void)
{
  NfImage *image = new_panel (100, 30);
  NfDocument *document;

  art_fill (image, (NfRect){ 14, 1, 4, 2 }, red);
  document = open_art (image);
  press_detect (document);
  assert_ints (slice_at (document, 0)->settings.padding, 1, 1, 1, 1);
  g_assert_cmpuint (slice_at (document, 0)->inferred, ==, NF_PROPERTY (PADDING));

  nf_edit_set_guide (document, (NfGuide){ NF_MODE_PADDING, NF_ACROSS, 0 }, 9, FALSE);
  press_detect (document);
  assert_ints (slice_at (document, 0)->settings.padding, 9, 1, 1, 1);
  g_assert_cmpuint (slice_at (document, 0)->inferred, ==, 0);
}

static void
test_guides_snap_to_enlarged_pixels (void)
{
  g_autoptr (NfImage) small = new_panel (20, 14);
  NfDocument *document = open_art (nf_image_extract (small, nf_image_bounds (small), 4, NULL));
  g_auto (NfResolved) current = { 0 };
  NfGrab grab;

  press_detect (document);
  assert_ints (slice_at (document, 0)->settings.border, 12, 12, 12, 12);
  grab = nf_grab_at (document, NF_MODE_BORDERS, (NfPoint){ 12, 28 }, 1, 2);
  nf_document_begin_gesture (document);
  nf_grab_drag (&grab, document, (NfPoint){ 21, 28 }, FALSE);
  nf_document_commit_gesture (document);
  g_assert_cmpint (settings_at (document, 0).border.left, ==, 20);

  grab = nf_grab_at (document, NF_MODE_PINS, (NfPoint){ 33, 28 }, 1, 2);
  nf_document_begin_gesture (document);
  nf_grab_drag (&grab, document, (NfPoint){ 41, 28 }, FALSE);
  nf_document_commit_gesture (document);
  assert_ints (slice_at (document, 0)->settings.pins.x, 1, 32, 44);

  current = nf_document_resolve_current (document);
  g_assert_cmpint (nf_guide_value_after_steps (left, &current, -1), ==, 16);
}

static void
test_a_shadow_is_offered (void)
{
  NfImage *image = nf_image_new (60, 40, NULL);
  g_auto (NfResolved) before = { 0 };
  g_auto (NfResolved) after = { 0 };
  NfDocument *document;

  art_rounded (image, nf_image_bounds (image), 5, 6, blue);
  document = open_art (image);
  press_detect (document);
  before = nf_document_resolve_current (document);
  assert_ints (before.settings.outset, 0, 0, 0, 0);
  g_assert_true (nf_edit_offers_outset (&before));
  nf_edit_detect_outset (document);
  after = nf_document_resolve_current (document);
  assert_ints (after.settings.outset, 6, 6, 6, 6);
  g_assert_false (nf_edit_offers_outset (&after));
}

static void
test_a_strip_is_offered (void)
{
  NfImage *image = nf_image_new (40, 48, NULL);
  g_auto (NfResolved) current = { 0 };
  g_autoptr (GPtrArray) states = NULL;
  NfSheetSuggestion suggestion;
  NfDocument *document;

  for (int i = 0; i < 3; i++)
    art_panel (image, (NfRect){ 0, 16 * i, 40, 16 }, 0, i == 1 ? red : blue);
  document = open_art (image);
  current = nf_document_resolve_current (document);
  suggestion =
    nf_sheet_suggestion_find (nf_document_get_project (document), current.slice, current.image);
  g_assert_true (suggestion.is_strip);
  g_assert_cmpuint (suggestion.n_sprites, ==, 3);
  nf_sheet_suggestion_clear (&suggestion);
  states = nf_split (current.slice->source, current.image, &(NfSplit){ 0 }, NULL, NULL);
  g_assert_cmpuint (states->len, ==, 3);
  assert_ints (((NfSliceEntry *) states->pdata[2])->settings.rect, 0, 32, 40, 16);
}

static void
test_joined_sprites_are_flagged (void)
{
  NfImage *image = nf_image_new (100, 60, NULL);
  g_auto (NfResolved) current = { 0 };
  g_autoptr (GPtrArray) sprites = NULL;
  NfDocument *document;

  art_panel (image, (NfRect){ 0, 0, 40, 20 }, 3, blue);
  art_panel (image, (NfRect){ 50, 0, 40, 20 }, 0, blue);
  art_panel (image, (NfRect){ 50, 20, 40, 20 }, 0, red);
  document = open_art (image);
  current = nf_document_resolve_current (document);
  sprites = nf_split (current.slice->source, current.image, &(NfSplit){ 0 }, NULL, NULL);
  nf_split_detect (sprites, nf_document_get_project (document)->cache, NULL, NULL);
  g_assert_cmpuint (sprites->len, ==, 2);
  g_assert_false (((NfSliceEntry *) sprites->pdata[0])->guessed);
  g_assert_true (((NfSliceEntry *) sprites->pdata[1])->guessed);
  assert_contains (nf_guess_describe (sprites->pdata[1]), "several");

  /* The user cuts it in two. */
  ((NfSliceEntry *) sprites->pdata[1])->settings.rect.h = 20;
  nf_split_detect (sprites, nf_document_get_project (document)->cache, NULL, NULL);
  g_assert_false (((NfSliceEntry *) sprites->pdata[1])->guessed);
  assert_contains (nf_guess_describe (sprites->pdata[1]), "borders");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/detecting/again-gives-the-runner-up", test_again_gives_the_runner_up);
  g_test_add_func ("/detecting/several-slices-get-the-best", test_several_slices_get_the_best);
  g_test_add_func ("/detecting/an-icon-becomes-plain", test_an_icon_becomes_plain);
  g_test_add_func ("/detecting/own-padding-stays", test_own_padding_stays);
  g_test_add_func ("/detecting/guides-snap-to-enlarged-pixels",
                   test_guides_snap_to_enlarged_pixels);
  g_test_add_func ("/detecting/a-shadow-is-offered", test_a_shadow_is_offered);
  g_test_add_func ("/detecting/a-strip-is-offered", test_a_strip_is_offered);
  g_test_add_func ("/detecting/joined-sprites-are-flagged", test_joined_sprites_are_flagged);
  return g_test_run ();
}
