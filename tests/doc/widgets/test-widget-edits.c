/* Making and editing widgets. */

#include "doc/check/widgets.h"
#include "doc/editing/edit-fixes.h"
#include "doc/editing/edit-guides.h"
#include "doc/editing/edit-list.h"
#include "doc/editing/edit-widgets.h"
#include "doc/editing/edit.h"
#include "doc/editing/fixture.h"
#include "doc/widgets/kit.h"
#include "doc/widgets/looks.h"

#define LEFT ((NfGuide){ NF_MODE_BORDERS, NF_ACROSS, 0 })
#define TOP ((NfGuide){ NF_MODE_BORDERS, NF_DOWN, 0 })

enum
{
  NORMAL,
  GREY,
  SHORT,
  LIGHT,
  TRACK,
  FILL,
};

/* Unnamed sprites, one above another. */
static NfDocument *
open_sheet (void)
{
  static const int sprites[][3] = {
    { 20, 3, 0x4080c0 }, { 20, 3, 0x808080 }, { 17, 3, 0x4080c0 },
    { 20, 4, 0x80c0ff }, { 10, 2, 0x303030 }, { 6, 1, 0xe04040 },
  };
  NfImage *sheet = new_image (44, 150);
  const char *paths[] = { test_path ("ui.png"), NULL };
  NfDocument *document;

  for (gsize i = 0; i < G_N_ELEMENTS (sprites); i++)
    nf_image_copy_rect (sheet, 2, 2 + 24 * (int) i,
                        draw_box (40, sprites[i][0], sprites[i][1], sprites[i][2]),
                        (NfRect){ 0, 0, 40, sprites[i][0] });
  test_write_art ("ui.png", sheet);
  document = nf_document_new (nf_open (paths, &(NfOpenOptions){ .split = &(NfSplit){ 0 } }, NULL));
  g_test_queue_unref (document);
  return document;
}

static void
select_range (NfDocument *document, guint first, guint last)
{
  nf_document_select (document, slice_at (document, first)->id);
  for (guint i = first + 1; i <= last; i++)
    nf_document_toggle_selected (document, slice_at (document, i)->id);
}

static NfDocument *
open_button (void)
{
  NfDocument *document = open_sheet ();

  select_range (document, NORMAL, LIGHT);
  nf_edit_make_widget (document, NF_WIDGET_BUTTON);
  select_range (document, NORMAL, NORMAL);
  return document;
}

#define assert_widgets(document, text) \
  g_assert_cmpstr (describe_widgets (nf_document_get_project (document)->state), ==, text)

#define BUTTON \
  "button button: normal=button hover=button-hover pressed=button-pressed disabled=button-disabled"

static void
test_make (void)
{
  NfDocument *document = open_button ();

  assert_widgets (document, BUTTON);
  g_assert_cmpstr (slice_at (document, GREY)->name, ==, "button-disabled");
  g_assert_cmpstr (slice_at (document, SHORT)->name, ==, "button-pressed");
  g_assert_cmpint (settings_at (document, NORMAL).border.left, ==,
                   settings_at (document, LIGHT).border.left);
  g_assert_cmpint (settings_at (document, SHORT).outset.top, ==, -3);
  select_range (document, TRACK, FILL);
  g_assert_cmpuint (nf_edit_make_widget (document, NF_WIDGET_BAR), ==, 1);
  g_assert_cmpstr (slice_at (document, TRACK)->name, ==, "bar-track");
  g_assert_cmpint (settings_at (document, TRACK).padding.top, ==, 2);

  nf_document_undo (document);
  assert_widgets (document, BUTTON);
  nf_document_undo (document);
  assert_widgets (document, "");
  g_assert_false (nf_document_is_modified (document));
  nf_document_redo (document);
  assert_widgets (document, BUTTON);
}

static void
test_swap_renames (void)
{
  NfDocument *document = open_button ();

  nf_edit_set_part (document, 0, NF_PART_HOVER, slice_at (document, GREY)->id);
  assert_widgets (document, BUTTON);
  g_assert_cmpstr (slice_at (document, GREY)->name, ==, "button-hover");
}

/* A cut that is a pixel out does not make the colourful piece the track. */
static void
test_track_of_like_size (void)
{
  NfImage *sheet = new_image (50, 24);
  const char *paths[] = { test_path ("ui.png"), NULL };
  g_autoptr (NfDocument) document = NULL;

  nf_image_copy_rect (sheet, 2, 2, draw_box (19, 18, 1, 0x80e040), (NfRect){ 0, 0, 19, 18 });
  nf_image_copy_rect (sheet, 26, 2, draw_box (17, 18, 1, 0x303030), (NfRect){ 0, 0, 17, 18 });
  test_write_art ("ui.png", sheet);
  document = nf_document_new (nf_open (paths, &(NfOpenOptions){ .split = &(NfSplit){ 0 } }, NULL));
  select_range (document, 0, 1);
  nf_edit_make_widget (document, NF_WIDGET_BAR);
  g_assert_cmpstr (slice_at (document, 1)->name, ==, "bar-track");
}

static void
test_suggest (void)
{
  NfDocument *document = open_sheet ();
  const NfProject *project = nf_document_get_project (document);
  g_autoptr (GPtrArray) states = nf_suggest_states (project, slice_at (document, NORMAL));

  g_assert_cmpuint (states->len, ==, 4);
  g_assert_true (states->pdata[1] == slice_at (document, LIGHT));
  g_assert_null (nf_suggest_states (project, slice_at (document, TRACK)));
  assert_contains (test_cli ("import", "--sheet", "ui.png", "-o", "ui.nine.json").err,
                   "“ui-1”, “ui-4”, “ui-3”, “ui-2” have one shape");
  document = open_button ();
  g_assert_null (
    nf_suggest_states (nf_document_get_project (document), slice_at (document, NORMAL)));
}

static void
test_shared_guides (void)
{
  NfDocument *document = open_button ();
  const int short_top = settings_at (document, SHORT).border.top;

  nf_edit_set_guide (document, LEFT, 11, FALSE);
  nf_edit_set_guide (document, TOP, 8, FALSE);
  nf_edit_set_fill (document, NF_TILE);
  g_assert_cmpint (settings_at (document, LIGHT).border.top, ==, 8);
  g_assert_cmpint (settings_at (document, GREY).fill.y, ==, NF_TILE);
  g_assert_cmpint (settings_at (document, SHORT).border.left, ==, 11);
  g_assert_cmpint (settings_at (document, SHORT).border.top, ==, short_top);
  g_assert_cmpint (settings_at (document, TRACK).border.left, !=, 11);

  nf_edit_set_separate (document, 0, TRUE);
  nf_edit_set_guide (document, LEFT, 7, FALSE);
  g_assert_cmpint (settings_at (document, LIGHT).border.left, ==, 11);
  nf_edit_set_separate (document, 0, FALSE);
  g_assert_cmpint (settings_at (document, LIGHT).border.left, ==, 7);
  g_assert_cmpint (settings_at (document, SHORT).outset.top, ==, -3);
}

static void
test_jump_and_fix (void)
{
  NfDocument *document = open_button ();
  g_autoptr (GHashTable) before = NULL;
  g_autoptr (GHashTable) after = NULL;

  nf_edit_set_separate (document, 0, TRUE);
  select_range (document, LIGHT, LIGHT);
  nf_edit_set_guide (document, (NfGuide){ NF_MODE_PADDING, NF_ACROSS, 0 }, 15, FALSE);
  before = nf_check_widgets (nf_document_get_project (document));
  g_assert_cmpuint (g_hash_table_size (before), ==, 1);
  nf_edit_fix (document, NF_FINDING_JUMP);
  after = nf_check_widgets (nf_document_get_project (document));
  g_assert_cmpuint (g_hash_table_size (after), ==, 0);
}

static void
test_parts_follow (void)
{
  NfDocument *document = open_button ();

  nf_edit_set_part (document, 0, NF_PART_HOVER, slice_at (document, GREY)->id);
  g_assert_true (nf_edit_rename (document, slice_at (document, NORMAL)->id, "idle", NULL));
  g_assert_true (nf_edit_rename_widget (document, 0, "ok", NULL));
  select_range (document, SHORT, SHORT);
  nf_edit_delete (document);
  assert_widgets (document, "button ok: normal=idle hover=button-hover disabled=button-disabled");
  select_all (document);
  nf_edit_delete (document);
  assert_widgets (document, "");
  for (int i = 0; i < 5; i++)
    nf_document_undo (document);
  assert_widgets (document, BUTTON);
}

static void
test_adding_files (void)
{
  NfDocument *document = open_button ();

  write_box ("more/button.png", 30, 12, 2, 0x4080c0);
  write_box ("more/button_over.png", 30, 12, 2, 0x60a0e0);
  for (int i = 0; i < 2; i++)
    g_assert_true (nf_edit_add_state (document, open_file (test_path ("more"))->state, NULL));
  assert_widgets (document, BUTTON "; button button-2: normal=button-2 hover=button_over");
  nf_edit_make_default (document, 1);
  assert_widgets (document, "button button-2: normal=button-2 hover=button_over; " BUTTON);
  nf_document_undo (document);
  nf_document_undo (document);
  assert_widgets (document, BUTTON);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/widget-edits/make", test_make);
  g_test_add_func ("/widget-edits/swap-renames", test_swap_renames);
  g_test_add_func ("/widget-edits/track-of-like-size", test_track_of_like_size);
  g_test_add_func ("/widget-edits/suggest", test_suggest);
  g_test_add_func ("/widget-edits/shared-guides", test_shared_guides);
  g_test_add_func ("/widget-edits/jump-and-fix", test_jump_and_fix);
  g_test_add_func ("/widget-edits/parts-follow", test_parts_follow);
  g_test_add_func ("/widget-edits/adding-files", test_adding_files);
  return g_test_run ();
}
