/* Exports of slices that came from an atlas: back into it, and to another folder. */

#include "doc/base/rect.h"
#include "doc/export/export.h"
#include "doc/formats/opening.h"
#include "doc/project-io/game.h"

#define PAGE "sheet.png\nsize: 64, 48\n"
#define FRAME "'frame': {'x': 8, 'y': 4, 'w': 26, 'h': 28}"
#define BORDERS "'borders': {'left': 4, 'top': 4, 'right': 4, 'bottom': 4}"
#define FRAMES(frames) "{'frames': {" frames "}, 'meta': {'image': 'sheet.png'}}"

static const char *
read_file (const char *name)
{
  return test_read (test_path (name));
}

static void
import (const char *name, const char *text)
{
  write_sheet ("sheet.png");
  shell ("rm -f .*.ninefold ui.nine.json");
  test_succeeds (test_cli ("import", write_quoted (name, text), "-o", "ui.nine.json"));
}

/* Each case is the file, the edit to its slice “a”, and the file afterwards. */
static void
check_edits (const char *name, const char *target, const char *const (*cases)[3], gsize count)
{
  for (gsize i = 0; i < count; i++)
    {
      import (name, cases[i][0]);
      edit_slice ("a", cases[i][1]);
      for (int again = 0; again < 2; again++)
        {
          test_succeeds (export_to ("ui.nine.json", target, "."));
          g_assert_cmpstr (read_file (name), ==,
                           test_read (write_quoted ("expected", cases[i][2])));
        }
    }
}

static void
test_libgdx (void)
{
  static const char *const cases[][3] = {
    { PAGE "a\nbounds:8,4,26,28\nsplit:4,4 ,4,4\npad:-1,2,2,2\ncustom:1", "'border': 6",
      PAGE "a\nbounds:8,4,26,28\nsplit:6,6 ,6,6\npad:4,2,2,2\ncustom:1" },
    { "sheet.png\r\na\r\n  xy: 8, 4\r\n  size: 26, 28\r\n  index: -1\r\n",
      "'plain': false, 'border': 3, 'padding': 5",
      "sheet.png\r\na\r\n  xy: 8, 4\r\n  size: 26, 28\r\n  split: 3, 3, 3, 3\r\n  pad: 5, 5, 5, 5\r\n  index: -1\r\n" },
    { PAGE "a\nxy:8,4\nsize:26,28\nsplit:4,4,4,4\norig:26,28\n",
      "'rect': {'x': 1, 'y': 4, 'w': 20, 'h': 28}",
      PAGE "a\nxy:1,4\nsize:20,28\nsplit:4,4,4,4\norig:20,28\n" },
    { PAGE "a\nbounds:8,4,26,28\nsplit:4,4,4,4\npad:1,1,1,1\nb\nbounds:0,0,9,9\nsplit:1,1,1,1\n",
      "'plain': true, 'border': 0",
      PAGE "a\nbounds:8,4,26,28\nb\nbounds:0,0,9,9\nsplit:1,1,1,1\n" },
    { PAGE "a\nbounds:8,4,20,20\noffsets:2,2,24,24\nsplit:4,4,4,4\n", "'border': 3",
      PAGE "a\nbounds:8,4,20,20\noffsets:2,2,24,24\nsplit:1,1,1,1\n" },
  };

  check_edits ("ui.atlas", "libgdx", cases, G_N_ELEMENTS (cases));
  g_assert_false (g_file_test (test_path ("ui-extra.atlas"), G_FILE_TEST_EXISTS));
}

static void
test_texturepacker (void)
{
  static const char *const cases[][3] = {
    { FRAMES ("'a.png': {'x}': [1e3, null, {}], " FRAME ", " BORDERS "}"),
      "'border': {'left': 7, 'top': 4, 'right': 4, 'bottom': 4}",
      FRAMES ("'a.png': {'x}': [1e3, null, {}], " FRAME
              ", 'borders': {'left': 7, 'top': 4, 'right': 4, 'bottom': 4}}") },
    { FRAMES ("'a': {" FRAME ", 'scale9Borders': {'x':4,'y':4,'w':18,'h':20}}"),
      "'rect': {'x': 8, 'y': 4, 'w': 20, 'h': 28}",
      FRAMES (
        "'a': {'frame': {'x': 8, 'y': 4, 'w': 20, 'h': 28}, 'scale9Borders': {'x':4,'y':4,'w':12,'h':20}}") },
    { FRAMES ("'a': {'scale9Enabled': true, " FRAME ", " BORDERS "}, 'b': {" FRAME ", " BORDERS
              "}"),
      "'plain': true, 'border': 0", FRAMES ("'a': {" FRAME "}, 'b': {" FRAME ", " BORDERS "}") },
    { FRAMES ("'a': {\n\t" FRAME "\n}"), "'plain': false, 'border': 4",
      FRAMES (
        "'a': {\n\t" FRAME
        ",\n\t'scale9Enabled': true,\n\t'scale9Borders': { 'x': 4, 'y': 4, 'w': 18, 'h': 20 },"
        "\n\t'borders': { 'left': 4, 'top': 4, 'right': 4, 'bottom': 4 }\n}") },
  };

  check_edits ("ui.json", "texturepacker", cases, G_N_ELEMENTS (cases));
}

static void
test_cannot_go_back (void)
{
  const char *text = PAGE "a\nbounds:8,4,20,20\noffsets:2,2,24,24\nsplit:4,4,4,4\n";

  import ("ui.atlas", text);
  edit_slice ("a", "'border': 1");
  test_succeeds (export_to ("ui.nine.json", "libgdx", "."));
  g_assert_cmpstr (read_file ("ui.atlas"), ==, text);
  assert_ints (get_settings (open_file (test_path ("ui-extra.atlas")), "a")->border, 1, 1, 1, 1);
}

static void
test_duplicate (void)
{
  const char *text = PAGE "a\nbounds:8,4,20,20\nsplit:4,4,4,4\n";
  g_autoptr (NfProject) project = NULL;
  g_autoptr (NfExportPreset) preset = nf_export_preset_new ("libgdx", test_path ("."));
  g_autoptr (NfExport) export = NULL;
  NfSliceEntry *twin;
  GPtrArray *slices;

  import ("ui.atlas", text);
  project = nf_project_copy (open_file (test_path ("ui.nine.json")));
  slices = nf_slices_copy (project->state->slices);
  twin = nf_slice_entry_clone (slices->pdata[0], "twin");
  twin->settings.border.left = 7;
  g_ptr_array_insert (slices, 0, twin);
  nf_project_set_slices (project, slices);
  export = nf_export_new (project, preset, NULL);
  g_assert_true (nf_output_file_is_current (export->output->files->pdata[0]));
  g_assert_cmpuint (export->slices->len, ==, 1);
  g_assert_cmpstr (nf_export_slice (export, 0)->name, ==, "twin");
}

static void
test_two_documents (void)
{
  import ("ui.atlas",
          PAGE "a\nbounds:0,0,20,20\nsplit:4,4,4,4\na\nbounds:20,0,20,20\nsplit:4,4,4,4\n");
  shell (
    "sed -i 's/\"ninefold\": 1,/&\"exports\": [{\"target\": \"libgdx\", \"path\": \".\"}],/' ui.nine.json"
    " && cp ui.nine.json unedited");
  edit_slice ("a", "'border': 5");
  shell ("mv ui.nine.json first.nine.json && mv unedited ui.nine.json");
  edit_slice ("a-2", "'border': 6");
  test_succeeds (test_cli ("export", "first.nine.json", "ui.nine.json"));
  g_assert_cmpstr (read_file ("ui.atlas"), ==,
                   PAGE
                   "a\nbounds:0,0,20,20\nsplit:5,5,5,5\na\nbounds:20,0,20,20\nsplit:6,6,6,6\n");
}

static void
test_detected (void)
{
  const char *text = "sheet.png\na\nbounds:0,0,24,24\n";

  write_row ("sheet.png", "g");
  test_write ("ui.atlas", text);
  test_succeeds (export_to ("ui.atlas", "libgdx", "."));
  g_assert_cmpstr (read_file ("ui.atlas"), ==, text);
  test_succeeds (test_cli ("import", "ui.atlas", "-o", "ui.nine.json"));
  test_succeeds (export_to ("ui.nine.json", "libgdx", "."));
  assert_contains (read_file ("ui.atlas"), "split:");
}

static void
assert_same_slices (const char *first, const char *second)
{
  const NfProject *before = open_file (first);
  const NfProject *after = open_file (second);

  g_assert_cmpuint (after->state->slices->len, ==, before->state->slices->len);
  for (guint i = 0; i < before->state->slices->len; i++)
    {
      const NfSliceEntry *slice = before->state->slices->pdata[i];

      g_assert_true (
        nf_image_equal (get_pixels (before, slice->name), get_pixels (after, slice->name)));
      g_assert_cmpint (get_slice (after, slice->name)->plain, ==, slice->plain);
      g_assert_true (
        nf_insets_equal (get_settings (after, slice->name)->border, slice->settings.border));
    }
}

static void
test_elsewhere (void)
{
  import ("ui.atlas", PAGE "a\nbounds:8,4,20,10\noffsets:1,2,24,24\nsplit:4,3,2,1\nrotate:90\n"
                           "icon\nindex:3\nbounds:30,4,5,3\noffsets:1,4,10,9\n"
                           "icon\nindex:4\nbounds:40,4,5,3\nrotate:true\n");
  test_succeeds (export_to ("ui.atlas", "libgdx", "out"));
  assert_same_slices (test_path ("ui.atlas"), test_path ("out/ui.atlas"));
  assert_contains (read_file ("out/ui.atlas"), "index: 4");
  g_assert_false (g_file_test (test_path ("out/a.png"), G_FILE_TEST_EXISTS));
  test_succeeds (export_to ("ui.atlas", "texturepacker", "web"));
  assert_same_slices (test_path ("ui.atlas"), test_path ("web/ui.atlas.json"));
}

static void
test_names_and_scale (void)
{
  import ("ui.json", "{'frames': {'a.png': {" FRAME ", " BORDERS "}, 'b.png': {" FRAME "}},"
                     " 'meta': {'image': 'sheet.png', 'scale': '2'}}");
  edit_slice ("b", "'name': 'icon'");
  test_succeeds (
    test_cli ("export", "ui.nine.json", "--to", "texturepacker", "--strict", "-o", "out"));
  assert_contains (read_file ("out/ui.atlas.json"), "\"a.png\"");
  assert_contains (read_file ("out/ui.atlas.json"), "\"icon\"");
  g_assert_cmpfloat (get_settings (open_file (test_path ("out/ui.atlas.json")), "a")->scale, ==,
                     0.5);
}

static void
test_losses_on_the_way_in (void)
{
  import ("ui.json", FRAMES ("'a': {" FRAME ", " BORDERS ", 'pivot': {'x': 0, 'y': 1}}"));
  write_sheet ("other.png");
  assert_contains (
    test_cli ("export", "other.png", "ui.json", "--to", "json", "--strict", "-o", "out").err,
    "strict: ui.json: pivots");
  test_succeeds (test_cli ("export", "ui.json", "--to", "texturepacker", "--strict", "-o", "."));
  test_succeeds (test_cli ("export", "ui.nine.json", "--to", "json", "--strict", "-o", "out"));
}

static void
test_corpus (void)
{
  const char *corpus = test_corpus_path ("atlases");

  if (corpus == NULL)
    return;
  shell (
    "cp -RL '%s' old && chmod -R u+w old && cp -R old new && "
    "for f in new/libgdx-*/*.atlas new/texturepacker-*/*.json; do "
    "d=${f%%/*}; t=${d#new/}; ninefold-cli export $f --to ${t%%%%-*} --strict -o $d || exit 1; "
    "done && diff -r old new",
    corpus);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/atlas-edits/libgdx", test_libgdx);
  g_test_add_func ("/atlas-edits/texturepacker", test_texturepacker);
  g_test_add_func ("/atlas-edits/cannot-go-back", test_cannot_go_back);
  g_test_add_func ("/atlas-edits/duplicate", test_duplicate);
  g_test_add_func ("/atlas-edits/two-documents", test_two_documents);
  g_test_add_func ("/atlas-edits/detected", test_detected);
  g_test_add_func ("/atlas-edits/elsewhere", test_elsewhere);
  g_test_add_func ("/atlas-edits/names-and-scale", test_names_and_scale);
  g_test_add_func ("/atlas-edits/losses-on-the-way-in", test_losses_on_the_way_in);
  g_test_add_func ("/atlas-edits/corpus", test_corpus);
  return g_test_run ();
}
