#include "doc/editing/drag.h"
#include "doc/editing/edit-fixes.h"
#include "doc/editing/edit-guides.h"
#include "doc/editing/edit-list.h"
#include "doc/editing/edit-widgets.h"
#include "doc/editing/edit.h"
#include "doc/editing/fixture.h"
#include "doc/project-io/open.h"
#include "doc/project-io/save.h"

#define THREE                                                                                     \
  "{ 'name': 'a', 'image': 'a.png', 'border': 4 },"                                               \
  "{ 'name': 'b', 'image': 'a.png', 'rect': { 'x': 2, 'y': 2, 'w': 12, 'h': 10 }, 'border': 2 }," \
  "{ 'name': 'c', 'image': 'a.png', 'rect': { 'x': 20, 'y': 5, 'w': 16, 'h': 20 }, 'border': 3 }"

static const NfGuide left = { NF_MODE_BORDERS, NF_ACROSS, 0 };

static void
test_gesture_is_one_step (void)
{
  NfDocument *document = open_slices (THREE);

  nf_document_begin_gesture (document);
  for (int value = 5; value < 10; value++)
    nf_edit_set_guide (document, left, value, FALSE);
  nf_document_commit_gesture (document);
  g_assert_true (nf_document_is_modified (document));
  nf_document_undo (document);
  g_assert_cmpint (settings_at (document, 0).border.left, ==, 4);
  g_assert_false (nf_document_can_undo (document) || nf_document_is_modified (document));
  nf_document_redo (document);
  g_assert_cmpint (settings_at (document, 0).border.left, ==, 9);
}

static void
test_no_change_is_no_step (void)
{
  NfDocument *document = open_slices (THREE);

  nf_edit_set_fill (document, NF_STRETCH);
  nf_edit_set_guide (document, (NfGuide){ NF_MODE_PADDING, NF_DOWN, 1 }, 4, FALSE);
  nf_document_begin_gesture (document);
  nf_edit_set_guide (document, left, 9, FALSE);
  nf_edit_set_guide (document, left, 4, FALSE);
  nf_document_commit_gesture (document);
  g_assert_false (nf_document_can_undo (document) || nf_document_is_modified (document));
}

static void
test_selection_follows (void)
{
  NfDocument *document = open_slices (THREE);
  const guint b = slice_at (document, 1)->id;
  const guint c = slice_at (document, 2)->id;

  nf_document_select (document, b);
  nf_edit_delete (document);
  g_assert_cmpuint (nf_document_get_selection (document)->current, ==, c);
  nf_document_undo (document);
  g_assert_cmpuint (nf_document_get_selection (document)->current, ==, b);

  nf_document_toggle_selected (document, c);
  g_assert_cmpuint (nf_selection_count (nf_document_get_selection (document)), ==, 2);
  nf_document_toggle_selected (document, c);
  nf_document_toggle_selected (document, b);
  g_assert_cmpuint (nf_document_get_selection (document)->current, ==, b);

  select_all (document);
  nf_edit_delete (document);
  g_assert_cmpuint (nf_document_get_selection (document)->current, ==, 0);
}

static void
test_exports_outlast_undo (void)
{
  NfDocument *document = open_slices (THREE);
  g_autoptr (NfExportPreset) preset = nf_export_preset_new ("json", test_path ("out"));

  nf_edit_set_guide (document, left, 9, FALSE);
  nf_document_remember_export (document, preset);
  nf_document_remember_export (document, preset);
  nf_document_undo (document);
  g_assert_cmpuint (nf_document_get_project (document)->state->exports->len, ==, 1);
  g_assert_true (nf_document_is_modified (document));
  nf_document_forget_export (document, preset);
  g_assert_false (nf_document_is_modified (document));
}

static void
test_saving_gives_history_the_file (void)
{
  g_autoptr (NfImage) art = test_noise (12, 12, 2);
  g_autoptr (NfDocument) document = nf_document_new (nf_open_image ("pasted", art));
  g_autoptr (NfProject) snapshot = NULL;
  g_autoptr (NfProject) saved = NULL;

  nf_edit_set_fill (document, NF_MIRROR);
  snapshot = nf_project_copy (nf_document_get_project (document));
  saved = nf_save (snapshot, test_path ("kit.nine.json"), NULL);
  nf_edit_set_fill (document, NF_ROUND);
  nf_document_mark_saved (document, snapshot, saved);

  g_assert_true (nf_document_is_modified (document));
  nf_document_undo (document);
  g_assert_false (nf_document_is_modified (document));
  nf_document_undo (document);
  g_assert_cmpstr (slice_at (document, 0)->source->path, ==, test_path ("pasted.png"));
  g_assert_null (slice_at (document, 0)->source->pixels);
}

/* As after an export that has put every slice into its origin. */
static gboolean
needs_saving_after_export (NfDocument *document)
{
  g_autoptr (NfProject) snapshot = nf_project_copy (nf_document_get_project (document));
  g_autoptr (GHashTable) ids = nf_slices_index (snapshot->state->slices);

  nf_document_mark_held (document, snapshot, ids);
  return nf_document_is_modified (document);
}

static void
test_origins_hold_only_settings (void)
{
  g_autoptr (NfImage) art = test_noise (12, 12, 2);
  const char *const paths[] = { test_write_image ("a.png", art), test_write_image ("b.png", art),
                                NULL };
  g_autoptr (NfDocument) document = nf_document_new (nf_open (paths, NULL, NULL));

  nf_edit_set_fill (document, NF_MIRROR);
  g_assert_false (needs_saving_after_export (document));
  nf_edit_set_font (document, test_path ("a.ttf"), 8);
  g_assert_true (needs_saving_after_export (document));
  nf_document_undo (document);
  nf_edit_delete (document);
  g_assert_true (needs_saving_after_export (document));
}

static NfPoint
random_point (GRand *random)
{
  return (NfPoint){ g_rand_double_range (random, -5, 45), g_rand_double_range (random, -5, 35) };
}

static void
drag_at_random (NfDocument *document, GRand *random)
{
  NfGrab grab = nf_grab_at (document, g_rand_int_range (random, 0, NF_MODE_RECT + 1),
                            random_point (random), 2, 4);

  if (grab.kind == NF_GRAB_SLICE)
    nf_document_toggle_selected (document, grab.slice_id);
  if (grab.kind == NF_GRAB_SLICE || grab.kind == NF_GRAB_NOTHING)
    return;
  nf_document_begin_gesture (document);
  for (int motion = 0; motion < 3; motion++)
    nf_grab_drag (&grab, document, random_point (random), g_rand_boolean (random));
  (g_rand_int_range (random, 0, 6) > 0 ? nf_document_commit_gesture
                                       : nf_document_cancel_gesture) (document);
}

static void
edit_at_random (NfDocument *document, GRand *random)
{
  const guint count = nf_document_get_slices (document)->len;
  const guint index = g_rand_int_range (random, 0, (int) count);
  const NfSlice other = settings_at (document, index);

  switch (g_rand_int_range (random, 0, 14))
    {
    case 0:
      nf_document_select (document, slice_at (document, index)->id);
      break;
    case 1:
      nf_edit_paste_settings (document, &other);
      break;
    case 2:
      g_assert_true (count > 20 || nf_edit_duplicate (document, NULL));
      break;
    case 3:
      if (nf_selection_count (nf_document_get_selection (document)) < count)
        nf_edit_delete (document);
      break;
    case 4:
      nf_edit_set_number (document, (NfGuide){ NF_MODE_RECT, index % 2, (int) index / 2 % 2 },
                          g_rand_int_range (random, -5, 50), g_rand_boolean (random), FALSE);
      break;
    case 5:
      nf_document_undo (document);
      break;
    case 6:
      nf_edit_fix (document, g_rand_int_range (random, 0, NF_FINDING_NO_ROOM + 1));
      break;
    default:
      drag_at_random (document, random);
    }
}

static void
test_undoing_everything (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int round = 0; round < 40; round++)
    {
      NfDocument *document = open_slices (THREE);
      g_autoptr (GPtrArray) first = nf_slices_copy (nf_document_get_slices (document));
      g_autoptr (GPtrArray) last = NULL;
      int steps = 0;

      for (int edit = 0; edit < 150; edit++)
        {
          edit_at_random (document, random);
          for (guint i = 0; i < nf_document_get_slices (document)->len; i++)
            {
              g_auto (NfResolved) resolved =
                nf_document_resolve (document, slice_at (document, i)->id);

              g_assert_no_error (resolved.problem);
              g_assert_cmpint (
                nf_slices_find_name (nf_document_get_slices (document), resolved.slice->name), ==,
                i);
            }
        }
      last = nf_slices_copy (nf_document_get_slices (document));
      for (; nf_document_can_undo (document); steps++)
        nf_document_undo (document);
      g_assert_cmpint (steps, >, 5);
      g_assert_true (nf_slices_equal (nf_document_get_slices (document), first));
      while (steps-- > 0)
        nf_document_redo (document);
      g_assert_true (nf_slices_equal (nf_document_get_slices (document), last));
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/document/gesture-is-one-step", test_gesture_is_one_step);
  g_test_add_func ("/document/no-change-is-no-step", test_no_change_is_no_step);
  g_test_add_func ("/document/selection-follows", test_selection_follows);
  g_test_add_func ("/document/exports-outlast-undo", test_exports_outlast_undo);
  g_test_add_func ("/document/saving-gives-history-the-file", test_saving_gives_history_the_file);
  g_test_add_func ("/document/origins-hold-only-settings", test_origins_hold_only_settings);
  g_test_add_func ("/document/undoing-everything", test_undoing_everything);
  return g_test_run ();
}
