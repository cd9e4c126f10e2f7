#include "doc/detect/sprites/sprites.h"

#include "doc/base/error.h"
#include "doc/detect/art.h"
#include "doc/detect/corpus.h"
#include "doc/detect/examples.h"
#include "doc/detect/sprites/doubts.h"
#include "doc/detect/sprites/grid.h"
#include "doc/detect/sprites/overlaps.h"
#include "doc/detect/sprites/strip.h"

static const NfColor blue = { 60, 120, 220, 255 };
static const NfColor dark = { 20, 10, 30, 255 };

static NfRect
rect_at (const GArray *rects, guint index)
{
  return g_array_index (rects, NfRect, index);
}

/* Takes `rects`. */
#define assert_rects(rects, ...)                         \
  compare_rects (rects, (const NfRect[]){ __VA_ARGS__ }, \
                 G_N_ELEMENTS (((const NfRect[]){ __VA_ARGS__ })))

static void
compare_rects (GArray *rects, const NfRect *expected, guint count)
{
  g_assert_cmpuint (rects->len, ==, count);
  test_assert_ints (G_STRLOC, (const int *) rects->data, (const int *) expected, 4 * count);
  g_array_unref (rects);
}

static gboolean
has_rect (const GArray *rects, NfRect rect)
{
  for (guint i = 0; i < rects->len; i++)
    if (nf_rect_equal (rect_at (rects, i), rect))
      return TRUE;
  return FALSE;
}

static void
test_reading_order (void)
{
  g_autoptr (NfImage) image =
    art_from_text ("...bb...", "aa.bb...", "aa.bb..c", "........", ".d...e..", "d.....e.");

  assert_rects (nf_detect_sprites (image, NULL), { 0, 1, 2, 2 }, { 3, 0, 2, 3 }, { 7, 2, 1, 1 },
                { 0, 4, 2, 2 }, { 5, 4, 2, 2 });
}

static void
test_loose_parts_and_shadows (void)
{
  g_autoptr (NfImage) image = art_from_text ("aaaaa.bb..c...", "a...a.bb,...c.", "a.x.a..,,...c.",
                                             "a...a.....ccc.", "aaaaa.........");

  assert_rects (nf_detect_sprites (image, NULL), { 0, 0, 5, 5 }, { 6, 0, 3, 3 }, { 10, 0, 1, 1 },
                { 10, 1, 3, 3 });
}

static void
test_frame_of_pieces (void)
{
  g_autoptr (NfImage) image =
    art_from_text ("aaaaa.b.b.b.ccccc", "a...a.......c...c", "a...a.b...b.c...c",
                   "a...a.......c...c", "aaaaa.b.b.b.ccccc");

  assert_rects (nf_detect_sprites (image, NULL), { 0, 0, 5, 5 }, { 6, 0, 5, 5 }, { 12, 0, 5, 5 });
}

static void
test_touching_panels (void)
{
  static const NfRect panels[] = {
    { 0, 0, 40, 16 }, { 40, 0, 24, 32 }, { 0, 16, 40, 16 }, { 0, 32, 24, 32 }, { 24, 32, 40, 16 }
  };

  for (int bevel = 1; bevel <= 5; bevel++)
    {
      g_autoptr (NfImage) image = nf_image_new (64, 64, NULL);

      for (guint i = 0; i < G_N_ELEMENTS (panels); i++)
        art_panel (image, panels[i], bevel, blue);
      compare_rects (nf_detect_sprites (image, NULL), panels, G_N_ELEMENTS (panels));
    }
}

static void
test_waist_is_not_a_contact (void)
{
  g_autoptr (NfImage) image = nf_image_new (20, 40, NULL);

  art_panel (image, (NfRect){ 0, 0, 20, 20 }, 3, blue);
  art_panel (image, (NfRect){ 0, 20, 20, 20 }, 3, blue);
  art_fill (image, (NfRect){ 4, 19, 12, 2 }, blue);
  assert_rects (nf_detect_sprites (image, NULL), { 0, 0, 20, 40 });
}

static void
test_ribbon_is_not_cut_in_two (void)
{
  g_autoptr (NfImage) image = nf_image_new (60, 16, NULL);

  for (int y = 0; y < 16; y++)
    {
      const int notch = MIN (y, 15 - y);

      art_fill (image, (NfRect){ notch, y, 60 - 2 * notch, 1 }, dark);
      if (notch > 0)
        art_fill (image, (NfRect){ notch + 1, y, 58 - 2 * notch, 1 }, blue);
    }
  assert_rects (nf_detect_sprites (image, NULL), { 0, 0, 60, 16 });
}

static void
test_letter_is_not_cut_at_its_slits (void)
{
  static const NfColor white = { 255, 255, 255, 255 };
  g_autoptr (NfImage) image = nf_image_new (84, 30, NULL);

  /* An E whose arms have outlines that touch, beside a kit of two panels. */
  for (int y = 0; y < 30; y += 10)
    art_panel (image, (NfRect){ 0, y, 24, 10 }, 2, white);
  art_fill (image, (NfRect){ 0, 2, 1, 26 }, dark);
  art_fill (image, (NfRect){ 1, 2, 4, 26 }, white);
  art_panel (image, (NfRect){ 24, 0, 30, 30 }, 3, blue);
  art_panel (image, (NfRect){ 54, 0, 30, 30 }, 3, blue);
  assert_rects (nf_detect_sprites (image, NULL), { 0, 0, 24, 30 }, { 24, 0, 30, 30 },
                { 54, 0, 30, 30 });
}

/* `rects` once settled, from the top down. */
static GArray *
settle (const NfRect *rects, guint count)
{
  GArray *array = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (NfRect)), rects, count);

  nf_settle_overlaps (array);
  g_array_sort (array, nf_rect_compare_tops);
  return array;
}

static void
test_overlaps (void)
{
  static const NfRect stray_line[] = { { 0, 0, 40, 41 }, { 0, 40, 20, 10 }, { 20, 40, 20, 10 } };
  static const NfRect pieces[] = { { 0, 0, 20, 20 }, { 0, 1, 30, 40 } };
  static const NfRect in_lump[] = { { 0, 0, 200, 200 }, { 50, 50, 20, 20 } };

  assert_rects (settle (stray_line, 3), { 0, 0, 40, 40 }, { 0, 40, 20, 10 }, { 20, 40, 20, 10 });
  /* Half of the line would be left in no rectangle, so the smaller gives way. */
  assert_rects (settle (stray_line, 2), { 0, 0, 40, 41 }, { 0, 41, 20, 9 });
  assert_rects (settle (pieces, 2), { 0, 0, 30, 41 });
  assert_rects (settle (in_lump, 2), { 0, 0, 200, 200 }, { 50, 50, 20, 20 });
}

static void
test_match_frees_a_panel_from_a_tile (void)
{
  g_autoptr (NfImage) image = nf_image_new (110, 30, NULL);

  for (int i = 0; i < 3; i++)
    art_panel (image, (NfRect){ 30 * i, 0, 30, 30 }, 3, blue);
  /* It has the colour of the outline, and stands clear of the corners: there is no notch. */
  art_fill (image, (NfRect){ 90, 8, 20, 14 }, dark);
  assert_rects (nf_detect_sprites (image, NULL), { 0, 0, 30, 30 }, { 30, 0, 30, 30 },
                { 60, 0, 30, 30 }, { 90, 8, 20, 14 });
}

static void
test_ornaments_on_glass (void)
{
  g_autoptr (NfImage) image = nf_image_new (60, 60, NULL);

  art_fill (image, nf_image_bounds (image), (NfColor){ .a = 80 });
  for (int corner = 0; corner < 4; corner++)
    art_fill (image, (NfRect){ corner % 2 * 44, corner / 2 * 44, 16, 16 }, blue);
  assert_rects (nf_detect_sprites (image, NULL), { 0, 0, 60, 60 });
}

/* Shelves of rounded panels in several colours each, some with soft shadows, and no gaps. */
static GArray *
pack_kit (NfImage *image, GRand *random)
{
  GArray *rects = g_array_new (FALSE, FALSE, sizeof (NfRect));
  NfRect shelf = { 0 };

  for (int kind = 0; kind < 8; kind++)
    {
      const int shadow = g_rand_int_range (random, 0, 3) * 3;
      const int radius = g_rand_int_range (random, 4, 10);
      const NfSize size = { 2 * shadow + g_rand_int_range (random, 24, 60),
                            2 * shadow + g_rand_int_range (random, 20, 40) };

      for (int copies = g_rand_int_range (random, 1, 5); copies > 0; copies--)
        {
          const NfColor color = { 90 + 40 * copies, 240 - 20 * kind, 200, 255 };
          NfRect rect;

          if (shelf.w + size.w > image->width)
            shelf = (NfRect){ .y = shelf.y + shelf.h };
          rect = (NfRect){ shelf.w, shelf.y, size.w, size.h };
          art_rounded (image, rect, radius, shadow, color);
          shelf = nf_rect_union (shelf, rect);
          g_array_append_val (rects, rect);
        }
    }
  return rects;
}

/* Found rectangles, by whether they are wrong and whether they are in doubt. */
typedef struct
{
  int wrong, wrong_doubted, right, right_doubted;
} Doubts;

/* One inside a much larger listed rectangle is a glyph of a font, and is not counted. */
static void
count_doubts (Doubts *self, const NfImage *image, const GArray *found, const GArray *listed)
{
  g_autofree gboolean *doubts = nf_doubt_sprites (image, found);

  for (guint i = 0; i < found->len; i++)
    {
      const NfRect rect = rect_at (found, i);
      gboolean is_right = has_rect (listed, rect), is_glyph = FALSE;

      for (guint k = 0; k < listed->len; k++)
        is_glyph |= nf_rect_equal (nf_rect_intersect (rect, rect_at (listed, k)), rect) &&
                    nf_rect_area (rect_at (listed, k)) > 16 * nf_rect_area (rect);
      self->right += is_right;
      self->right_doubted += is_right && doubts[i];
      self->wrong += !is_right && !is_glyph;
      self->wrong_doubted += !is_right && !is_glyph && doubts[i];
    }
}

static void
assert_doubts (Doubts doubts, const char *what)
{
  g_test_message ("figure: in %s, %d of %d wrong rectangles are flagged, and %d of %d right ones",
                  what, doubts.wrong_doubted, doubts.wrong, doubts.right_doubted, doubts.right);
  g_assert_cmpint (5 * doubts.wrong_doubted, >=, 4 * doubts.wrong);
  g_assert_cmpint (5 * doubts.right_doubted, <=, doubts.right);
}

static guint
count_doubted (const NfImage *image, const NfRect *rects, guint count)
{
  g_autoptr (GArray) sprites =
    g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (NfRect)), rects, count);
  g_autofree gboolean *doubts = nf_doubt_sprites (image, sprites);
  guint doubted = 0;

  for (guint i = 0; i < count; i++)
    doubted += doubts[i];
  return doubted;
}

static void
test_symmetry_confirms (void)
{
  static const NfRect panels[] = { { 0, 0, 40, 40 }, { 40, 0, 40, 40 }, { 80, 0, 50, 30 } };
  static const NfRect cut_short[] = { { 0, 0, 40, 37 }, { 40, 0, 40, 37 } };
  g_autoptr (NfImage) image = nf_image_new (130, 40, NULL);
  const NfRect lump = nf_image_bounds (image);

  for (guint i = 0; i < G_N_ELEMENTS (panels); i++)
    art_rounded (image, panels[i], 6, 3, blue);
  g_assert_cmpuint (count_doubted (image, panels, 3), ==, 0);
  /* They have one size, but only because both have lost their shadows. */
  g_assert_cmpuint (count_doubted (image, cut_short, 2), ==, 2);
  g_assert_cmpuint (count_doubted (image, &lump, 1), ==, 1);
}

/* Buttons that touch, whose corners leave no notch. The last is pressed. */
static void
test_strips (void)
{
  for (int count = 2; count <= 6; count++)
    for (NfDirection along = NF_ACROSS; along <= NF_DOWN; along++)
      {
        g_autoptr (NfImage) image = nf_image_new (along == NF_ACROSS ? 48 * count : 48,
                                                  along == NF_DOWN ? 24 * count : 24, NULL);
        const int step = along == NF_ACROSS ? 48 : 24;
        g_autoptr (GArray) states = NULL;

        for (int i = 0; i < count; i++)
          {
            const NfRect cell =
              nf_band_rect ((NfBand){ i * step, (i + 1) * step }, nf_image_bounds (image), along);
            const int sunk = i == count - 1 ? 2 : 0;

            art_panel (image, (NfRect){ cell.x, cell.y + sunk, cell.w, cell.h - sunk }, 0,
                       (NfColor){ 60 + 30 * i, 120, 220, 255 });
          }
        states = nf_detect_states (image);
        g_assert_nonnull (states);
        g_assert_cmpuint (states->len, ==, count);
        for (int i = 0; i < count; i++)
          assert_ints (g_array_index (states, NfRect, i).w, 48, 24);
      }
}

static void
test_panels_are_not_strips (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GArray) examples = examples_new ();
  guint strips = 0;

  examples_add_frames (examples, 200, random);
  examples_add_ornaments (examples, 100, random);
  examples_add_shaded (examples, 100, random);
  if (g_getenv ("NINEFOLD_CORPUS") != NULL)
    examples_add_projects (examples);
  for (guint i = 0; i < examples->len; i++)
    {
      g_autoptr (GArray) states = nf_detect_states (g_array_index (examples, Example, i).image);

      strips += states != NULL;
    }
  g_test_message ("figure: %u of %u single sprites are taken for strips", strips, examples->len);
  g_assert_cmpuint (100 * strips, <=, examples->len);
}

static void
test_packed_kits (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  Doubts doubts = { 0 };
  guint total = 0;
  guint exact = 0;

  for (int i = 0; i < 30; i++)
    {
      g_autoptr (NfImage) image = nf_image_new (300, 600, NULL);
      g_autoptr (GArray) packed = pack_kit (image, random);
      g_autoptr (GArray) found = nf_detect_sprites (image, NULL);

      count_doubts (&doubts, image, found, packed);
      total += packed->len;
      for (guint k = 0; k < packed->len; k++)
        exact += has_rect (found, rect_at (packed, k));
    }
  g_test_message ("figure: %u of %u sprites in generated kits are exact", exact, total);
  g_assert_cmpuint (exact * 100, >=, total * 90);
  assert_doubts (doubts, "generated kits");
}

static void
test_covers_random_art (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < 500; i++)
    {
      g_autoptr (NfImage) image = nf_image_new (90, 70, NULL);
      g_autoptr (GArray) sprites = NULL;

      for (int k = g_rand_int_range (random, 0, 60); k > 0; k--)
        {
          const int side = 1 + 3 * g_rand_int_range (random, 0, 6);
          const NfRect rect = { g_rand_int_range (random, 0, 74), g_rand_int_range (random, 0, 54),
                                side, side };

          art_panel (image, rect, side / 4, (NfColor){ 200, 0, 0, k % 4 == 0 ? 30 : 255 });
        }
      sprites = nf_detect_sprites (image, NULL);
      for (guint k = 0; k < sprites->len; k++)
        {
          g_assert_true (nf_image_contains (image, rect_at (sprites, k)));
          art_fill (image, rect_at (sprites, k), (NfColor){ 0 });
        }
      for (int k = 0; k < 90 * 70; k++)
        g_assert_cmpint (image->pixels[k].a, ==, 0);
    }
}

static void
test_grid (void)
{
  g_autoptr (NfImage) image = art_from_text ("........", ".a......", ".....b.x", "........",
                                             "....c...", "........", "xxxxxxxx");
  g_autoptr (GError) error = NULL;

  assert_rects (nf_detect_cells (image, (NfGrid){ { 2, 2 }, 1, 1 }, NULL), { 1, 1, 2, 2 },
                { 4, 1, 2, 2 }, { 4, 4, 2, 2 });
  assert_rects (nf_detect_cells (image, (NfGrid){ { 2, 2 }, 0, G_MAXINT }, NULL), { 0, 0, 2, 2 });
  g_assert_null (nf_detect_cells (image, (NfGrid){ { 0, 2 } }, &error));
  g_assert_error (error, NF_ERROR, NF_ERROR_INVALID);
}

static gboolean
guess_grid (const NfImage *image, NfGrid *grid)
{
  g_autoptr (GArray) sprites = nf_detect_sprites (image, NULL);

  return nf_detect_grid (sprites, (NfSize){ image->width, image->height }, grid);
}

/* The first two cells of the first row and column are full. Others are smaller, or empty. */
static void
test_grid_is_guessed (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < 300; i++)
    {
      const NfGrid laid = { { g_rand_int_range (random, 8, 40), g_rand_int_range (random, 8, 40) },
                            g_rand_int_range (random, 0, 6),
                            g_rand_int_range (random, 1, 20) };
      const NfSize step = { laid.cell.w + laid.spacing, laid.cell.h + laid.spacing };
      const int columns = g_rand_int_range (random, 2, 7), rows = g_rand_int_range (random, 1, 5);
      g_autoptr (NfImage) image =
        nf_image_new (laid.margin + columns * step.w - laid.spacing * (i % 2),
                      laid.margin + rows * step.h - laid.spacing * (i % 2), NULL);
      NfGrid found;

      for (int k = 0; k < columns * rows; k++)
        {
          const NfRect cell = { laid.margin + k % columns * step.w,
                                laid.margin + k / columns * step.h, laid.cell.w, laid.cell.h };
          const int inset = k < 2 || k == columns ? 0 : g_rand_int_range (random, 0, 4);

          if (inset < 3)
            art_fill (image, nf_rect_inset (cell, inset), blue);
        }
      g_assert_true (guess_grid (image, &found));
      assert_ints (found, laid.cell.w, laid.cell.h, laid.margin, laid.spacing);
    }
}

static void
test_odd_grids (void)
{
  g_autoptr (NfImage) wide_gaps =
    art_from_text ("aa...bb...", "aa...bb...", "..........", "cc...dd...", "cc...dd...");
  g_autoptr (NfImage) scattered =
    art_from_text ("aaaa.b.c..", "aaaa......", "aaaa.dd..e", "..........", "f.ggg...hh");
  g_autoptr (NfImage) single = art_from_text ("....", ".aa.", "....");
  NfGrid found;

  g_assert_true (guess_grid (wide_gaps, &found));
  g_assert_false (guess_grid (scattered, &found));
  g_assert_false (guess_grid (single, &found));
  assert_ints (found, 4, 2, 0, 1);
}

static void
test_limit (void)
{
  g_autoptr (NfImage) image = nf_image_new (402, 200, NULL);
  g_autoptr (GArray) sprites = NULL;
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < NF_MAX_SLICES; i++)
    *nf_image_at (image, i % 200 * 2, i / 200 * 2) = blue;
  sprites = nf_detect_sprites (image, NULL);
  g_assert_cmpuint (sprites->len, ==, NF_MAX_SLICES);

  *nf_image_at (image, 400, 0) = blue;
  g_assert_null (nf_detect_sprites (image, &error));
  assert_contains (error->message, "20000");
  g_clear_error (&error);
  g_assert_null (nf_detect_cells (image, (NfGrid){ { 2, 2 } }, &error));
  g_assert_error (error, NF_ERROR, NF_ERROR_LIMIT);
}

static void
test_sheet_or_panel (void)
{
  static const struct
  {
    guint expected;
    NfRect parts[5];
  } cases[] = {
    { 0, { { 0 } } },
    { 0, { { 0, 0, 60, 60 } } },
    { 0, { { 5, 12, 50, 40 }, { 18, 0, 24, 10 } } }, /* a title plate */
    { 0,
      { { 8, 8, 44, 44 },
        { 0, 0, 6, 6 },
        { 54, 0, 6, 6 },
        { 0, 54, 6, 6 },
        { 54, 54, 6, 6 } } },                      /* studs */
    { 0, { { 0, 0, 50, 50 }, { 53, 53, 4, 4 } } }, /* a bubble's tail */
    { 0, { { 0, 0, 9, 9 }, { 51, 0, 9, 9 }, { 0, 51, 9, 9 }, { 51, 51, 9, 9 } } }, /* brackets */
    { 2, { { 0, 0, 60, 20 }, { 0, 30, 60, 20 } } },                                /* two states */
    { 3, { { 0, 0, 44, 60 }, { 46, 0, 12, 12 }, { 46, 14, 12, 12 } } }, /* a panel and icons */
    { 4, { { 0, 0, 28, 28 }, { 32, 0, 28, 28 }, { 0, 32, 28, 28 }, { 32, 32, 28, 28 } } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NfImage) image = nf_image_new (60, 60, NULL);

      for (guint k = 0; k < G_N_ELEMENTS (cases[i].parts); k++)
        art_panel (image, cases[i].parts[k], 1, blue);
      g_assert_cmpuint (nf_detect_sheet (image), ==, cases[i].expected);
    }
}

static void
test_patterned_frames_are_not_sheets (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  const int total = 500;
  int sheets = 0;

  for (int i = 0; i < total; i++)
    {
      const Frame frame = frame_random (random);
      g_autoptr (NfImage) image = frame_draw (&frame);

      sheets += nf_detect_sheet (image) > 0;
    }
  g_test_message ("figure: %d of %d patterned frames are taken for sheets", sheets, total);
  g_assert_cmpint (sheets * 100, <=, total);
}

static void
test_corpus_singles (void)
{
  g_autoptr (GArray) panels = corpus_read_panels ();
  guint sheets = 0;

  if (panels == NULL)
    return;
  for (guint i = 0; i < panels->len; i++)
    {
      const Authored *authored = &g_array_index (panels, Authored, i);
      g_autoptr (NfImage) image = nf_image_extract (authored->image, authored->slice.rect, 1, NULL);

      sheets += nf_detect_sheet (image) > 0;
    }
  g_test_message ("figure: %u of %u single sprites are taken for sheets", sheets, panels->len);
  g_assert_cmpuint (sheets, <=, 2);
}

static void
measure (const char *png, const char *list, const char *pattern, guint least, Doubts *doubts)
{
  g_autoptr (NfImage) image = test_read_image (test_corpus_path (png));
  g_autoptr (GArray) listed = corpus_read_rects (list, pattern);
  g_autoptr (GArray) found = nf_detect_sprites (image, NULL);
  guint exact = 0;
  guint large = 0;
  guint large_exact = 0;

  for (guint i = 0; i < listed->len; i++)
    {
      /* A packer's rectangle may hold a transparent margin, which no search could find. */
      const NfRect rect = nf_find_ink (image, rect_at (listed, i), 1);
      const gboolean is_large = MIN (rect.w, rect.h) >= 40;

      g_array_index (listed, NfRect, i) = rect;
      exact += has_rect (found, rect);
      large += is_large;
      large_exact += is_large && has_rect (found, rect);
    }
  g_test_message ("figure: %s: %u found; %u of %u are exact, and %u of the %u of 40 pixels and up",
                  png, found->len, exact, listed->len, large_exact, large);
  count_doubts (doubts, image, found, listed);
  g_assert_cmpuint (exact, >=, least);
  g_assert_cmpuint (nf_detect_sheet (image), ==, found->len);
}

static void
test_corpus_sheets (void)
{
  static const struct
  {
    const char *stem, *extension, *pattern;
    guint least;
  } sheets[] = {
    { "panels/kenney-adventure/spritesheet-default", "xml", CORPUS_XML_RECT, 117 },
    { "panels/kenney-rpg/uipack_rpg_sheet", "xml", CORPUS_XML_RECT, 55 },
    { "atlases/libgdx-commodore64/uiskin", "atlas", CORPUS_ATLAS_RECT, 32 },
    { "atlases/libgdx-kenney-blue/ui-blue", "atlas", CORPUS_ATLAS_RECT, 46 },
    { "atlases/libgdx-kenney-pixel/skin", "atlas", CORPUS_ATLAS_RECT, 30 },
  };
  Doubts doubts = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (sheets) && test_corpus_path (".") != NULL; i++)
    {
      g_autofree char *png = g_strconcat (sheets[i].stem, ".png", NULL);
      g_autofree char *list = g_strconcat (sheets[i].stem, ".", sheets[i].extension, NULL);

      measure (png, list, sheets[i].pattern, sheets[i].least, &doubts);
    }
  assert_doubts (doubts, "published sheets");
}

static void
test_corpus_frames (void)
{
  const char *path = test_corpus_path ("panels/bevy-fantasy-borders/border_sheet.png");
  g_autoptr (NfImage) image = NULL;
  g_autoptr (GArray) sprites = NULL;

  if (path == NULL)
    return;
  image = test_read_image (path);
  sprites = nf_detect_sprites (image, NULL);
  g_assert_cmpuint (sprites->len, ==, 32);
  for (guint i = 0; i < sprites->len; i++)
    {
      const NfRect cell = { i % 6 * 52, i / 6 * 52, 51, 51 };

      g_assert_cmpint (nf_rect_area (nf_rect_intersect (rect_at (sprites, i), cell)), >=, 48 * 48);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/sprites/reading-order", test_reading_order);
  g_test_add_func ("/sprites/loose-parts-and-shadows", test_loose_parts_and_shadows);
  g_test_add_func ("/sprites/frame-of-pieces", test_frame_of_pieces);
  g_test_add_func ("/sprites/touching-panels", test_touching_panels);
  g_test_add_func ("/sprites/waist-is-not-a-contact", test_waist_is_not_a_contact);
  g_test_add_func ("/sprites/ribbon-is-not-cut-in-two", test_ribbon_is_not_cut_in_two);
  g_test_add_func ("/sprites/letter-is-not-cut-at-its-slits", test_letter_is_not_cut_at_its_slits);
  g_test_add_func ("/sprites/overlaps", test_overlaps);
  g_test_add_func ("/sprites/twin-frees-a-panel-from-a-tile", test_match_frees_a_panel_from_a_tile);
  g_test_add_func ("/sprites/ornaments-on-glass", test_ornaments_on_glass);
  g_test_add_func ("/sprites/symmetry-confirms", test_symmetry_confirms);
  g_test_add_func ("/sprites/packed-kits", test_packed_kits);
  g_test_add_func ("/sprites/covers-random-art", test_covers_random_art);
  g_test_add_func ("/sprites/grid", test_grid);
  g_test_add_func ("/sprites/grid-is-guessed", test_grid_is_guessed);
  g_test_add_func ("/sprites/odd-grids", test_odd_grids);
  g_test_add_func ("/sprites/limit", test_limit);
  g_test_add_func ("/sprites/sheet-or-panel", test_sheet_or_panel);
  g_test_add_func ("/sprites/patterned-frames-are-not-sheets",
                   test_patterned_frames_are_not_sheets);
  g_test_add_func ("/sprites/corpus-singles", test_corpus_singles);
  g_test_add_func ("/sprites/corpus-sheets", test_corpus_sheets);
  g_test_add_func ("/sprites/corpus-frames", test_corpus_frames);
  g_test_add_func ("/sprites/strips", test_strips);
  g_test_add_func ("/sprites/panels-are-not-strips", test_panels_are_not_strips);
  return g_test_run ();
}
