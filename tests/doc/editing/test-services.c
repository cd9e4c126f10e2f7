/* What runs beside a document: live reload, checking, drafts and trust in exports. */

#include <glib/gstdio.h>
#include <unistd.h>

#include "doc/codecs/font.h"
#include "doc/codecs/png/png-codec.h"
#include "doc/editing/autosave.h"
#include "doc/editing/checker.h"
#include "doc/editing/edit-list.h"
#include "doc/editing/edit-widgets.h"
#include "doc/editing/edit.h"
#include "doc/editing/export-trust.h"
#include "doc/editing/fixture.h"
#include "doc/editing/watcher.h"
#include "doc/project-io/open.h"
#include "doc/project-io/save.h"

#define ONE "{ 'name': 'a', 'image': 'a.png', 'border': 4 }"

static NfWatcher *
watch (NfDocument *document)
{
  NfWatcher *watcher = nf_watcher_new (document);

  g_test_queue_unref (watcher);
  wait_until (!nf_watcher_is_busy (watcher));
  return watcher;
}

static gboolean
shows (NfDocument *document, const NfImage *art)
{
  g_auto (NfResolved) current = nf_document_resolve_current (document);

  return art == NULL ? current.image == NULL && current.problem != NULL
                     : current.image != NULL && nf_image_equal (current.image, art);
}

static void
test_save_by_rename (void)
{
  g_autoptr (NfImage) art = test_noise (40, 30, 2);
  NfDocument *document = open_slices (ONE);

  watch (document);
  nf_edit_set_fill (document, NF_TILE);
  test_write_image ("a.png", art);
  wait_until (shows (document, art));
  nf_document_undo (document);
  g_assert_true (shows (document, art));
  g_assert_false (nf_document_is_modified (document));
}

static void
test_half_written (void)
{
  g_autoptr (NfImage) old = test_noise (40, 30, 1);
  g_autoptr (NfImage) art = test_noise (40, 30, 2);
  g_autoptr (GBytes) png = nf_png_encode (art);
  NfDocument *document = open_slices (ONE);
  NfWatcher *watcher = watch (document);
  FILE *file = fopen (test_path ("a.png"), "wb");
  gsize size;
  const char *bytes = g_bytes_get_data (png, &size);

  g_assert_true (fwrite (bytes, size / 2, 1, file) == 1 && fflush (file) == 0);
  wait_until (nf_watcher_is_busy (watcher));
  wait_until (!nf_watcher_is_busy (watcher));
  g_assert_true (shows (document, old));
  g_assert_true (fwrite (bytes + size / 2, size - size / 2, 1, file) == 1 && fclose (file) == 0);
  wait_until (shows (document, art));
}

static void
test_symlink (void)
{
  g_autoptr (NfImage) first = test_noise (40, 30, 2);
  g_autoptr (NfImage) second = test_noise (40, 30, 3);
  NfDocument *document;
  NfWatcher *watcher;

  g_assert_no_errno (symlink (test_write_image ("art/real.png", first), test_path ("a.png")));
  document = open_slices (ONE);
  watcher = watch (document);
  test_write_image ("art/real.png", second);
  wait_until (shows (document, second));

  g_assert_no_errno (g_unlink (test_path ("a.png")));
  g_assert_no_errno (symlink (test_write_image ("other/real.png", first), test_path ("a.png")));
  wait_until (shows (document, first) && !nf_watcher_is_busy (watcher));
  test_write_image ("other/real.png", second);
  wait_until (shows (document, second));
}

static void
test_vanishes_and_returns (void)
{
  g_autoptr (NfImage) tiny = test_noise (5, 5, 2);
  g_autoptr (NfImage) art = test_noise (40, 30, 2);
  NfDocument *document = open_slices (ONE);
  g_autoptr (NfChecker) checker = nf_checker_new (document);
  const guint id = slice_at (document, 0)->id;

  watch (document);
  g_assert_no_errno (g_unlink (test_path ("a.png")));
  wait_until (shows (document, NULL) && nf_checker_get_flag (checker, id) == NF_FLAG_BROKEN);
  test_write_image ("a.png", art);
  wait_until (shows (document, art) && nf_checker_get_flag (checker, id) != NF_FLAG_BROKEN);
  test_write_image ("a.png", tiny);
  wait_until (shows (document, tiny) && nf_checker_get_flag (checker, id) == NF_FLAG_BROKEN);
  assert_ints (slice_at (document, 0)->settings.border, 4, 4, 4, 4);
}

static void
test_undo_brings_no_stale_art (void)
{
  g_autoptr (NfImage) art = test_noise (40, 30, 2);
  NfDocument *document = open_slices (ONE);
  NfWatcher *watcher = watch (document);

  nf_edit_delete (document);
  wait_until (!nf_watcher_is_busy (watcher));
  test_write_image ("a.png", art);
  nf_document_undo (document);
  wait_until (shows (document, art));
}

static guint
count_abandoned (void)
{
  g_autoptr (GPtrArray) drafts = nf_draft_claim_abandoned ();

  return drafts->len;
}

static void
test_draft_is_the_document (void)
{
  g_autoptr (NfImage) art = test_noise (12, 12, 2);
  g_autoptr (NfProject) pasted = nf_open_image ("pasted", art);
  g_autoptr (NfExportPreset) preset = nf_export_preset_new ("c", test_path ("game"));
  g_autoptr (NfDraft) draft = nf_draft_new ();
  g_autoptr (GPtrArray) drafts = NULL;
  g_autoptr (NfProject) restored = NULL;
  NfDocument *document = open_slices (ONE);
  const NfProject *project = nf_document_get_project (document);

  nf_edit_set_fill (document, NF_MIRROR);
  nf_edit_add (document, pasted->state->slices);
  nf_document_remember_export (document, preset);
  g_assert_true (nf_draft_write (draft, project, NULL));
  g_assert_cmpuint (count_abandoned (), ==, 0);
  g_clear_pointer (&draft, nf_draft_unref);

  drafts = nf_draft_claim_abandoned ();
  g_assert_cmpuint (drafts->len, ==, 1);
  restored = nf_draft_read (drafts->pdata[0], NULL);
  nf_draft_discard (drafts->pdata[0]);
  g_assert_cmpint (nf_save_find_conflict (restored, project->path), ==, NF_SAVE_OWN_FILE);
  g_assert_true (nf_export_presets_equal (restored->state->exports, project->state->exports));
  g_assert_true (nf_image_source_equal (
    ((NfSliceEntry *) restored->state->slices->pdata[0])->source, slice_at (document, 0)->source));
  g_assert_cmpint (((NfSliceEntry *) restored->state->slices->pdata[0])->settings.fill.x, ==,
                   NF_MIRROR);
  g_assert_true (
    nf_image_equal (((NfSliceEntry *) restored->state->slices->pdata[1])->source->pixels, art));
}

static gboolean
has_drafts (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_state_dir (), "ninefold", "drafts", NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  return dir != NULL && g_dir_read_name (dir) != NULL;
}

static void
assert_draft_written (gpointer data, const GError *error)
{
  g_assert_no_error (error);
}

static void
test_draft_goes_with_the_edits (void)
{
  NfDocument *document = open_slices (ONE);
  NfAutosave *autosave = nf_autosave_new (document, assert_draft_written, NULL);

  nf_edit_set_fill (document, NF_TILE);
  wait_until (has_drafts ());
  nf_document_undo (document);
  g_assert_false (has_drafts ());
  nf_autosave_free (autosave);
  wait_until (!g_main_context_pending (NULL));
}

static void
test_trust (void)
{
  const NfProject *project = nf_document_get_project (open_slices (ONE));
  g_autoptr (NfExportTrust) first = nf_export_trust_new ();
  g_autoptr (NfExportTrust) later = nf_export_trust_new ();
  g_autoptr (NfExportPreset) preset = nf_export_preset_new ("json", test_path ("game"));
  g_autoptr (NfExportPreset) other_target = nf_export_preset_new ("c", test_path ("game"));

  nf_export_trust_confirm (first, preset);
  nf_export_trust_store (first, project);
  nf_export_trust_load (later, project);
  g_assert_true (nf_export_trust_is_confirmed (later, preset));
  g_assert_false (nf_export_trust_is_confirmed (later, other_target));

  g_assert_no_errno (symlink (g_get_home_dir (), test_path ("game")));
  g_assert_false (nf_export_trust_is_confirmed (later, preset));
}

static void
count (int *counter)
{
  ++*counter;
}

static void
test_font (void)
{
  NfDocument *document = open_slices (ONE);
  NfWatcher *watcher = watch (document);
  static int n_reloads;

  g_signal_connect_swapped (watcher, "reloaded", G_CALLBACK (count), &n_reloads);
  nf_edit_set_font (document, test_write ("fonts/a.otf", "OTTO, as first drawn"), 8);
  wait_until (!nf_watcher_is_busy (watcher));
  g_assert_cmpint (n_reloads, ==, 0);
  test_write ("fonts/a.otf", "OTTO, as drawn again");
  wait_until (n_reloads == 1);
  g_signal_handlers_disconnect_by_data (watcher, &n_reloads);
}

static void
test_size_is_guessed (void)
{
  g_autoptr (GBytes) font = nf_font_read (test_source_path ("data/sample/sample.ttf"), NULL);

  g_assert_cmpint (nf_font_guess_size (font, 99), ==, 12);
  for (gsize size = 0; size < 200; size++)
    {
      g_autoptr (GBytes) start = g_bytes_new (g_bytes_get_data (font, NULL), size);

      g_assert_cmpint (nf_font_guess_size (start, 99), >, 0);
    }
}

int
main (int argc, char **argv)
{
  g_autofree char *state = NULL;

  test_init (&argc, &argv);
  /* Drafts must not depend on how the state folder is spelled. */
  state = g_strconcat (g_getenv ("HOME"), "//state", NULL);
  g_setenv ("XDG_STATE_HOME", state, TRUE);
  g_test_add_func ("/watcher/save-by-rename", test_save_by_rename);
  g_test_add_func ("/watcher/half-written", test_half_written);
  g_test_add_func ("/watcher/symlink", test_symlink);
  g_test_add_func ("/watcher/vanishes-and-returns", test_vanishes_and_returns);
  g_test_add_func ("/watcher/undo-brings-no-stale-art", test_undo_brings_no_stale_art);
  g_test_add_func ("/draft/is-the-document", test_draft_is_the_document);
  g_test_add_func ("/draft/goes-with-the-edits", test_draft_goes_with_the_edits);
  g_test_add_func ("/export-trust/consent", test_trust);
  g_test_add_func ("/watcher/font", test_font);
  g_test_add_func ("/font/size-is-guessed", test_size_is_guessed);
  return g_test_run ();
}
