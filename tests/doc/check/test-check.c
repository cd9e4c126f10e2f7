#include "doc/check/check.h"

#include "doc/detect/art.h"
#include "doc/detect/borders/borders.h"
#include "doc/detect/corpus.h"

static const NfColor blue = { 60, 120, 220, 255 };
static const NfColor red = { 220, 40, 40, 255 };

static guint
count_findings (const NfImage *image, const NfSlice *slice)
{
  g_autoptr (GArray) findings = nf_check_slice (image, slice);

  return findings->len;
}

static gboolean
finds (const NfImage *image, const NfSlice *slice, NfFindingKind kind)
{
  g_autoptr (GArray) findings = nf_check_slice (image, slice);

  for (guint i = 0; i < findings->len; i++)
    if (g_array_index (findings, NfFinding, i).kind == kind)
      return TRUE;
  return FALSE;
}

/* The one finding of `slice`, whose fix must leave none. */
static NfFinding
only_finding (const NfImage *image, NfSlice slice, NfFindingKind kind)
{
  g_autoptr (GArray) findings = NULL;
  NfFinding finding;

  findings = nf_check_slice (image, &slice);
  g_assert_cmpuint (findings->len, ==, 1);
  finding = g_array_index (findings, NfFinding, 0);
  g_assert_cmpint (finding.kind, ==, kind);
  g_assert_cmpuint (count_findings (image, &finding.fixed), ==, 0);
  return finding;
}

static NfImage *
new_panel (void)
{
  NfImage *image = nf_image_new (40, 30, NULL);

  art_panel (image, nf_image_bounds (image), 4, blue);
  return image;
}

static NfImage *
new_rope (void)
{
  return art_from_text ("xyabcabcabcabcyx", "yyffffffffffffyy", "xyggggggggggggyx");
}

static void
test_cut_corner (void)
{
  g_autoptr (NfImage) image = new_panel ();
  const NfFinding finding = only_finding (
    image, (NfSlice){ nf_image_bounds (image), { 2, 9, 7, 5 } }, NF_FINDING_CUT_CORNER);

  assert_ints (finding.fixed.border, 4, 9, 7, 5);
  g_assert_cmpuint (finding.n_marks, ==, 2);
  assert_ints (finding.marks[0], 2, 0, 2, 3);
  assert_ints (finding.marks[1], 2, 27, 2, 3);
}

static void
test_chips_and_bars_are_not_corners (void)
{
  g_autoptr (NfImage) image = new_panel ();

  art_fill (image, (NfRect){ 11, 0, 2, 2 }, (NfColor){ 0 });
  g_assert_cmpuint (count_findings (image, &(NfSlice){ nf_image_bounds (image), { 5, 5, 5, 5 } }),
                    ==, 0);
  g_assert_cmpuint (count_findings (image, &(NfSlice){ nf_image_bounds (image), { 5, 0, 5, 0 } }),
                    ==, 0);
}

static void
test_stripes_are_not_corners (void)
{
  for (int period = 4; period <= 10; period++)
    for (int width = 5; width <= 20; width++)
      {
        g_autoptr (NfImage) image = nf_image_new (width, 5, NULL);
        const NfSlice slice = { nf_image_bounds (image), { 1, 1, 1, 1 }, .fill.x = NF_TILE };

        art_fill (image, slice.rect, blue);
        for (int y = 1; y < 4; y++)
          for (int x = 0; x < width; x++)
            *nf_image_at (image, x, y) = (x + y) % period < period / 2 ? red : blue;
        g_assert_false (finds (image, &slice, NF_FINDING_CUT_CORNER));
      }
}

static void
test_smear (void)
{
  g_autoptr (NfImage) image = new_rope ();
  NfSlice slice = { nf_image_bounds (image), { 2, 1, 4, 1 } };
  const NfFinding finding = only_finding (image, slice, NF_FINDING_SMEAR);

  assert_ints (finding.fixed.fill, NF_TILE, NF_INHERIT, NF_INHERIT, NF_INHERIT);
  assert_ints (finding.fixed.border, 2, 1, 5, 1);
  g_assert_cmpuint (finding.n_marks, ==, 1);
  assert_ints (finding.marks[0], 2, 0, 10, 1);

  slice.hide = NF_HIDE (NF_TOP);
  g_assert_cmpuint (count_findings (image, &slice), ==, 0);
}

static void
test_smear_beside_a_gradient (void)
{
  g_autoptr (NfImage) image = new_rope ();
  NfFinding finding;

  for (int x = 2; x < 14; x++)
    *nf_image_at (image, x, 1) = (NfColor){ 8 * x, 0, 0, 255 };
  finding =
    only_finding (image, (NfSlice){ nf_image_bounds (image), { 2, 1, 2, 1 } }, NF_FINDING_SMEAR);
  g_assert_cmpint (nf_fill_x (&finding.fixed, NF_TOP), ==, NF_TILE);
  g_assert_cmpint (nf_fill_x (&finding.fixed, NF_MIDDLE), ==, NF_STRETCH);
}

static void
test_stretched_ornament (void)
{
  g_autoptr (NfImage) image = new_panel ();
  NfFinding finding;

  art_fill (image, (NfRect){ 18, 0, 4, 3 }, red);
  finding =
    only_finding (image, (NfSlice){ nf_image_bounds (image), { 5, 5, 5, 5 } }, NF_FINDING_SMEAR);
  assert_ints (finding.fixed.pins.x, 1, 18, 22);

  art_fill (image, (NfRect){ 10, 0, 3, 2 }, red);
  art_fill (image, (NfRect){ 27, 0, 3, 2 }, red);
  finding =
    only_finding (image, (NfSlice){ nf_image_bounds (image), { 5, 5, 5, 5 } }, NF_FINDING_SMEAR);
  assert_ints (finding.fixed.pins.x, 3, 10, 13, 18, 22, 27, 30);
}

static void
test_seam (void)
{
  g_autoptr (NfImage) image = new_rope ();
  NfSlice slice = { nf_image_bounds (image), { 2, 1, 7, 1 }, .fill.x = NF_ROUND };
  NfFinding finding = only_finding (image, slice, NF_FINDING_SEAM);

  assert_ints (finding.fixed.border, 2, 1, 8, 1);
  slice.border.right = 12;
  finding = only_finding (image, slice, NF_FINDING_SEAM);
  assert_ints (finding.fixed.border, 2, 1, 11, 1);

  slice.fill.x = NF_MIRROR;
  g_assert_cmpuint (count_findings (image, &slice), ==, 0);
}

static void
test_gradient (void)
{
  g_autoptr (NfImage) image = new_panel ();
  NfSlice slice = { nf_image_bounds (image), { 5, 5, 5, 5 } };
  NfFinding finding;

  for (int y = 5; y < 25; y++)
    art_fill (image, (NfRect){ 1, y, 38, 1 }, (NfColor){ 60, 95 + 5 * y, 220, 255 });
  g_assert_cmpuint (count_findings (image, &slice), ==, 0);
  slice.fill.y = NF_TILE;
  finding = only_finding (image, slice, NF_FINDING_SEAM);
  g_assert_cmpstr (finding.fix_label, ==, "Stretch");
  assert_ints (finding.fixed.border, 5, 5, 5, 5);
}

static void
test_bleed (void)
{
  g_autoptr (NfImage) image = art_from_text ("aaa..", "aaab.", "aaab.", "aaaa.");
  NfSlice slice = { { 0, 0, 3, 3 }, { 1, 1, 1, 1 } };
  NfFinding finding;

  g_assert_cmpuint (count_findings (image, &slice), ==, 0);
  slice.filter = NF_LINEAR;
  finding = only_finding (image, slice, NF_FINDING_BLEED);
  g_assert_cmpuint (finding.n_marks, ==, 1);
  assert_ints (finding.marks[0], 3, 1, 1, 2);
}

static void
test_no_room (void)
{
  g_autoptr (NfImage) image = new_panel ();
  NfSlice slice = { nf_image_bounds (image), { 5, 5, 5, 5 }, { 30, 15, 30, 14 }, true };
  const NfFinding finding = only_finding (image, slice, NF_FINDING_NO_ROOM);

  assert_ints (finding.fixed.padding, 19, 15, 20, 14);
  slice.padding = (NfInsets){ 0, 15, 0, 15 };
  only_finding (image, slice, NF_FINDING_NO_ROOM);
}

static void
randomize_axis (GRand *random, int length, int *first, int *last, NfBands *pins)
{
  *first = g_rand_int_range (random, 0, length / 2 + 1);
  *last = g_rand_int_range (random, 0, (length + 1) / 2 + 1);
  for (int at = *first; g_rand_int_range (random, 0, 3) == 0 && pins->count < NF_MAX_PINS;)
    {
      const int from = at + g_rand_int_range (random, 1, 12);

      at = from + g_rand_int_range (random, 1, 4);
      if (at < length - *last)
        pins->bands[pins->count++] = (NfBand){ from, at };
    }
}

static NfSlice
random_slice (const NfImage *image, GRand *random)
{
  NfSlice slice = { .rect = nf_image_bounds (image) };

  slice.rect.w -= image->width > 1 && g_rand_boolean (random);
  randomize_axis (random, slice.rect.w, &slice.border.left, &slice.border.right, &slice.pins.x);
  randomize_axis (random, slice.rect.h, &slice.border.top, &slice.border.bottom, &slice.pins.y);
  slice.fill.x = g_rand_int_range (random, NF_INHERIT, NF_MIRROR + 1);
  slice.fill.y = g_rand_int_range (random, NF_INHERIT, NF_MIRROR + 1);
  slice.fill.top = g_rand_int_range (random, NF_INHERIT, NF_MIRROR + 1);
  slice.filter = g_rand_int_range (random, NF_NEAREST, NF_LINEAR_CENTER + 1);
  slice.hide = g_rand_boolean (random) ? 0 : NF_HIDE (g_rand_int_range (random, 0, NF_PIECE_COUNT));
  slice.has_padding = g_rand_boolean (random);
  slice.padding.left = g_rand_int_range (random, 0, slice.rect.w + 1);
  slice.padding.right = g_rand_int_range (random, 0, slice.rect.w + 1);
  return slice;
}

static void
assert_fix_works (const NfImage *image, const NfFinding *finding)
{
  g_autoptr (GArray) after = NULL;

  g_assert_true (g_str_has_suffix (finding->message, "."));
  g_assert_nonnull (finding->fix_label);
  g_assert_cmpuint (finding->n_marks, >, 0);
  for (guint i = 0; i < finding->n_marks; i++)
    g_assert_true (nf_image_contains (image, finding->marks[i]));

  g_assert_cmpint (nf_validate (&finding->fixed, 0), ==, NF_OK);
  after = nf_check_slice (image, &finding->fixed);
  for (guint i = 0; i < after->len; i++)
    g_assert_cmpstr (g_array_index (after, NfFinding, i).message, !=, finding->message);
}

static NfImage *
random_art (GRand *random)
{
  const Frame frame = frame_random (random);
  NfImage *image = g_rand_int_range (random, 0, 4) == 0 ? frame_draw (&frame) : art_random (random);

  art_add_grain (image, frame.grain, random);
  return image;
}

static void
test_fixes_remove_their_findings (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  int seen[NF_FINDING_NO_ROOM + 1] = { 0 };

  for (int i = 0; i < 5000; i++)
    {
      g_autoptr (NfImage) image = random_art (random);
      const NfSlice slice = random_slice (image, random);
      g_autoptr (GArray) findings = nf_check_slice (image, &slice);

      for (guint k = 0; k < findings->len && !nf_image_is_clear (image, slice.rect); k++)
        {
          assert_fix_works (image, &g_array_index (findings, NfFinding, k));
          seen[g_array_index (findings, NfFinding, k).kind]++;
        }
    }
  for (guint kind = 0; kind < G_N_ELEMENTS (seen); kind++)
    g_assert_cmpint (seen[kind], >, 100);
}

static void
assert_sure_is_clean (const NfImage *image, NfRect rect)
{
  const NfAnswer answer = nf_detect_borders (image, rect);

  if (answer.sure)
    g_assert_cmpuint (count_findings (image, &answer.slice), ==, nf_image_is_clear (image, rect));
}

static void
test_sure_detection_is_clean (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (int i = 0; i < 5000; i++)
    {
      g_autoptr (NfImage) image = random_art (random);

      assert_sure_is_clean (image, nf_image_bounds (image));
    }
}

static void
test_planted_in_frames (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  const int total = 500;
  int smears = 0;
  int seams = 0;
  int alarms = 0;

  for (int i = 0; i < total; i++)
    {
      const Frame frame = frame_random (random);
      g_autoptr (NfImage) image = frame_draw (&frame);
      NfSlice slice = frame_get_slice (&frame);

      art_add_grain (image, frame.grain, random);
      slice.fill = (NfFills){ 0 };
      smears += finds (image, &slice, NF_FINDING_SMEAR);
      slice.fill = (NfFills){ NF_TILE, NF_TILE };
      alarms += count_findings (image, &slice) > 0;
      slice.border.right++;
      seams += finds (image, &slice, NF_FINDING_SEAM);
    }
  g_test_message (
    "figure: of %d frames, %d stretched are caught, %d tiled a pixel short are caught, and %d tiled right raise an alarm",
    total, smears, seams, alarms);
  g_assert_cmpint (MIN (smears, seams) * 100, >=, total * 95);
  g_assert_cmpint (alarms * 100, <=, total);
}

/* `authored` with its left guide moved out until the middle takes in a sharp change, if it can be.
 */
static gboolean
plant_cut (const Authored *authored, NfSlice *slice)
{
  const NfRect r = authored->slice.rect;

  for (*slice = authored->slice; slice->border.left-- > 1;)
    {
      const int x = r.x + slice->border.left;
      g_autoptr (NfImage) outer =
        nf_image_extract (authored->image, (NfRect){ x, r.y, 1, r.h }, 1, NULL);
      g_autoptr (NfImage) inner =
        nf_image_extract (authored->image, (NfRect){ x + 1, r.y, 1, r.h }, 1, NULL);

      if (art_likeness (outer, inner, 64) < 1)
        return TRUE;
    }
  return FALSE;
}

static void
measure (const GArray *list, const char *what, int most_alarms)
{
  int alarms = 0;
  int planted = 0;
  int caught = 0;

  for (guint i = 0; i < list->len; i++)
    {
      const Authored *authored = &g_array_index (list, Authored, i);
      NfSlice cut;

      assert_sure_is_clean (authored->image, authored->slice.rect);
      if (nf_image_is_clear (authored->image, authored->slice.rect))
        continue;
      if (count_findings (authored->image, &authored->slice) > 0)
        {
          g_test_message ("flagged: %s", authored->name);
          g_assert_false (authored_is_flat (authored));
          alarms++;
        }
      else if (plant_cut (authored, &cut))
        {
          planted++;
          caught += finds (authored->image, &cut, NF_FINDING_CUT_CORNER);
        }
    }
  g_test_message ("figure: %d of %u %s are flagged; %d of %d planted cuts are caught", alarms,
                  list->len, what, caught, planted);
  g_assert_cmpint (alarms, <=, most_alarms);
  g_assert_cmpint (caught * 100, >=, planted * 85);
}

static void
test_corpus (void)
{
  g_autoptr (GArray) panels = corpus_read_panels ();
  g_autoptr (GArray) splits = corpus_read_splits ();

  if (panels == NULL)
    return;
  measure (panels, "panels and nine-patches", 8);
  measure (splits, "atlas sprites", 2);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/check/cut-corner", test_cut_corner);
  g_test_add_func ("/check/chips-and-bars-are-not-corners", test_chips_and_bars_are_not_corners);
  g_test_add_func ("/check/stripes-are-not-corners", test_stripes_are_not_corners);
  g_test_add_func ("/check/smear", test_smear);
  g_test_add_func ("/check/smear-beside-a-gradient", test_smear_beside_a_gradient);
  g_test_add_func ("/check/stretched-gem", test_stretched_ornament);
  g_test_add_func ("/check/seam", test_seam);
  g_test_add_func ("/check/gradient", test_gradient);
  g_test_add_func ("/check/bleed", test_bleed);
  g_test_add_func ("/check/no-room", test_no_room);
  g_test_add_func ("/check/fixes-remove-their-findings", test_fixes_remove_their_findings);
  g_test_add_func ("/check/sure-detection-is-clean", test_sure_detection_is_clean);
  g_test_add_func ("/check/planted-in-frames", test_planted_in_frames);
  g_test_add_func ("/check/corpus", test_corpus);
  return g_test_run ();
}
