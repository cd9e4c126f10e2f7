#include "doc/pack/fixture.h"

#define MIPS 4

/* Which band of an axis `line` lies in. */
static int
find_band (const NfSlice *slice, NfDirection direction, int line)
{
  const NfCuts cuts = nf_cuts_get (slice, direction);
  int band = 0;

  while (line >= cuts.lengths[band])
    line -= cuts.lengths[band++];
  return band;
}

/* A colour for each slice, and for each cell between its guides. */
static NfColor
get_cell_colour (const NfSlice *slice, guint index, int x, int y)
{
  const int column = find_band (slice, NF_ACROSS, x), row = find_band (slice, NF_DOWN, y);

  return (NfColor){ index, column * 40, row * 40, (column + row) % 3 * 127 };
}

static NfProject *
new_patchwork_project (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  NfProject *project = nf_project_new ("ui", NULL);

  for (guint i = 0; i < 120; i++)
    {
      g_auto (NfArt) art = generate_art (random);
      const NfRect rect = art.settings.rect;

      for (int y = 0; y < rect.h; y++)
        for (int x = 0; x < rect.w; x++)
          *nf_image_at (art.image, rect.x + x, rect.y + y) =
            get_cell_colour (&art.settings, i, x, y);
      add_slice (project, art.image, &art.settings);
    }
  return project;
}

static void
assert_patchwork (const NfArt *art, guint index)
{
  const NfRect rect = art->settings.rect;

  for (int y = -1; y <= rect.h; y++)
    for (int x = -1; x <= rect.w; x++)
      g_assert_true (same_colour (*nf_image_at (art->image, rect.x + x, rect.y + y),
                                  get_cell_colour (&art->settings, index, CLAMP (x, 0, rect.w - 1),
                                                   CLAMP (y, 0, rect.h - 1))));
}

static void
assert_scaled (const NfSlice *full, const NfSlice *reduced, float scale)
{
  for (NfDirection direction = NF_ACROSS; direction <= NF_DOWN; direction++)
    {
      const NfCuts before = nf_cuts_get (full, direction), after = nf_cuts_get (reduced, direction);
      const NfProfile old = nf_profile_get (full, direction);
      const NfProfile new = nf_profile_get (reduced, direction);

      g_assert_cmpint (after.count, ==, before.count);
      for (int i = 0; i < before.count; i++)
        g_assert_cmpint (after.lengths[i], ==, nf_scaled (before.lengths[i], scale));
      for (int side = 0; side < 2; side++)
        g_assert_cmpint (new.padding[side], ==,
                         MIN (nf_scaled (old.padding[side], scale), new.length));
    }
}

static void
test_no_colour_crosses (void)
{
  g_autoptr (NfProject) project = new_patchwork_project ();
  g_autoptr (NfPacking) packing =
    pack (project, (NfPackOptions){ .extrude = 1, .max_size = 128, .mips = MIPS });

  for (guint level = 0; level <= MIPS; level++)
    for (guint i = 0; i < project->state->slices->len; i++)
      {
        g_auto (NfArt) full = get_art (project, i);
        g_auto (NfArt) reduced = get_art (packing->levels->pdata[level], i);

        assert_patchwork (&reduced, i);
        assert_scaled (&full.settings, &reduced.settings, 1.0f / (float) (1 << level));
      }
}

/* Halves a strip of pixels, lying and then standing. */
static void
assert_halves (const NfColor *pixels, int length, const NfColor *expected)
{
  for (int standing = 0; standing < 2; standing++)
    {
      g_autoptr (NfImage) image = nf_image_new (standing ? 1 : length, standing ? length : 1, NULL);
      g_autoptr (NfProject) project = nf_project_new ("ui", NULL);
      g_autoptr (NfPacking) packing = NULL;
      g_auto (NfArt) half = { 0 };

      memcpy (image->pixels, pixels, length * sizeof *pixels);
      add_slice (project, image, &(NfSlice){ 0 });
      packing = pack (project, (NfPackOptions){ .max_size = 8, .mips = 1 });
      half = get_art (packing->levels->pdata[1], 0);
      g_assert_cmpmem (half.image->pixels, half.image->width * half.image->height * sizeof *pixels,
                       expected, (length + 1) / 2 * sizeof *pixels);
    }
}

static void
test_premultiplied (void)
{
  assert_halves ((NfColor[]){ { 255, 0, 0, 255 }, { 0, 255, 0, 0 } }, 2,
                 (NfColor[]){ { 255, 0, 0, 128 } });
  assert_halves ((NfColor[]){ { 200, 0, 0, 150 }, { 0, 0, 200, 50 } }, 2,
                 (NfColor[]){ { 150, 0, 50, 100 } });
  assert_halves ((NfColor[]){ { 10, 20, 30, 0 }, { 30, 40, 50, 0 } }, 2,
                 (NfColor[]){ { 20, 30, 40, 0 } });
}

static void
test_odd_length (void)
{
  assert_halves ((NfColor[]){ { 90, 0, 0, 255 }, { 0, 90, 0, 255 }, { 0, 0, 90, 255 } }, 3,
                 (NfColor[]){ { 60, 30, 0, 255 }, { 0, 30, 60, 255 } });
}

static void
test_shrinking_changes_nothing (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  g_autoptr (NfProject) project = nf_project_new ("ui", NULL);
  g_autoptr (NfPacking) plain = NULL;
  g_autoptr (NfPacking) shrunk = NULL;
  int smaller = 0;

  for (int i = 0; i < 100; i++)
    {
      g_auto (NfArt) art = generate_art (random);

      add_slice (project, art.image, &art.settings);
    }
  plain = pack (project, (NfPackOptions){ .max_size = 512, .mips = 1 });
  shrunk = pack (project, (NfPackOptions){ .shrink = TRUE, .max_size = 512, .mips = 1 });
  for (guint i = 0; i < project->state->slices->len; i++)
    {
      g_auto (NfArt) a = get_art (plain->levels->pdata[1], i);
      g_auto (NfArt) b = get_art (shrunk->levels->pdata[1], i);

      g_assert_true (draws_alike (&a, &b));
      smaller += !nf_art_same_pixels (&a, &b);
    }
  g_assert_cmpint (smaller, >=, 15);
}

static void
test_most_levels (void)
{
  g_autoptr (NfProject) project = new_noisy_project (1, 300, 3);
  g_autoptr (NfPacking) packing =
    pack (project, (NfPackOptions){ .max_size = 512, .mips = NF_MAX_MIPS });
  g_auto (NfArt) last = get_art (packing->levels->pdata[NF_MAX_MIPS], 0);

  assert_ints (last.settings.rect, 0, 0, 1, 1);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/mips/no-colour-crosses", test_no_colour_crosses);
  g_test_add_func ("/mips/premultiplied", test_premultiplied);
  g_test_add_func ("/mips/odd-length", test_odd_length);
  g_test_add_func ("/mips/shrinking-changes-nothing", test_shrinking_changes_nothing);
  g_test_add_func ("/mips/most-levels", test_most_levels);
  return g_test_run ();
}
