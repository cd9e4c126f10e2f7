/* What holds for every target, and the options of `export` and `render --as`. */

#include "doc/export/export.h"
#include "doc/formats/samples.h"

#define PLAIN "{ 'name': 'panel', 'image': 'sheet.png', " SAMPLE_PANEL
#define TILED PLAIN ", 'fill': 'tile' }"

static gboolean
exists (const char *name)
{
  return g_file_test (test_path (name), G_FILE_TEST_EXISTS);
}

static void
test_odd_names (gconstpointer data)
{
  const NfFormat *format = data;
  g_autoptr (NfProject) project = sample_project ("../a \"stem\" */", 50);
  g_autoptr (NfExport) export = sample_export (project, format->id, "out");
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < export->output->files->len; i++)
    {
      const char *path = sample_file (export, i)->path;
      g_autofree char *folder = g_path_get_dirname (path);

      g_assert_cmpstr (folder, ==, test_path ("out"));
      g_assert_true (g_hash_table_add (names, g_utf8_casefold (path, -1)));
    }
}

static void
test_deterministic (gconstpointer data)
{
  const NfFormat *format = data;
  g_autoptr (NfProject) project = sample_project ("ui", 12);
  g_autoptr (NfExport) first = sample_export (project, format->id, "one");
  g_autoptr (NfExport) again = nf_export_new (project, first->preset, NULL);

  nf_export_free (sample_export (project, format->id, "two"));
  test_succeeds (test_run ("diff", "-r", "one", "two"));
  for (guint i = 0; i < again->output->files->len; i++)
    g_assert_true (nf_output_file_is_current (sample_file (again, i)));
}

static void
test_strict_passes (gconstpointer data)
{
  const NfFormat *format = data;

  sample_write_document (format->abilities.fills == NF_ONLY_TILES ? TILED : PLAIN ", 'scale': 2 }");
  assert_contains (test_succeeds (test_cli ("export", "ui.nine.json", "--to", format->id, "-o",
                                            "out", "--strict")),
                   ".png\n");
}

static void
test_strict_fails (void)
{
  TestRun run;

  sample_write_document (TILED);
  run = test_cli ("export", "ui.nine.json", "--to", "libgdx", "-o", "out", "--strict");
  g_assert_cmpint (run.status, ==, 1);
  assert_contains (run.err, "libGDX cannot tile: “panel” will stretch");
  g_assert_false (exists ("out"));
}

static void
test_failure_writes_nothing (void)
{
  sample_write_document (TILED);
  test_write ("good.nine.json",
              "{ \"ninefold\": 1, \"slices\": [ { \"name\": \"a\", \"image\": \"sheet.png\" } ],"
              "  \"exports\": [ { \"target\": \"qt\", \"path\": \"out\" } ] }");
  g_assert_cmpint (test_cli ("export", "good.nine.json", "missing.nine.json").status, ==, 1);
  g_assert_false (exists ("out"));
  test_succeeds (test_cli ("export", "good.nine.json"));
  g_assert_true (exists ("out/a.sci"));
}

static void
test_summary (void)
{
  g_autoptr (NfProject) project = sample_project ("ui", 2000);
  g_autoptr (NfExportPreset) preset = nf_export_preset_new ("raylib", test_path ("out"));
  g_autoptr (NfExport) export = nf_export_new (project, preset, NULL);

  g_assert_cmpuint (export->losses->len + export->notes->len, <, 10);
  assert_contains ((char *) export->losses->pdata[0], " more will stretch");
}

static void
test_scales (void)
{
  sample_write_document (PLAIN ", 'scale': 3 }, { 'name': 'other', 'image': 'sheet.png' }");
  g_assert_cmpstr (test_succeeds (test_cli ("export", "ui.nine.json", "--to", "raylib", "-o", "a")),
                   ==, "a/ui.raylib.h\na/sheet@3x.png\na/sheet.png\n");
  assert_contains (test_read (test_path ("a/ui.raylib.h")), "{ 24, 12, 78, 84 }, 21, 15, 18, 12,");
  g_assert_cmpstr (test_succeeds (test_cli ("export", "ui.nine.json", "--to", "sdl3", "-o", "b")),
                   ==, "b/ui.sdl3.h\nb/sheet.png\n");
  g_assert_cmpstr (
    test_succeeds (test_cli ("export", "ui.nine.json", "--to", "sdl3", "-o", "c", "--scale", "2")),
    ==, "c/ui.sdl3.h\nc/sheet@2x.png\n");
}

static void
test_shared_filter (void)
{
  sample_write_document (PLAIN " }, { 'name': 'soft', 'image': 'sheet.png', 'filter': 'linear' }");
  assert_contains (test_cli ("export", "ui.nine.json", "--to", "libgdx", "-o", "out").err,
                   "“soft” will not be smooth");
  assert_contains (test_read (test_path ("out/ui.atlas")), "Nearest");
}

static void
test_render_as (void)
{
  TestRun run;

  sample_write_document (TILED);
  run = test_cli ("render", "ui.nine.json", "--size", "90x70", "--as", "libgdx", "-o", "as.png");
  assert_contains (run.err, "cannot tile");
  test_succeeds (test_cli ("render", "ui.nine.json", "--size", "90x70", "--fill", "stretch", "-o",
                           "stretched.png"));
  test_succeeds (test_run ("cmp", "as.png", "stretched.png"));

  assert_contains (
    test_cli ("render", "ui.nine.json", "--size", "9x70", "--as", "sdl3", "-o", "as.png").err,
    "overlap");
  g_assert_cmpint (test_cli ("render", "ui.nine.json", "--as", "nothing", "-o", "as.png").status,
                   ==, 2);
}

/* At half the art's height, the borders are halved and the tiles are not. */
static void
test_render_shrunk (void)
{
  g_autoptr (NfImage) sheet = NULL;
  g_autoptr (NfImage) drawn = NULL;

  sample_write_document ("{ 'name': 'panel', 'image': 'sheet.png', 'border': 8, 'fill': 'tile' }");
  test_succeeds (
    test_cli ("render", "ui.nine.json", "--size", "200x24", "--as", "bevy", "-o", "as.png"));
  sheet = test_read_image (test_path ("sheet.png"));
  drawn = test_read_image (test_path ("as.png"));
  for (int x = 0; x < 200; x++)
    {
      const int column = x < 4 ? 2 * x + 1 : x < 196 ? 8 + (x - 4) % 48 : 57 + 2 * (x - 196);

      g_assert_cmpmem (nf_image_at (drawn, x, 3), 4, nf_image_at (sheet, column, 7), 4);
      g_assert_cmpmem (nf_image_at (drawn, x, 4), 4, nf_image_at (sheet, column, 8), 4);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  sample_add_for_targets ("/every/odd-names", test_odd_names);
  sample_add_for_targets ("/every/deterministic", test_deterministic);
  sample_add_for_targets ("/every/strict-passes", test_strict_passes);
  g_test_add_func ("/export/strict-fails", test_strict_fails);
  g_test_add_func ("/export/failure-writes-nothing", test_failure_writes_nothing);
  g_test_add_func ("/export/summary", test_summary);
  g_test_add_func ("/export/scales", test_scales);
  g_test_add_func ("/export/shared-filter", test_shared_filter);
  g_test_add_func ("/render/as", test_render_as);
  g_test_add_func ("/render/shrunk", test_render_shrunk);
  return g_test_run ();
}
