/* Saving keeps everything, wherever the document and its images are. */

#include "doc/documents.h"
#include "doc/formats/samples.h"
#include "doc/model/slice-ops.h"
#include "doc/project-io/game.h"
#include "doc/project-io/save.h"

#define EXPORTING_DOCUMENT                                                       \
  "{'ninefold': 1, 'slices': [{'name': 'panel', 'image': '../art/sheet.png'}], " \
  "'exports': [{'target': 'css', 'path': '../game/ui'}]}"

static NfExportPreset *
new_random_preset (GRand *random)
{
  NfExportPreset *preset =
    nf_export_preset_new ("c", test_path (format_text ("out/%u", g_rand_int (random))));

  preset->scale = g_rand_int_range (random, 0, NF_MAX_SCALE + 1);
  preset->strict = g_rand_boolean (random);
  preset->embed = g_rand_boolean (random);
  preset->pack = g_rand_boolean (random);
  if (preset->pack)
    preset->packing =
      (NfPackOptions){ g_rand_boolean (random), g_rand_boolean (random),
                       g_rand_int_range (random, 0, 3), 4096, g_rand_int_range (random, 0, 3) };
  return preset;
}

static void
assert_same_slice (const NfProject *project,
                   const NfSliceEntry *slice,
                   const NfSliceEntry *expected)
{
  NfSlice settings = nf_slice_entry_settings (expected, NULL);
  NfSlice found;
  g_autoptr (NfImage) image = nf_project_resolve (project, slice, &found, NULL);

  settings.fill.x = nf_fill_x (&settings, NF_MIDDLE);
  settings.fill.y = nf_fill_y (&settings, NF_MIDDLE);
  if (!settings.has_padding)
    settings.padding = (NfInsets){ 0 };
  g_assert_cmpstr (slice->name, ==, expected->name);
  g_assert_true (nf_slice_equal (&found, &settings));
  g_assert_true (nf_image_equal (image, expected->source->pixels));
}

static void
test_identity (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (NfProject) project = sample_project ("ui", 1000);
  const NfProject *reopened;
  const char *text;

  for (int i = 0; i < 50; i++)
    g_ptr_array_add (project->state->exports, new_random_preset (random));
  text = test_read (save_as (project, "ui.nine.json")->path);
  reopened = open_file (test_path ("ui.nine.json"));

  g_assert_cmpuint (reopened->state->slices->len, ==, project->state->slices->len);
  for (guint i = 0; i < project->state->slices->len; i++)
    assert_same_slice (reopened, reopened->state->slices->pdata[i],
                       project->state->slices->pdata[i]);
  g_assert_true (nf_export_presets_equal (reopened->state->exports, project->state->exports));
  g_assert_cmpstr (resave (reopened->path), ==, text);
}

static void
test_image_lost_or_shrunk (void)
{
  const char *path = write_panel (SAMPLE_PANEL ", 'pins': {'x': [[9, 11]]}");
  const char *whole = resave (path);

  test_write_image ("sheet.png", new_image (4, 4));
  g_assert_cmpstr (resave (path), ==, whole);
  assert_failed (test_cli ("check", path), 1, "reaches outside the 4×4 image");
  test_succeeds (test_run ("rm", "sheet.png"));
  g_assert_cmpstr (resave (path), ==, whole);
  assert_failed (test_cli ("check", path), 1, "slice “panel”: sheet.png: No such file");
}

static void
test_unsaved_images (void)
{
  g_autoptr (NfImage) pasted = test_noise (9, 9, 5);
  g_autoptr (NfProject) project = nf_open_image ("pasted", pasted);
  g_autoptr (NfImageSource) missing = nf_image_source_new (test_path ("pasted-2.png"), 0);
  const NfImage *other = write_sheet ("pasted.png");

  g_ptr_array_add (project->state->slices, nf_slice_entry_new ("lost", missing, &(NfSlice){ 0 }));
  save_as (project, "a.nine.json");
  save_as (project, "b.nine.json");
  g_assert_cmpstr (list_files ("."), ==, "a.nine.json b.nine.json pasted-3.png pasted.png");
  assert_same_pixels ("pasted.png", other);
  g_assert_true (
    nf_image_equal (get_pixels (open_file (test_path ("b.nine.json")), "pasted"), pasted));
}

static void
test_save_as_then_move (void)
{
  const char *text;

  write_sheet ("old/art/sheet.png");
  save_as (open_file (write_quoted ("old/ui/ui.nine.json", EXPORTING_DOCUMENT)),
           "old/game/deep/er/kit.nine.json");
  text = test_read (test_path ("old/game/deep/er/kit.nine.json"));
  assert_contains (text, "\"../../../art/sheet.png\"");
  assert_contains (text, "\"../../ui\"");
  test_succeeds (run_shell ("mv old new; ninefold-cli export new/game/deep/er/kit.nine.json"));
  g_assert_cmpstr (list_visible ("new/game/ui"), ==, "kit.css sheet.png");
}

/* The art is a link to another disk, and the project is reached through a link too. */
static void
test_linked_folders (void)
{
  const NfImage *sheet = write_sheet ("disk/big/sheet.png");
  const char *text = resave (write_quoted ("a/project/ui/ui.nine.json", EXPORTING_DOCUMENT));

  test_succeeds (run_shell ("ln -s ../../disk/big a/project/art; ln -s a/project/ui shortcut"));
  g_assert_cmpstr (resave (test_path ("a/project/ui/ui.nine.json")), ==, text);
  g_assert_cmpstr (resave (test_path ("shortcut/ui.nine.json")), ==, text);
  test_succeeds (test_cli ("render", "shortcut/../ui/ui.nine.json", "-o", "shortcut/../out.png"));
  assert_same_pixels ("a/project/out.png", sheet);
}

static void
test_odd_file_names (void)
{
  const NfImage *sheet = write_sheet ("back\\slash.png");

  write_sheet ("latin\xe9.png");
  test_succeeds (test_cli ("import", "back\\slash.png", "--border", "1", "-o", "a.nine.json"));
  g_assert_true (
    nf_image_equal (get_pixels (open_file (test_path ("a.nine.json")), "back\\slash"), sheet));
  assert_failed (test_cli ("import", "latin\xe9.png", "-o", "b.nine.json"), 1, "is not UTF-8");
}

static void
test_conflicts (void)
{
  const NfProject *project = open_file (write_panel (""));

  g_assert_cmpint (nf_save_find_conflict (project, project->path), ==, NF_SAVE_OWN_FILE);
  g_assert_cmpint (nf_save_find_conflict (project, test_path ("new")), ==, NF_SAVE_NO_FILE);
  write_panel ("'border': 1");
  g_assert_cmpint (nf_save_find_conflict (project, project->path), ==, NF_SAVE_OTHER_FILE);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/saving/identity", test_identity);
  g_test_add_func ("/saving/image-lost-or-shrunk", test_image_lost_or_shrunk);
  g_test_add_func ("/saving/unsaved-images", test_unsaved_images);
  g_test_add_func ("/saving/save-as-then-move", test_save_as_then_move);
  g_test_add_func ("/saving/linked-folders", test_linked_folders);
  g_test_add_func ("/saving/odd-file-names", test_odd_file_names);
  g_test_add_func ("/saving/occupants", test_conflicts);
  return g_test_run ();
}
