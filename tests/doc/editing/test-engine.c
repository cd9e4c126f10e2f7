/* Guessing the engine, and what it loses of each slice. */

#include "doc/editing/checker.h"
#include "doc/editing/edit-fixes.h"
#include "doc/editing/edit-widgets.h"
#include "doc/editing/export-picture.h"
#include "doc/editing/fixture.h"
#include "doc/editing/game.h"
#include "doc/export/export.h"
#include "doc/formats/registry.h"
#include "doc/losses/losses.h"
#include "doc/project-io/open.h"

#define SLICE(keys) "{ 'name': 'a', 'image': 'a.png', " keys " }"

static void
assert_guess (const char *art, const char *target, const char *folder)
{
  g_autoptr (NfImage) image = test_noise (8, 8, 1);
  g_autoptr (NfProject) project =
    nf_open ((const char *const[]){ test_write_image (art, image), NULL }, NULL, NULL);
  g_autofree char *suggested = nf_suggest_folder (project, target != NULL ? target : "c");

  g_assert_cmpstr (nf_guess_target (project), ==, target);
  g_assert_cmpstr (suggested, ==, test_path (folder));
}

static const NfFormat *
target (const char *id)
{
  return nf_format_find_target (id, NULL);
}

static GArray *
find_losses (NfDocument *document, const NfFormat *format)
{
  g_auto (NfResolved) current = nf_document_resolve_current (document);

  return nf_find_losses (format, current.slice, NULL, current.image);
}

/* Returns FALSE where no loss has a fix. */
static gboolean
fix_first_loss (NfDocument *document, const NfFormat *format)
{
  g_autoptr (GArray) losses = find_losses (document, format);

  for (guint i = 0; i < losses->len; i++)
    if (g_array_index (losses, NfLoss, i).fix_label != NULL)
      {
        nf_edit_fix_loss (document, format, g_array_index (losses, NfLoss, i).kind);
        return TRUE;
      }
  return FALSE;
}

static void
test_guess_from_the_game (void)
{
  test_write ("new/project.godot", "; Engine configuration\nconfig_version=5\n");
  test_write ("new/old/project.godot", "config_version=4\n");
  test_write ("unity/Assets/Main.unity", "");
  assert_guess ("loose/a.png", NULL, "loose/export");
  assert_guess ("new/art/ui/a.png", "godot4", "new/ui");
  assert_guess ("new/old/a.png", "godot3", "new/old/ui");
  assert_guess ("unity/Assets/Art/a.png", "unity", "unity/Assets/Art");
  assert_guess ("unity/sources/a.png", "unity", "unity/Assets/UI");
}

static void
test_guess_from_exports (void)
{
  NfDocument *document = open_slices (SLICE ("'border': 4"));
  const char *const targets[][2] = { { "json", "json" }, { "love", "love" }, { "c", "love" } };

  test_write ("project.godot", "config_version=5\n");
  g_assert_cmpstr (nf_guess_target (nf_document_get_project (document)), ==, "godot4");
  for (gsize i = 0; i < G_N_ELEMENTS (targets); i++)
    {
      g_autoptr (NfExportPreset) preset = nf_export_preset_new (targets[i][0], test_path ("out"));

      nf_document_remember_export (document, preset);
      g_assert_cmpstr (nf_guess_target (nf_document_get_project (document)), ==, targets[i][1]);
    }
}

static void
test_tail_moves_into_a_corner (void)
{
  NfDocument *document = open_slices (SLICE ("'border': 4, 'pins': { 'x': [[28, 33]] }"));
  NfSlice fixed;

  g_assert_true (fix_first_loss (document, target ("godot4")));
  fixed = settings_at (document, 0);
  assert_ints (fixed.border, 4, 4, 12, 4);
  assert_ints (fixed.padding, 4, 4, 4, 4);
  g_assert_cmpint (fixed.pins.x.count, ==, 0);
  g_assert_false (fix_first_loss (document, target ("godot4")));
  nf_document_undo (document);
  g_assert_cmpint (settings_at (document, 0).pins.x.count, ==, 1);
}

static void
test_fixes_end_every_loss (void)
{
  static const char *const slices[] = {
    SLICE (
      "'border': 4, 'fill': { 'x': 'mirror', 'y': 'round', 'top': 'stretch' }, 'anchor': 'end'"),
    SLICE ("'border': 4, 'fill': 'tile', 'pins': { 'x': [[9, 12], [20, 22]], 'y': [[10, 12]] }"),
    SLICE ("'border': 4, 'hide': ['top', 'center'], 'padding': 20, 'outset': 25"),
    SLICE ("'border': 15, 'fill': 'tile', 'filter': 'linear', 'hide': ['center']"),
    SLICE ("'border': 4, 'filter': 'linear-center'"),
  };
  int n_fixed = 0;

  for (const NfFormat *const *format = nf_formats; *format != NULL; format++)
    for (gsize i = 0; (*format)->is_engine && i < G_N_ELEMENTS (slices); i++)
      {
        NfDocument *document = open_slices (slices[i]);
        g_autoptr (GArray) left = NULL;
        NfSlice fixed;

        g_test_message ("%s: %s", (*format)->id, slices[i]);
        for (int step = 0; fix_first_loss (document, *format); step++, n_fixed++)
          g_assert_cmpint (step, <, 6);
        left = find_losses (document, *format);
        fixed = settings_at (document, 0);
        g_assert_cmpuint (left->len, ==, 0);
        g_assert_cmpint (nf_validate (&fixed, 0), ==, NF_OK);
      }
  g_assert_cmpint (n_fixed, >, 50);
}

static void
test_a_fraction_has_no_fix (void)
{
  g_autoptr (GArray) losses = find_losses (open_slices (SLICE ("'scale': 0.5")), target ("godot4"));

  g_assert_cmpuint (losses->len, ==, 1);
  assert_contains (g_array_index (losses, NfLoss, 0).message, "fractional scale");
  g_assert_null (g_array_index (losses, NfLoss, 0).fix_label);
}

static void
test_futile_changes (void)
{
  const NfSlice stretched = { { 0, 0, 40, 30 }, { 4, 4, 4, 4 } };
  NfSlice tiled = stretched, pinned = stretched;

  tiled.fill = (NfFills){ NF_TILE, NF_TILE };
  pinned.pins.x = (NfBands){ .count = 1, .bands = { { 8, 12 } } };
  g_assert_true (nf_is_change_futile (target ("libgdx"), &stretched, &tiled));
  g_assert_false (nf_is_change_futile (target ("godot4"), &stretched, &tiled));
  g_assert_false (nf_is_change_futile (target ("godot4"), &stretched, &pinned));
}

static void
test_losses_are_flagged (void)
{
  NfDocument *document = open_slices (SLICE ("'plain': true, 'outset': 2"));
  g_autoptr (NfChecker) checker = nf_checker_new (document);

  nf_checker_set_engine (checker, target ("libgdx"));
  wait_until (nf_checker_get_flag (checker, slice_at (document, 0)->id) == NF_FLAG_FINDING);
  nf_checker_set_engine (checker, target ("godot4"));
  wait_until (nf_checker_count_flagged (checker) == 0);
}

static void
test_picture_is_the_engines (void)
{
  const NfProject *project =
    nf_document_get_project (open_slices (SLICE ("'border': 4, 'fill': 'tile'")));
  g_autoptr (NfImage) ours = nf_export_picture_draw (project, target ("c"), FALSE);
  g_autoptr (NfImage) tiled = nf_export_picture_draw (project, target ("godot4"), FALSE);
  g_autoptr (NfImage) stretched = nf_export_picture_draw (project, target ("libgdx"), FALSE);

  g_assert_true (nf_image_equal (ours, tiled));
  g_assert_false (nf_image_equal (ours, stretched));
}

/* An export joins slices in one sentence, so only its start is compared. */
static void
assert_losses_are_reported (NfDocument *document, guint id, const NfExport *export)
{
  const GPtrArray *widgets = nf_document_get_project (document)->state->widgets;
  const int index = nf_document_find_widget (document, id);
  g_auto (NfResolved) slice = nf_document_resolve (document, id);
  g_autoptr (GArray) losses = nf_find_losses (
    export->format, slice.slice, index >= 0 ? widgets->pdata[index] : NULL, slice.image);

  for (guint i = 0; i < losses->len; i++)
    {
      const char *message = g_array_index (losses, NfLoss, i).message;
      guint line = 0;

      while (line < export->losses->len &&
             strncmp (export->losses->pdata[line], message, strstr (message, "“") - message) != 0)
        line++;
      /* Where an image has one filter, the export also knows what the other slices have. */
      if (line == export->losses->len &&
          !(export->format->abilities.filter == NF_PER_IMAGE && strstr (message, "smooth")))
        g_error ("the export does not say: %s", message);
    }
}

/* No card on the sample tells of a loss that its export does not have. */
static void
test_cards_agree_with_exports (void)
{
  g_autoptr (NfDocument) document = nf_document_new (nf_open (
    (const char *const[]){ test_source_path ("data/sample/sample.nine.json"), NULL }, NULL, NULL));
  const NfProject *project = nf_document_get_project (document);

  nf_project_load_images (project);
  for (const NfFormat *const *format = nf_formats; *format != NULL; format++)
    if ((*format)->is_engine)
      {
        g_autoptr (NfExportPreset) preset = nf_export_preset_new ((*format)->id, test_path ("out"));
        g_autoptr (NfExport) export = nf_export_new (project, preset, NULL);

        for (guint i = 0; i < project->state->slices->len; i++)
          assert_losses_are_reported (document, slice_at (document, i)->id, export);
      }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/engine/guess-from-the-game", test_guess_from_the_game);
  g_test_add_func ("/engine/guess-from-exports", test_guess_from_exports);
  g_test_add_func ("/engine/tail-moves-into-a-corner", test_tail_moves_into_a_corner);
  g_test_add_func ("/engine/fixes-end-every-loss", test_fixes_end_every_loss);
  g_test_add_func ("/engine/a-fraction-has-no-fix", test_a_fraction_has_no_fix);
  g_test_add_func ("/engine/futile-changes", test_futile_changes);
  g_test_add_func ("/engine/losses-are-flagged", test_losses_are_flagged);
  g_test_add_func ("/engine/picture-is-the-engines", test_picture_is_the_engines);
  g_test_add_func ("/engine/cards-agree-with-exports", test_cards_agree_with_exports);
  return g_test_run ();
}
