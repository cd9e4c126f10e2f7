/* Sprites that move, or are only repainted, in a sheet that nothing describes. */

#include "doc/detect/moves.h"
#include "doc/model/drift.h"
#include "doc/project-io/game.h"

#define DOCUMENT "ui.nine.json"

static void
import_row (const char *colors)
{
  write_row ("sheet.png", colors);
  test_succeeds (test_cli ("import", "sheet.png", "--sheet", "-o", DOCUMENT));
}

/* For each slice, the index that its pixels have moved to, "." where they have not, or "x". */
static const char *
after (const char *colors)
{
  const GPtrArray *slices;
  const char *text = "";

  write_row ("sheet.png", colors);
  slices = open_file (test_path (DOCUMENT))->state->slices;
  for (guint i = 0; i < slices->len; i++)
    {
      const NfSliceEntry *slice = slices->pdata[i];
      const NfDrift drift = nf_drift_find (slice);

      text = format_text ("%s%c", text,
                          drift == NF_DRIFT_MOVED  ? '0' + slice->fingerprint.x / 26
                          : drift == NF_DRIFT_LOST ? 'x'
                                                   : '.');
    }
  return text;
}

#define CELL 8

/* Cells that share a frame, and differ in one pixel or not at all. */
static NfImage *
draw_grid (int side, int shift)
{
  NfImage *image = nf_image_new ((gint64) side * CELL + shift, (gint64) side * CELL, NULL);

  for (int y = 0; y < side * CELL; y++)
    for (int x = 0; x < side * CELL; x++)
      {
        const int number = (y / CELL * side + x / CELL) / 3;
        const NfColor frame = { x % CELL * 30, y % CELL * 30, 9, 255 };

        *nf_image_at (image, x + shift, y) =
          x % CELL == 5 && y % CELL == 5 ? (NfColor){ number, number >> 8, 200, 255 } : frame;
      }
  return image;
}

static void
test_kinds_of_change (void)
{
  static const struct
  {
    const char *before, *now, *expected;
  } rows[] = {
    { "gr", "bgr", "12" },    { "gr", "rg", "10" },     { "grb", "gb", ".x1" },
    { "grb", " grk", "123" }, { "gr", "br", ".." },     { "gg", "bg", ".." },
    { "gg", "bb", ".." },     { "gr", "gg", ".." },     { "gr", "rr", ".." },
    { "gg", "bgg", "12" },    { "ggr", "gbgr", ".23" }, { "gr", "g ", ".x" },
    { "gg", "g ", ".x" },     { "gr", "grb", ".." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      import_row (rows[i].before);
      g_test_message ("%s becomes %s", rows[i].before, rows[i].now);
      g_assert_cmpstr (after (rows[i].now), ==, rows[i].expected);
    }
}

static void
test_twin_that_is_no_slice (void)
{
  import_row ("gg");
  edit_slice ("sheet-2", NULL);
  g_assert_cmpstr (after ("bg"), ==, ".");
}

static void
test_rectangle_is_edited (void)
{
  import_row ("gr");
  edit_slice ("sheet-1", "'rect': { 'x': 26, 'y': 0, 'w': 24, 'h': 24 }");
  g_assert_cmpstr (after ("gr"), ==, "..");
}

static void
test_update_follows (void)
{
  import_row ("gr");
  write_row ("sheet.png", "bgr");
  assert_failed (export_to (DOCUMENT, "json", "out"), 1, "from 0, 0 to 26, 0. 1 other slice");
  test_succeeds (test_cli ("update", DOCUMENT));
  g_assert_cmpstr (describe_colors (DOCUMENT), ==, "sheet-1:g sheet-2:r");
  g_assert_cmpstr (after ("gr"), ==, "01");
}

static void
test_update_keeps (void)
{
  import_row ("gr");
  write_row ("sheet.png", "bg");
  test_succeeds (test_cli ("update", DOCUMENT, "--keep"));
  g_assert_cmpstr (after ("bg"), ==, "..");
  g_assert_cmpstr (after ("rbg"), ==, "12");
}

static void
test_update_learns_new_paint (void)
{
  import_row ("gr");
  write_row ("sheet.png", "br");
  test_succeeds (test_cli ("update", DOCUMENT));
  g_assert_cmpstr (after ("gbr"), ==, "12");
}

static void
test_clear_slice_is_reported (void)
{
  write_row ("sheet.png", " g");
  write_document (DOCUMENT, cell ("ok", 0, ""), NULL);
  assert_failed (test_cli ("check", DOCUMENT), 1, "wholly clear");
  test_succeeds (export_to (DOCUMENT, "json", "out"));
}

static void
test_many_alike (void)
{
  const int side = 140;
  g_autoptr (NfImage) before = draw_grid (side, 0);
  g_autoptr (NfImage) now = draw_grid (side, CELL + 3);
  g_autoptr (NfImageSource) source = nf_image_source_new (test_path ("sheet.png"), 0);
  g_autoptr (NfImageCache) cache = nf_image_cache_new ();
  g_autoptr (GPtrArray) slices = nf_slices_new ();
  g_autoptr (GPtrArray) recorded = NULL;
  g_autoptr (GPtrArray) found = NULL;

  for (int i = 0; i < side * side; i++)
    g_ptr_array_add (
      slices, nf_slice_entry_new ("a", source,
                                  &(NfSlice){ { i % side * CELL, i / side * CELL, CELL, CELL } }));
  nf_image_cache_put (cache, source, before);
  recorded = nf_scan_sheets (slices, cache, NF_SCAN_RECORD);
  nf_image_cache_put (cache, source, now);
  found = nf_scan_sheets (recorded, cache, NF_SCAN_LOOK);
  for (guint i = 0; i < found->len; i++)
    {
      const NfSliceEntry *slice = found->pdata[i];

      g_assert_cmpint (nf_drift_find (slice), ==, NF_DRIFT_MOVED);
      g_assert_cmpint (slice->fingerprint.x, ==, slice->settings.rect.x + CELL + 3);
      g_assert_cmpint (slice->fingerprint.y, ==, slice->settings.rect.y);
    }
}

/* A fingerprint is saved, so the same pixels must give the same one for ever. */
static void
test_saved_fingerprint (void)
{
  import_row ("g");
  assert_contains (test_read (test_path (DOCUMENT)),
                   "\"fingerprint\": \"bab97207c6d35fe0-1f29f14d-1-1-0-1-5d3c72a8\"");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/moves/kinds-of-change", test_kinds_of_change);
  g_test_add_func ("/moves/twin-that-is-no-slice", test_twin_that_is_no_slice);
  g_test_add_func ("/moves/rectangle-is-edited", test_rectangle_is_edited);
  g_test_add_func ("/moves/update-follows", test_update_follows);
  g_test_add_func ("/moves/update-keeps", test_update_keeps);
  g_test_add_func ("/moves/update-learns-new-paint", test_update_learns_new_paint);
  g_test_add_func ("/moves/clear-slice-is-reported", test_clear_slice_is_reported);
  g_test_add_func ("/moves/many-alike", test_many_alike);
  g_test_add_func ("/moves/saved-fingerprint", test_saved_fingerprint);
  return g_test_run ();
}
