#include "doc/pack/fixture.h"

#include "doc/base/path.h"
#include "doc/export/run.h"
#include "doc/project-io/save.h"

static const char document[] =
  "{ \"ninefold\": 1, \"studio\": \"north\", \"auto_export\": true,"
  "  \"slices\": ["
  "    { \"name\": \"panel\", \"image\": \"ui.png\", \"border\": 4, \"sound\": \"click\" },"
  "    { \"name\": \"gem\", \"image\": \"gem.png\" } ],"
  "  \"exports\": [ { \"target\": \"json\", \"path\": \"game\", \"pack\": true } ] }";

/* A 40×30 panel with a flat middle, a 20×20 gem, and their document. */
static const char *
write_art (void)
{
  g_autoptr (NfImage) seed = test_noise (9, 9, 1);
  g_autoptr (NfImage) ornament = test_noise (20, 20, 2);
  g_autoptr (NfImage) panel = nf_image_render (seed, &(NfSlice){ { 0, 0, 9, 9 }, { 4, 4, 4, 4 } },
                                               (NfSize){ 40, 30 }, (NfDrawOptions){ 0 }, NULL);

  test_write_image ("ui.png", panel);
  test_write_image ("gem.png", ornament);
  return test_write ("ui.nine.json", document);
}

static GBytes *
read_bytes (const char *name)
{
  GBytes *bytes = nf_path_read (test_path (name), 1, NULL);

  g_assert_nonnull (bytes);
  return bytes;
}

static void
assert_same_file (const char *a, const char *b)
{
  g_autoptr (GBytes) first = read_bytes (a);
  g_autoptr (GBytes) second = read_bytes (b);

  g_assert_true (g_bytes_equal (first, second));
}

static void
test_packs (void)
{
  g_autoptr (NfProject) original = open_project (write_art ());
  const TestRun run = test_cli ("pack", "ui.nine.json", "--shrink", "-o", "out/atlas.nine.json");
  g_autoptr (NfProject) packed = NULL;

  g_assert_cmpstr (test_succeeds (run), ==, "out/atlas-page1.png\nout/atlas.nine.json\n");
  assert_contains (run.err, "1600 pixels became 726 (-54.6%), on 1 page that is 83.3% full");
  packed = open_project (test_path ("out/atlas.nine.json"));
  for (guint i = 0; i < original->state->slices->len; i++)
    {
      g_auto (NfArt) before = get_art (original, i);
      g_auto (NfArt) after = get_art (packed, i);

      g_assert_true (draws_alike (&before, &after));
    }
  assert_contains (((NfSliceEntry *) packed->state->slices->pdata[0])->unknown, "click");
  assert_contains (packed->state->unknown, "north");
  g_assert_cmpuint (packed->state->exports->len, ==, 0);
  g_assert_false (packed->state->auto_export);
  test_succeeds (test_cli ("export", "out/atlas.nine.json", "--to", "json", "-o", "game"));
}

static void
test_options (void)
{
  g_autoptr (NfProject) mip = NULL;
  g_auto (NfArt) ornament = { 0 };

  write_art ();
  g_assert_cmpstr (
    test_succeeds (test_cli ("pack", "ui.nine.json", "--mips", "1", "--extrude", "12", "--max-size",
                             "70", "--power-of-two", "-o", "a.nine.json")),
    ==,
    "a-page1.png\na-page2.png\na.nine.json\n"
    "a-mip1-page1.png\na-mip1-page2.png\na-mip1.nine.json\n");
  mip = open_project (test_path ("a-mip1.nine.json"));
  ornament = get_art (mip, 1);
  assert_ints (ornament.settings.rect, 12, 12, 10, 10);
  g_assert_cmpint (ornament.image->width, ==, 64);
}

static void
test_packs_again (void)
{
  g_autoptr (NfImage) ornament = test_noise (25, 7, 3);

  write_art ();
  test_succeeds (test_cli ("pack", "ui.nine.json", "-o", "old/a.nine.json"));
  test_write_image ("gem.png", ornament);
  g_assert_cmpstr (test_succeeds (test_cli ("pack", "ui.nine.json", "-o", "old/a.nine.json")), ==,
                   "old/a-page1.png\nold/a.nine.json\n");
  test_succeeds (test_cli ("pack", "ui.nine.json", "-o", "new/a.nine.json"));
  assert_same_file ("old/a-page1.png", "new/a-page1.png");
  assert_same_file ("old/a.nine.json", "new/a.nine.json");
}

static void
test_same_bytes (void)
{
  g_autoptr (NfProject) project = new_noisy_project (400, 9, 1);
  g_autoptr (NfProject) saved = nf_save (project, test_path ("art/ui.nine.json"), NULL);
  g_auto (GStrv) files = NULL;

  g_assert_nonnull (saved);
  test_succeeds (
    test_cli ("pack", "art/ui.nine.json", "--max-size", "64", "--mips", "1", "-o", "again/a.json"));
  files = g_strsplit (test_succeeds (test_cli ("pack", "art/ui.nine.json", "--max-size", "64",
                                               "--mips", "1", "-o", "a.json")),
                      "\n", -1);
  g_assert_cmpuint (g_strv_length (files), >, 6);
  for (guint i = 0; *files[i] != '\0'; i++)
    {
      g_autofree char *match = g_build_filename ("again", files[i], NULL);

      assert_same_file (files[i], match);
    }
}

static void
assert_fails (TestRun run, int status, const char *text)
{
  g_assert_cmpint (run.status, ==, status);
  assert_contains (run.err, text);
  g_assert_cmpstr (run.out, ==, "");
}

static void
test_spares_inputs (void)
{
  g_autoptr (NfImage) art = test_noise (6, 6, 1);
  g_autoptr (NfImage) after = NULL;

  write_art ();
  assert_fails (test_cli ("pack", "ui.nine.json", "-o", "ui.nine.json"), 1, "over an input");
  g_assert_cmpstr (test_read (test_path ("ui.nine.json")), ==, document);
  g_assert_false (g_file_test (test_path ("ui-page1.png"), G_FILE_TEST_EXISTS));

  test_write_image ("a-page1.png", art);
  assert_fails (test_cli ("pack", "a-page1.png", "-o", "a.nine.json"), 1, "over an input");
  after = test_read_image (test_path ("a-page1.png"));
  g_assert_true (nf_image_equal (after, art));
}

static void
test_refusals (void)
{
  write_art ();
  assert_fails (test_cli ("pack", "ui.nine.json"), 2, "-o DOC.nine.json");
  assert_fails (test_cli ("pack", "ui.nine.json", "--extrude", "-1", "-o", "out/a.json"), 2,
                "--extrude");
  assert_fails (test_cli ("pack", "ui.nine.json", "--max-size", "99999", "-o", "out/a.json"), 1,
                "16384");
  assert_fails (test_cli ("pack", "ui.nine.json", "--max-size", "32", "-o", "out/a.json"), 1,
                "“panel”");
  test_write ("gem.png", "not a picture");
  assert_fails (test_cli ("pack", "ui.nine.json", "-o", "out/a.json"), 1, "gem.png");
  g_assert_false (g_file_test (test_path ("out"), G_FILE_TEST_EXISTS));
}

/* Packs a project, and exports that as JSON into the test's folder. */
static gboolean
export_packed (const NfProject *project, GError **error)
{
  g_autoptr (NfPacking) packing = pack (project, NF_PACK_DEFAULTS);
  g_autoptr (GPtrArray) presets = nf_export_presets_new ();
  g_autoptr (NfExportRun) run = nf_export_run_new ();

  g_ptr_array_add (presets, nf_export_preset_new ("json", test_path (".")));
  nf_export_run_add (run, packing->levels->pdata[0], presets);
  return nf_export_run_commit (run, NULL, error);
}

static void
test_exports_beside_the_art (void)
{
  g_autoptr (NfProject) project = open_project (write_art ());
  g_autoptr (NfProject) exported = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_true (export_packed (project, NULL));
  assert_contains (test_read (test_path ("ui.json")), "\"ui-page1.png\"");

  /* That export as an input: its page is now source art, and its JSON must be spared. */
  exported = open_project (test_path ("ui.json"));
  g_assert_false (export_packed (exported, &error));
  assert_contains (error->message, "ui.json: this would write over an input");

  g_ptr_array_add (project->inputs, g_strdup (test_path ("ui-page1.png")));
  g_assert_true (export_packed (project, NULL));
  assert_contains (test_read (test_path ("ui.json")), "\"ui-packed-page1.png\"");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/command/packs", test_packs);
  g_test_add_func ("/command/options", test_options);
  g_test_add_func ("/command/packs-again", test_packs_again);
  g_test_add_func ("/command/same-bytes", test_same_bytes);
  g_test_add_func ("/command/spares-inputs", test_spares_inputs);
  g_test_add_func ("/command/refusals", test_refusals);
  g_test_add_func ("/command/exports-beside-the-art", test_exports_beside_the_art);
  return g_test_run ();
}
