#include "doc/pack/fixture.h"

#include "doc/pack/shrink.h"

/* `-m thorough` runs this many times as long. */
#define EFFORT (g_test_thorough () ? 40 : 1)

static NfArt
shrink (const NfArt *original)
{
  NfArt art = { nf_image_ref (original->image), original->settings };

  g_assert_true (nf_art_shrink (&art, NULL));
  g_assert_cmpint (nf_validate (&art.settings, 0), ==, NF_OK);
  return art;
}

/* How often each kind of slice lost columns, to show that the property was put to the test. */
typedef struct
{
  int fills[NF_MIRROR + 1];
  int anchors[NF_END + 1];
  int pinned, mixed, padded, hidden, smooth, borrowing;
} Tally;

static void
count (Tally *tally, const NfSlice *slice)
{
  const NfFill fill = nf_fill_x (slice, NF_MIDDLE);

  tally->fills[fill]++;
  tally->anchors[slice->anchor.x] += fill == NF_TILE || fill == NF_MIRROR;
  tally->pinned += slice->pins.x.count > 0;
  tally->mixed += nf_fill_x (slice, NF_TOP) != fill;
  tally->padded += slice->has_padding;
  tally->hidden += slice->hide != 0;
  tally->smooth += slice->filter == NF_LINEAR_CENTER;
  tally->borrowing += nf_piece_rect (slice, NF_MIDDLE).h == 0;
}

static void
test_lossless (void)
{
  Tally tally = { 0 };

  for (int seed = 0; seed < 900 * EFFORT; seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_auto (NfArt) original = generate_art (random);
      g_auto (NfArt) shrunk = shrink (&original);
      const NfSize far = { g_rand_int_range (random, 200, 900), g_rand_int_range (random, 1, 200) };

      if (shrunk.image == original.image)
        continue;
      if (!draws_alike (&original, &shrunk) ||
          !draws_alike_at (&original, &shrunk, far, g_rand_int_range (random, 4, 12)))
        g_error ("seed %d draws differently", seed);
      if (shrunk.settings.rect.w < original.settings.rect.w)
        count (&tally, &shrunk.settings);
    }

  for (NfFill fill = NF_STRETCH; fill <= NF_MIRROR; fill++)
    g_assert_cmpint (tally.fills[fill], >=, 15);
  for (NfAnchor anchor = NF_START; anchor <= NF_END; anchor++)
    g_assert_cmpint (tally.anchors[anchor], >=, 15);
  g_assert_cmpint (MIN (MIN (tally.pinned, tally.mixed), MIN (tally.padded, tally.hidden)), >=, 15);
  g_assert_cmpint (MIN (tally.smooth, tally.borrowing), >=, 3);
}

/* The art drawn at `width`, and cut where its guides landed. FALSE if a span has vanished. */
static gboolean
narrow (const NfArt *art, int width, NfArt *narrowed)
{
  const NfSize size = { width, art->settings.rect.h };
  NfCuts cuts = nf_cuts_get (&art->settings, NF_ACROSS);
  NfSlice whole = art->settings;
  NfSolution solution;

  nf_solve (&art->settings, size, 1, &solution);
  for (int i = 0, band = 1; i < solution.x.count; i++)
    if (solution.x.tracks[i].kind == NF_SPAN)
      {
        cuts.lengths[band] = solution.x.tracks[i].target.to - solution.x.tracks[i].target.from;
        band += 2;
      }
  whole.hide = 0;
  narrowed->image = nf_image_render (art->image, &whole, size, (NfDrawOptions){ .scale = 1 }, NULL);
  narrowed->settings = art->settings;
  narrowed->settings.rect.y = 0;
  nf_cuts_set (&narrowed->settings, NF_ACROSS, &cuts);
  return narrowed->settings.rect.w == width;
}

/* Shrinking may stop short for these. Pins keep their places even where they are hidden. */
static gboolean
is_held_back (const NfSlice *slice)
{
  return slice->filter != NF_NEAREST || slice->has_padding ||
         nf_piece_rect (slice, NF_MIDDLE).h == 0 || (slice->pins.x.count > 0 && slice->hide != 0);
}

/* Tries every narrower width by brute force. */
static void
test_least (void)
{
  int tried = 0;

  for (int seed = 0; seed < 600 * EFFORT; seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_auto (NfArt) original = generate_art (random);
      g_auto (NfArt) shrunk = shrink (&original);
      const NfSlice *slice = &original.settings;

      if (is_held_back (slice))
        continue;
      for (int width = nf_min_size (slice, 1).w + 1; width < shrunk.settings.rect.w; width++)
        {
          g_auto (NfArt) narrowed = { 0 };

          if (narrow (&original, width, &narrowed) && draws_alike (&original, &narrowed))
            g_error ("seed %d could be %d wide, not %d", seed, width, shrunk.settings.rect.w);
          tried++;
        }
    }
  g_assert_cmpint (tried, >, 1000);
}

/* Three rows, for the top, the centre and the bottom. Each letter is a colour. */
typedef struct
{
  const char *rows[3];
  NfSlice settings;
  int width; /* afterwards */
} Example;

#define SAME(row) \
  {               \
    row, row, row \
  }

static const Example examples[] = {
  { SAME ("[aaaaaaa]"), { .fill.x = NF_STRETCH }, 3 },
  { SAME ("[aaaaaaa]"), { .fill.x = NF_ROUND }, 3 },
  { SAME ("[aaaaaaaa]"), { .fill.x = NF_MIRROR, .anchor.x = NF_CENTER }, 3 },
  { SAME ("[aaabbbccc]"), { .fill.x = NF_STRETCH }, 5 },
  { SAME ("[aaabbbcc]"), { .fill.x = NF_STRETCH }, 10 },
  { SAME ("[abcabcabcabc]"), { .fill.x = NF_TILE }, 5 },
  { SAME ("[abcabcabcabc]"), { .fill.x = NF_TILE, .anchor.x = NF_END }, 5 },
  { SAME ("[abcabcabc]"), { .fill.x = NF_TILE, .anchor.x = NF_CENTER }, 5 },
  { SAME ("[abcabcabcabc]"), { .fill.x = NF_TILE, .anchor.x = NF_CENTER }, 8 },
  { SAME ("[abababab]"), { .fill.x = NF_TILE, .anchor.x = NF_CENTER }, 4 },
  { SAME ("[abcabcab]"), { .fill.x = NF_TILE }, 10 },
  { SAME ("[abcabc]"), { .fill.x = NF_ROUND }, 8 },
  { SAME ("[abcabc]"), { .fill.x = NF_MIRROR }, 8 },
  { SAME ("[abccbaabc]"), { .fill.x = NF_MIRROR }, 5 },
  { { "[abababababab]", "[aaaaaaaaaaaa]", "[abcabcabcabc]" },
    { .fill = { .top = NF_TILE, .bottom = NF_TILE } },
    8 },
  { { "[aaaa]", "[abcd]", "[aaaa]" }, { .hide = NF_HIDE (NF_MIDDLE) }, 3 },
  /* The borders meet, so the centre tiles a row that belongs to the hidden, stretched bottom. */
  { { "[aaaa]", "[abab]", "[aaaa]" },
    { .border = { 1, 1, 1, 2 },
      .fill = { .x = NF_TILE, .bottom = NF_STRETCH },
      .hide = NF_HIDE (NF_BOTTOM) },
    6 },
  { SAME ("[aaaa*aaaa]"), { .pins.x = { 1, { { 5, 6 } } } }, 5 },
  { SAME ("[aaa*aaaaaa]"), { .pins.x = { 1, { { 4, 5 } } } }, 6 },
  { SAME ("[aaa*aaaa]"), { .pins.x = { 1, { { 4, 5 } } } }, 10 },
  { SAME ("[aaaaaaaaaaa]"), { .has_padding = true, .padding = { 4, 0, 2, 0 } }, 7 },
  { SAME ("[aaaaaaaaaaa]"), { .has_padding = true, .padding = { 9, 0, 8, 0 } }, 9 },
  { SAME ("[aaaa]"), { .filter = NF_LINEAR }, 6 },
  { SAME ("[aaaa]"), { .filter = NF_LINEAR_CENTER }, 3 },
  { SAME ("[aabb]"), { .filter = NF_LINEAR_CENTER }, 6 },
};

static NfArt
draw_example (const Example *example)
{
  NfArt art = { nf_image_new ((int) strlen (example->rows[0]), 3, NULL), example->settings };

  for (int y = 0; y < art.image->height; y++)
    for (int x = 0; x < art.image->width; x++)
      *nf_image_at (art.image, x, y) = (NfColor){ example->rows[y][x] * 37, y * 99, 0, 255 };
  art.settings.rect = nf_image_bounds (art.image);
  if (art.settings.border.left == 0)
    art.settings.border = (NfInsets){ 1, 1, 1, 1 };
  return art;
}

static void
test_examples (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++)
    {
      g_auto (NfArt) original = draw_example (&examples[i]);
      g_auto (NfArt) shrunk = shrink (&original);

      g_test_message ("example %zu", i);
      g_assert_cmpint (shrunk.settings.rect.w, ==, examples[i].width);
      g_assert_true (draws_alike (&original, &shrunk));
    }
}

static void
test_large_panel (void)
{
  const NfSlice settings = { .border = { 4, 5, 4, 3 } };
  g_autoptr (NfImage) seed = test_noise (9, 9, 1);
  g_autoptr (NfImage) panel =
    nf_image_render (seed, &(NfSlice){ nf_image_bounds (seed), settings.border },
                     (NfSize){ 900, 600 }, (NfDrawOptions){ 0 }, NULL);
  g_autoptr (NfProject) project = nf_project_new ("ui", NULL);
  g_autoptr (NfPacking) packing = NULL;
  g_auto (NfArt) packed = { 0 };

  add_slice (project, panel, &settings);
  packing = pack (project, (NfPackOptions){ .shrink = TRUE, .max_size = 16 });
  packed = get_art (packing->levels->pdata[0], 0);
  g_assert_true (nf_image_equal (packed.image, seed));
  g_assert_cmpint (packing->area_before, ==, 900 * 600);
  g_assert_cmpint (packing->area_after, ==, 9 * 9);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/shrink/examples", test_examples);
  g_test_add_func ("/shrink/large-panel", test_large_panel);
  g_test_add_func ("/shrink/lossless", test_lossless);
  g_test_add_func ("/shrink/least", test_least);
  return g_test_run ();
}
