#include "core/reference.h"

#include <math.h>

static const NfSlice panel = {
  { 8, 4, 26, 28 }, { 7, 5, 6, 4 }, .scale = 2, .pins.x = { 1, { { 10, 13 } } }
};

static void
test_validate (void)
{
  static const struct
  {
    NfStatus status;
    NfSlice slice;
  } cases[] = {
    { NF_OK, { { 0, 0, INT_MAX, INT_MAX }, { INT_MAX, 0, 0, INT_MAX }, .scale = 64 } },
    { NF_OK, { { 0, 0, 8, 4 }, .padding = { 8, 4, 8, 4 }, .has_padding = true } },
    { NF_OK, { { 0, 0, 8, 4 }, .padding = { -1 } } },
    { NF_OK, { { 0, 0, 7, 4 }, { 1, 0, 1, 0 }, .pins.x = { 2, { { 2, 3 }, { 4, 5 } } } } },
    { NF_BAD_RECT, { { 0, 0, 0, 4 } } },
    { NF_BAD_RECT, { { 0, 0, 8, INT_MIN } } },
    { NF_BAD_RECT, { { -1, 0, 8, 4 } } },
    { NF_BAD_RECT, { { 0, 1, 8, INT_MAX } } },
    { NF_BAD_BORDER, { { 0, 0, 8, 4 }, { 5, 0, 4, 0 } } },
    { NF_BAD_BORDER, { { 0, 0, 8, 4 }, { 0, 0, 0, -1 } } },
    { NF_BAD_BORDER, { { 0, 0, 8, 4 }, { INT_MAX, 0, INT_MAX, 0 } } },
    { NF_OK, { { 0, 0, 8, 4 }, .padding = { 0, 5 }, .has_padding = true } },
    { NF_BAD_PADDING, { { 0, 0, 8, 4 }, .padding = { -1 }, .has_padding = true } },
    { NF_BAD_PINS, { { 0, 0, 8, 4 }, .pins.x.count = NF_MAX_PINS + 1 } },
    { NF_BAD_PINS, { { 0, 0, 8, 4 }, .pins.y.count = -1 } },
    { NF_BAD_PINS, { { 0, 0, 8, 4 }, { 2 }, .pins.x = { 1, { { 2, 3 } } } } },
    { NF_BAD_PINS, { { 0, 0, 8, 4 }, .pins.y = { 1, { { 2, 4 } } } } },
    { NF_BAD_PINS, { { 0, 0, 8, 4 }, .pins.x = { 1, { { 2, 2 } } } } },
    { NF_BAD_PINS, { { 0, 0, 8, 4 }, .pins.x = { 2, { { 2, 3 }, { 3, 4 } } } } },
    { NF_BAD_OPTION, { { 0, 0, 8, 4 }, .fill.right = NF_MIRROR + 1 } },
    { NF_BAD_OPTION, { { 0, 0, 8, 4 }, .anchor.y = -1 } },
    { NF_BAD_OPTION, { { 0, 0, 8, 4 }, .hide = 512 } },
    { NF_BAD_OPTION, { { 0, 0, 8, 4 }, .filter = 3 } },
    { NF_BAD_OPTION, { { 0, 0, 8, 4 }, .undersize = 2 } },
    { NF_BAD_SCALE, { { 0, 0, 8, 4 }, .scale = 65 } },
    { NF_BAD_SCALE, { { 0, 0, 8, 4 }, .scale = NAN } },
  };
  static const float bad_scales[] = { -1, 64.001f, INFINITY, NAN };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpint (nf_validate (&cases[i].slice, 0), ==, cases[i].status);
  for (size_t i = 0; i < G_N_ELEMENTS (bad_scales); i++)
    g_assert_cmpint (nf_validate (&panel, bad_scales[i]), ==, NF_BAD_SCALE);
  g_assert_cmpint (nf_validate (&panel, 1e-40f), ==, NF_OK);
}

static void
test_status_texts (void)
{
  for (NfStatus a = NF_OK; a <= NF_BAD_BITMAP; a++)
    for (NfStatus b = a + 1; b <= NF_BAD_BITMAP + 1; b++)
      g_assert_cmpstr (nf_status_text (a), !=, nf_status_text (b));
}

static void
test_scaled (void)
{
  const int lengths[] = {
    nf_scaled (3, 1.5f), nf_scaled (5, 1.25f),    nf_scaled (1, 0.01f),    nf_scaled (7, 0),
    nf_scaled (0, 2),    nf_scaled (INT_MIN, 64), nf_scaled (INT_MAX, 64), nf_scaled (4, NAN),
  };

  assert_ints (lengths, 5, 6, 1, 7, 0, 0, INT_MAX, 0);
}

static void
test_pieces (void)
{
  const NfSlice slice = { .fill = { .x = NF_TILE, .top = NF_ROUND, .right = NF_MIRROR } };
  const NfRect rects[] = { nf_piece_rect (&panel, NF_TOP), nf_piece_rect (&panel, NF_BOTTOM_RIGHT),
                           nf_piece_rect (&panel, NF_PIECE_COUNT) };
  NfFill across[NF_PIECE_COUNT], down[NF_PIECE_COUNT];

  assert_ints (rects, 15, 4, 13, 5, 28, 28, 6, 4, 0, 0, 0, 0);
  for (NfPiece piece = 0; piece < NF_PIECE_COUNT; piece++)
    {
      across[piece] = nf_fill_x (&slice, piece);
      down[piece] = nf_fill_y (&slice, piece);
    }
  assert_ints (across, NF_STRETCH, NF_ROUND, NF_STRETCH, NF_STRETCH, NF_TILE, NF_STRETCH,
               NF_STRETCH, NF_TILE);
  assert_ints (down[NF_LEFT], NF_STRETCH, NF_STRETCH, NF_MIRROR, NF_STRETCH);
}

static void
test_min_size (void)
{
  const NfSlice vast = { { 0, 0, INT_MAX, 1 }, { INT_MAX } };
  const NfSize sizes[] = { nf_min_size (&panel, 0), nf_min_size (&panel, 1.5f),
                           nf_min_size (&vast, 64), nf_min_size (&panel, -1) };

  assert_ints (sizes, 32, 18, 25, 14, INT_MAX, 0, 0, 0);
}

static void
check_content (const NfSlice *slice, NfRect target, NfRect expected)
{
  const NfRect content = nf_content_rect (slice, target, 0);

  assert_ints (content, expected.x, expected.y, expected.w, expected.h);
}

static void
test_content_rect (void)
{
  const NfSlice padded = { panel.rect, panel.border, { 1, 2, 3, 0 }, true };

  check_content (&panel, (NfRect){ 10, 20, 100, 50 }, (NfRect){ 24, 30, 74, 32 });
  check_content (&padded, (NfRect){ 10, 20, 100, 50 }, (NfRect){ 11, 22, 96, 48 });
  check_content (&panel, (NfRect){ 10, 20, 20, 4 }, (NfRect){ 24, 24, 0, 0 });
  check_content (&panel, (NfRect){ INT_MAX, INT_MIN, INT_MAX, INT_MIN },
                 (NfRect){ INT_MAX, INT_MIN, 0, 0 });
  check_content (NULL, (NfRect){ 10, 20, 100, 50 }, (NfRect){ 10, 20, 0, 0 });
}

static void
test_solve (void)
{
  NfSolution solution;

  g_assert_cmpint (nf_solve (&panel, (NfSize){ 52, 9 }, 0, &solution), ==, NF_OK);
  assert_ints (solution.x.count, 5);
  assert_ints (solution.x.tracks[0], NF_FIRST_BORDER, 0, 7, 0, 14);
  assert_ints (solution.x.tracks[1], NF_SPAN, 7, 10, 14, 20);
  assert_ints (solution.x.tracks[2], NF_PIN, 10, 13, 20, 26);
  assert_ints (solution.x.tracks[3], NF_SPAN, 13, 20, 26, 40);
  assert_ints (solution.x.tracks[4], NF_LAST_BORDER, 20, 26, 40, 52);
  assert_ints (solution.y, 2, NF_FIRST_BORDER, 0, 5, 0, 5, NF_LAST_BORDER, 24, 28, 5, 9);
  g_assert_cmpint (nf_solve (&panel, (NfSize){ 52, 9 }, 65, &solution), ==, NF_BAD_SCALE);
  g_assert_cmpint (solution.x.count + solution.y.count, ==, 0);
}

static void
test_most_pins (void)
{
  NfSlice slice = { { 0, 0, INT_MAX, 1 }, { 1, 0, 1, 0 }, .pins.x.count = NF_MAX_PINS };
  NfSolution solution;

  for (int i = 0; i < NF_MAX_PINS; i++)
    slice.pins.x.bands[i] = (NfBand){ (i + 1) << 26, ((i + 1) << 26) + 1000 };
  nf_solve (&slice, (NfSize){ INT_MAX, 1 }, 1, &solution);
  g_assert_cmpint (solution.x.count, ==, NF_MAX_TRACKS);
  for (int i = 0; i < NF_MAX_TRACKS; i++)
    assert_ints (solution.x.tracks[i].target, solution.x.tracks[i].source.from,
                 solution.x.tracks[i].source.to);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/measure/validate", test_validate);
  g_test_add_func ("/measure/status-texts", test_status_texts);
  g_test_add_func ("/measure/scaled", test_scaled);
  g_test_add_func ("/measure/pieces", test_pieces);
  g_test_add_func ("/measure/min-size", test_min_size);
  g_test_add_func ("/measure/content-rect", test_content_rect);
  g_test_add_func ("/measure/solve", test_solve);
  g_test_add_func ("/measure/most-pins", test_most_pins);
  return g_test_run ();
}
