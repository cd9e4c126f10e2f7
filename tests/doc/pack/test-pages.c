#include "doc/pack/fixture.h"

#include <math.h>

#include "doc/base/error.h"
#include "doc/model/properties.h"

static GPtrArray *
list_pages (const NfPacking *packing)
{
  return nf_slices_sources (((const NfProject *) packing->levels->pdata[0])->state->slices);
}

/* No art has been painted over, and every slice is still itself. */
static void
assert_intact (const NfProject *project, const NfPacking *packing)
{
  const NfProject *packed = packing->levels->pdata[0];

  g_assert_cmpuint (packed->state->slices->len, ==, project->state->slices->len);
  for (guint i = 0; i < project->state->slices->len; i++)
    {
      g_auto (NfArt) before = get_art (project, i);
      g_auto (NfArt) after = get_art (packed, i);

      g_assert_true (nf_art_same_pixels (&before, &after));
      after.settings.rect = before.settings.rect;
      g_assert_true (nf_slice_equal (&before.settings, &after.settings));
      g_assert_cmpstr (((NfSliceEntry *) packed->state->slices->pdata[i])->name, ==,
                       ((NfSliceEntry *) project->state->slices->pdata[i])->name);
    }
}

static void
assert_pages_within (const NfPacking *packing, int limit, gboolean power_of_two)
{
  g_autoptr (GPtrArray) pages = list_pages (packing);
  gint64 area = 0;

  for (guint i = 0; i < pages->len; i++)
    {
      const NfImageSource *page = pages->pdata[i];
      const int width = page->pixels->width, height = page->pixels->height;
      g_autofree char *name = g_strdup_printf ("ui-page%u", i + 1);

      g_assert_null (page->path);
      g_assert_cmpstr (page->name, ==, name);
      g_assert_cmpint (MAX (width, height), <=, limit);
      g_assert_true (!power_of_two || ((width & (width - 1)) == 0 && (height & (height - 1)) == 0));
      area += width * height;
    }
  g_assert_cmpint (packing->area_after, ==, area);
}

static void
test_any_options (void)
{
  for (int seed = 0; seed < 60; seed++)
    {
      const NfPackOptions options = { .power_of_two = seed % 2,
                                      .extrude = seed % 5,
                                      .max_size = 64 + seed * 3 };
      g_autoptr (NfProject) project = new_noisy_project (1 + seed * 2, 50, seed);
      g_autoptr (NfPacking) packing = pack (project, options);

      assert_intact (project, packing);
      assert_pages_within (packing, options.max_size, options.power_of_two);
    }
}

static void
test_settings_survive (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (NfProject) project = nf_project_new ("ui", NULL);
  g_autoptr (NfPacking) packing = NULL;

  for (int i = 0; i < 100; i++)
    {
      g_auto (NfArt) art = generate_art (random);

      add_slice (project, art.image, &art.settings);
    }
  packing = pack (project, NF_PACK_DEFAULTS);
  assert_intact (project, packing);
}

static void
test_several_pages (void)
{
  g_autoptr (NfProject) project = nf_project_new ("ui", NULL);
  g_autoptr (NfPacking) packing = NULL;
  g_autoptr (GPtrArray) pages = NULL;

  for (int i = 0; i < 9; i++)
    {
      g_autoptr (NfImage) image = test_noise (30, 30, i);

      add_slice (project, image, &(NfSlice){ 0 });
    }
  packing = pack (project, (NfPackOptions){ .extrude = 1, .max_size = 64 });
  pages = list_pages (packing);
  g_assert_cmpuint (pages->len, ==, 3);
  g_assert_cmpint (packing->area_after, ==, 9 * 32 * 32);
  g_assert_cmpfloat (packing->fill, ==, 1);
  assert_intact (project, packing);
}

static void
test_fill (void)
{
  for (int count = 30; count < 3000; count *= 3)
    {
      g_autoptr (NfProject) project = new_noisy_project (count, 60, count);
      g_autoptr (NfPacking) packing = pack (project, (NfPackOptions){ .max_size = 1024 });

      g_assert_cmpint (packing->area_after * 85, <=, packing->area_before * 100);
      g_assert_cmpfloat_with_epsilon (packing->fill,
                                      (double) packing->area_before / packing->area_after, 1e-9);
    }
}

static void
test_identical_art (void)
{
  g_autoptr (NfImage) sheet = test_noise (20, 20, 1);
  g_autoptr (NfImage) copy = nf_image_extract (sheet, (NfRect){ 3, 4, 8, 6 }, 1, NULL);
  g_autoptr (NfImage) near = nf_image_extract (sheet, (NfRect){ 3, 4, 8, 6 }, 1, NULL);
  g_autoptr (NfProject) project = nf_project_new ("ui", NULL);
  g_autoptr (NfPacking) packing = NULL;

  nf_image_at (near, 7, 5)->a--;
  add_slice (project, sheet, &(NfSlice){ { 3, 4, 8, 6 }, { 1, 1, 1, 1 } });
  add_slice (project, sheet, &(NfSlice){ { 3, 4, 8, 6 }, .fill.x = NF_TILE });
  add_slice (project, copy, &(NfSlice){ .border = { 2, 2, 2, 2 } });
  add_slice (project, near, &(NfSlice){ 0 });
  packing = pack (project, (NfPackOptions){ .max_size = 64 });
  assert_intact (project, packing);
  g_assert_cmpint (packing->area_before, ==, 20 * 20 + 2 * 8 * 6);
  g_assert_cmpint (packing->area_after, ==, 2 * 8 * 6);
}

/* A GPU's bilinear sampling, clamped to `clamp`. The first pixel runs from 0 to 1. */
static NfColor
sample (const NfImage *image, NfRect clamp, double u, double v)
{
  const int left = (int) floor (u - 0.5), top = (int) floor (v - 0.5);
  double sum[4] = { 0 };

  for (int y = top; y <= top + 1; y++)
    for (int x = left; x <= left + 1; x++)
      {
        const double weight = (1 - fabs (u - 0.5 - x)) * (1 - fabs (v - 0.5 - y));
        const NfColor texel = *nf_image_at (image, CLAMP (x, clamp.x, clamp.x + clamp.w - 1),
                                            CLAMP (y, clamp.y, clamp.y + clamp.h - 1));

        for (int channel = 0; channel < 4; channel++)
          sum[channel] += weight * ((const guint8 *) &texel)[channel];
      }
  return (NfColor){ lround (sum[0]), lround (sum[1]), lround (sum[2]), lround (sum[3]) };
}

/* Samples of the page, up to `reach` quarter pixels outside each slice, that differ from those of
 * a texture which holds the slice alone and clamps to its edge. */
static int
count_bleeding (const NfProject *level, int reach)
{
  int bleeding = 0;

  for (guint i = 0; i < level->state->slices->len; i++)
    {
      g_auto (NfArt) art = get_art (level, i);
      const NfRect rect = art.settings.rect;

      for (int y = 4 * rect.y - reach; y <= 4 * (rect.y + rect.h) + reach; y++)
        for (int x = 4 * rect.x - reach; x <= 4 * (rect.x + rect.w) + reach; x++)
          bleeding +=
            !same_colour (sample (art.image, nf_image_bounds (art.image), x / 4.0, y / 4.0),
                          sample (art.image, rect, x / 4.0, y / 4.0));
    }
  return bleeding;
}

static void
test_extrude (void)
{
  g_autoptr (NfProject) project = new_noisy_project (40, 12, 1);

  for (int extrude = 0; extrude <= 3; extrude++)
    {
      g_autoptr (NfPacking) packing =
        pack (project, (NfPackOptions){ .extrude = extrude, .max_size = 64, .mips = 2 });

      for (guint i = 0; i < packing->levels->len; i++)
        if (extrude == 0)
          g_assert_cmpint (count_bleeding (packing->levels->pdata[i], 0), >, 0);
        else
          g_assert_cmpint (count_bleeding (packing->levels->pdata[i], 4 * extrude - 2), ==, 0);
    }
}

static void
assert_refused (const NfProject *project, NfPackOptions options, NfError code, const char *text)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (nf_pack (project, &options, NULL, NULL, NULL, &error));
  g_assert_error (error, NF_ERROR, (int) code);
  assert_contains (error->message, text);
}

static void
test_refusals (void)
{
  g_autoptr (NfProject) empty = nf_project_new ("ui", NULL);
  g_autoptr (NfProject) project = new_noisy_project (3, 8, 1);
  g_autoptr (NfImage) wide = test_noise (100, 5, 1);
  g_autoptr (NfPacking) exact = NULL;

  assert_refused (empty, NF_PACK_DEFAULTS, NF_ERROR_INVALID, "no slices");
  add_slice (project, wide, &(NfSlice){ 0 });
  exact = pack (project, (NfPackOptions){ .extrude = 1, .max_size = 102 });
  assert_refused (project, (NfPackOptions){ .extrude = 1, .max_size = 101 }, NF_ERROR_LIMIT,
                  "“slice3”: it needs 102×7");
  assert_refused (project, (NfPackOptions){ .power_of_two = TRUE, .max_size = 127 }, NF_ERROR_LIMIT,
                  "at most 64×64");
  add_slice (project, wide, &(NfSlice){ { 90, 0, 20, 5 } });
  assert_refused (project, NF_PACK_DEFAULTS, NF_ERROR_INVALID, "“slice4”");
}

typedef struct
{
  GCancellable *cancellable;
  double cancel_at;
  double last;
  int calls;
} Watcher;

static void
watch (double fraction, gpointer data)
{
  Watcher *watcher = data;

  g_assert_cmpfloat (fraction, >, watcher->last);
  watcher->last = fraction;
  watcher->calls++;
  if (fraction >= watcher->cancel_at)
    g_cancellable_cancel (watcher->cancellable);
}

static void
test_progress (void)
{
  const NfPackOptions options = { .max_size = 64, .mips = 1 };
  g_autoptr (NfProject) project = new_noisy_project (500, 8, 1);
  Watcher watcher = { .cancel_at = 2 };
  g_autoptr (NfPacking) packing = NULL;

  g_ptr_array_add (project->state->slices, nf_slice_entry_copy (project->state->slices->pdata[0]));
  packing = nf_pack (project, &options, watch, &watcher, NULL, NULL);
  g_assert_nonnull (packing);
  g_assert_cmpfloat (watcher.last, ==, 1);
  g_assert_true (watcher.calls >= 50 && watcher.calls <= 100);
}

static void
test_cancel (void)
{
  const NfPackOptions options = { .max_size = 64, .mips = 1 };
  g_autoptr (NfProject) project = new_noisy_project (500, 8, 1);

  for (int tenth = 0; tenth < 10; tenth++)
    {
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      g_autoptr (GError) error = NULL;
      Watcher watcher = { cancellable, tenth / 10.0 };

      g_assert_null (nf_pack (project, &options, watch, &watcher, cancellable, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
      g_assert_cmpfloat (watcher.last, <, watcher.cancel_at + 0.05);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/pages/any-options", test_any_options);
  g_test_add_func ("/pages/settings-survive", test_settings_survive);
  g_test_add_func ("/pages/several", test_several_pages);
  g_test_add_func ("/pages/fill", test_fill);
  g_test_add_func ("/pages/identical-art", test_identical_art);
  g_test_add_func ("/pages/extrude", test_extrude);
  g_test_add_func ("/pages/refusals", test_refusals);
  g_test_add_func ("/pages/progress", test_progress);
  g_test_add_func ("/pages/cancel", test_cancel);
  return g_test_run ();
}
