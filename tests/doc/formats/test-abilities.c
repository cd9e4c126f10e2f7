/* Each target's declaration, against the pixels and against the manual. */

#include "doc/formats/registry.h"
#include "doc/formats/samples.h"
#include "doc/losses/losses.h"
#include "doc/losses/size-notes.h"
#include "doc/model/slice-ops.h"

#define RANDOM_SLICES 250

static const NfSlice panel = { .rect = { 8, 4, 26, 28 }, .border = { 7, 5, 6, 4 } };

static const NfFormat *
target (const char *id)
{
  return nf_format_find_target (id, NULL);
}

/* Whether both draw alike at a few sizes that have room for every pin. */
static gboolean
look_alike (const NfImage *art, const NfSlice *a, const NfSlice *b, int scale)
{
  const NfSize least = nf_min_size (a, 1);
  const NfSize sizes[] = {
    { least.w + 1, least.h + 1 },
    { least.w + 5, least.h + 2 },
    { 2 * a->rect.w + 3, a->rect.h + 4 },
    { a->rect.w + 1, 3 * a->rect.h + 2 },
    { 3 * a->rect.w + 6, 2 * a->rect.h + 7 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      const NfSize size = { sizes[i].w * scale, sizes[i].h * scale };
      g_autoptr (NfImage) first =
        nf_image_render (art, a, size, (NfDrawOptions){ .scale = scale }, NULL);
      g_autoptr (NfImage) second =
        nf_image_render (art, b, size, (NfDrawOptions){ .scale = scale }, NULL);

      if (!nf_image_equal (first, second))
        return FALSE;
    }
  return TRUE;
}

static void
test_losses_match_pixels (gconstpointer format)
{
  g_autoptr (NfImage) art = sample_art ();

  for (guint32 seed = 0; seed < RANDOM_SLICES; seed++)
    {
      NfSlice slice = sample_slice (seed);
      NfSlice nearest, again;
      g_autoptr (GPtrArray) losses = NULL;

      slice.has_padding = FALSE;
      nearest = nf_nearest_slice (format, &slice);
      again = nf_nearest_slice (format, &nearest);
      losses = nf_list_losses (format, "panel", &slice);
      g_assert_cmpint (nf_validate (&nearest, 0), ==, NF_OK);
      g_assert_true (nf_slice_equal (&nearest, &again));
      if ((look_alike (art, &slice, &nearest, 1) && look_alike (art, &slice, &nearest, 2)) !=
          (losses->len == 0))
        g_error ("slice %u: %s", seed,
                 losses->len > 0 ? (char *) losses->pdata[0] : "a loss is not listed");
    }
}

static void
test_borders_that_meet (void)
{
  const NfSlice slices[] = {
    { { 0, 0, 8, 8 }, { 2, 7, 2, 1 }, .hide = NF_HIDE (NF_BOTTOM) },
    { { 0, 0, 8, 8 }, { 4, 4, 4, 4 }, .filter = NF_LINEAR },
    { { 0, 0, 8, 8 }, { 4, 4, 4, 4 } },
  };
  g_autoptr (NfImage) art = sample_art ();

  for (gsize i = 0; i < G_N_ELEMENTS (slices); i++)
    {
      const NfSlice nearest = nf_nearest_slice (target ("css"), &slices[i]);
      g_autoptr (GPtrArray) losses = nf_list_losses (target ("css"), "panel", &slices[i]);

      g_assert_cmpint (look_alike (art, &slices[i], &nearest, 3), ==, losses->len == 0);
    }
}

static void
test_middle_is_kept (void)
{
  static const char *const ids[] = { "libgdx", "raylib", "unity", "defold", "minimicro" };
  static const NfSlice pill = { { 0, 0, 16, 16 }, { 8, 8, 8, 8 } };

  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      const NfSlice nearest = nf_nearest_slice (target (ids[i]), &pill);

      assert_ints (nearest.border, 8, 8, 7, 7);
    }
}

static void
test_foreign_filters (void)
{
  static const struct
  {
    const char *target, *sentence;
  } cases[] = {
    { "libgdx", "half a pixel" },
    { "raylib", "across the edges" },
    { "godot4", "across the edges" },
    { "bevy", "across the edges" },
  };
  NfSlice smooth = panel;

  smooth.filter = NF_LINEAR;
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const NfFormat *format = target (cases[i].target);
      g_autofree char *large = nf_describe_size (format, &smooth, (NfSize){ 90, 70 }, 0);
      g_autofree char *small = nf_describe_size (format, &smooth, (NfSize){ 2, 2 }, 0);

      g_assert_null (nf_describe_size (format, &panel, (NfSize){ 90, 70 }, 0));
      assert_contains (large, cases[i].sentence);
      assert_contains (small, cases[i].sentence);
      assert_contains (small, "borders");
    }
}

static void
test_exact_targets (void)
{
  for (guint32 seed = 0; seed < RANDOM_SLICES; seed++)
    for (const char *const *id = (const char *const[]){ "json", "c", "love", NULL }; *id != NULL;
         id++)
      {
        const NfSlice slice = sample_slice (seed);
        const NfSlice nearest = nf_nearest_slice (target (*id), &slice);

        g_assert_true (nf_slice_equal (&slice, &nearest));
        g_assert_null (nf_describe_size (target (*id), &slice, (NfSize){ 1, 1 }, 0));
      }
}

static void
test_sentences (void)
{
  static const struct
  {
    const char *target, *sentence;
    NfSlice slice;
  } cases[] = {
    { "libgdx", "libGDX cannot tile: “panel” will stretch", { .fill = { NF_TILE } } },
    { "libgdx", NULL, { .anchor = { NF_END, NF_CENTER }, .undersize = NF_SHRINK, .scale = 3 } },
    { "rgame", "cannot stretch", { .fill = { NF_TILE } } },
    { "rgame", "cannot round", { .fill = { NF_TILE, NF_ROUND } } },
    { "godot4", "cannot mirror", { .fill = { NF_MIRROR } } },
    { "godot4", "one fill for each axis", { .fill = { .top = NF_TILE } } },
    { "godot4",
      NULL,
      { .fill = { .top = NF_TILE, .bottom = NF_TILE }, .hide = NF_HIDE (NF_MIDDLE) } },
    { "godot4", "only the centre", { .hide = NF_HIDE (NF_TOP) } },
    { "bevy", NULL, { .fill = { NF_STRETCH, NF_STRETCH, NF_TILE, NF_TILE, NF_TILE, NF_TILE } } },
    { "sdl3", "one fill for a whole slice", { .fill = { NF_TILE } } },
    { "css", "at the centre", { .fill = { NF_TILE } } },
    { "css", NULL, { .fill = { NF_TILE }, .anchor = { NF_CENTER } } },
    { "unity", "bottom left", { .fill = { NF_TILE, NF_TILE } } },
    { "qt", "has no padding", { .padding = { 1, 1, 1, 1 }, .has_padding = TRUE } },
    { "qt", NULL, { .padding = { 7, 5, 6, 4 }, .has_padding = TRUE } },
    { "android", "room for content", { .padding = { 13, 1, 13, 1 }, .has_padding = TRUE } },
    { "android", NULL, { .pins = { { 1, { { 10, 12 } } } } } },
    { "rgame", "cannot smooth", { .fill = { NF_TILE, NF_TILE }, .filter = NF_LINEAR } },
    { "raylib", "has no pins", { .pins = { { 1, { { 10, 12 } } } } } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      NfSlice slice = cases[i].slice;
      g_autoptr (GPtrArray) losses = NULL;

      slice.rect = panel.rect;
      slice.border = panel.border;
      losses = nf_list_losses (target (cases[i].target), "panel", &slice);
      g_assert_cmpuint (losses->len, ==, cases[i].sentence != NULL);
      if (cases[i].sentence != NULL)
        assert_contains ((char *) losses->pdata[0], cases[i].sentence);
    }
}

static void
test_sizes (void)
{
  static const struct
  {
    const char *target;
    NfSize size;
    float scale;
    gboolean is_foreign;
  } cases[] = {
    { "godot4", { 13, 9 }, 1, FALSE }, { "godot4", { 12, 90 }, 1, TRUE },
    { "godot4", { 25, 90 }, 2, TRUE }, { "godot3", { 26, 28 }, 0, FALSE },
    { "godot3", { 90, 27 }, 0, TRUE }, { "unity", { 2, 2 }, 1, FALSE },
    { "raylib", { 2, 2 }, 1, TRUE },   { "css", { 90, 8 }, 1, TRUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *sentence =
        nf_describe_size (target (cases[i].target), &panel, cases[i].size, cases[i].scale);

      g_assert_cmpint (sentence != NULL, ==, cases[i].is_foreign);
    }
}

static void
append_row (GString *table, const NfFormat *format)
{
  static const char *const fills[] = { "stretch", "tile", "stretch, tile", "stretch, tile, round",
                                       "all" };
  static const char *const scopes[] = { "slice", "axis", "edges, centre", "edge" };
  static const char *const starts[] = { "top left", "bottom left", "centre", "any anchor" };
  static const char *const hidings[] = { "no", "centre", "any" };
  static const char *const scales[] = { "enlarged", "per image", "yes" };
  static const char *const filters[] = { "in engine", "per image", "yes" };
  static const char *const rules[] = {
    "overlap",
    "`crop`",
    "`shrink`",
    "left and top win",
    "all shrink",
    "all shrink, below the art's size",
    "all shrink (PixiJS), or stop (Phaser)",
    "as set",
  };
  const NfAbilities *can = &format->abilities;
  const gboolean has_choice = can->fills > NF_ONLY_TILES;

  g_string_append_printf (
    table, "| `%s` | %s%s | %s | %s | %s | %s | %s | %s | %s | %s |\n", format->id,
    fills[can->fills], can->sets_fill_outside ? " (in engine)" : "",
    has_choice ? scopes[can->fill_scope] : "–",
    can->fills != NF_ONLY_STRETCHES ? starts[can->tile_start] : "–", hidings[can->hiding],
    can->max_cells > 0 ? "yes" : "no", (can->carries & NF_PROPERTY (PADDING)) ? "yes" : "no",
    scales[can->scale], can->smoothing == NF_ALWAYS_CRISP ? "nearest only" : filters[can->filter],
    rules[can->small]);
}

static void
test_manual (void)
{
  g_autoptr (GString) table = g_string_new ("-|\n");
  const char *manual = test_read (test_source_path ("docs/engines.md"));

  for (const NfFormat *const *format = nf_formats; *format != NULL; format++)
    if ((*format)->write != NULL)
      append_row (table, *format);
  if (strstr (manual, g_string_append_c (table, '\n')->str) == NULL)
    g_error ("The table in docs/engines.md should end in:\n%s", table->str);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  sample_add_for_targets ("/abilities/losses-match-pixels", test_losses_match_pixels);
  g_test_add_func ("/abilities/exact-targets", test_exact_targets);
  g_test_add_func ("/abilities/sentences", test_sentences);
  g_test_add_func ("/abilities/sizes", test_sizes);
  g_test_add_func ("/abilities/middle-is-kept", test_middle_is_kept);
  g_test_add_func ("/abilities/foreign-filters", test_foreign_filters);
  g_test_add_func ("/abilities/manual", test_manual);
  g_test_add_func ("/abilities/borders-that-meet", test_borders_that_meet);
  return g_test_run ();
}
