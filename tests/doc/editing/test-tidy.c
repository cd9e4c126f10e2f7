/* Merging, joining tiles, renaming by a pattern, and the list's order. */

#include "doc/editing/edit-list.h"
#include "doc/editing/edit-tidy.h"
#include "doc/editing/fixture.h"
#include "doc/editing/outline.h"
#include "doc/widgets/kit.h"

#define THREE                                                                                  \
  "{'name': 'a', 'image': 'a.png', 'rect': {'x': 0, 'y': 0, 'w': 10, 'h': 10}, 'border': 2},"  \
  "{'name': 'b', 'image': 'a.png', 'rect': {'x': 12, 'y': 4, 'w': 10, 'h': 10}, 'border': 3}," \
  "{'name': 'c', 'image': 'a.png'}"

static NfRect
piece_rect (int piece)
{
  return nf_piece_rect (&(NfSlice){ { 0, 0, 24, 24 }, { 8, 8, 8, 8 } }, piece);
}

static NfDocument *
open_document (const char *name)
{
  NfDocument *document =
    nf_document_new (nf_open ((const char *[]){ test_path (name), NULL }, NULL, NULL));

  g_test_queue_unref (document);
  return document;
}

static void
write_piece (const char *name, const NfImage *panel, NfRect rect)
{
  g_autoptr (NfImage) piece = nf_image_extract (panel, rect, 1, NULL);

  test_write_art (name, piece);
}

/* The joined slice is the only one, and survives saving. */
static void
assert_joined (NfDocument *document, const char *name, const NfImage *panel)
{
  const NfProject *saved;

  g_assert_cmpuint (nf_document_get_slices (document)->len, ==, 1);
  save_as (nf_document_get_project (document), "ui.nine.json");
  saved = open_file (test_path ("ui.nine.json"));
  g_assert_true (nf_image_equal (get_pixels (saved, name), panel));
  g_assert_cmpint (get_settings (saved, name)->border.right, ==, 8);
}

static gboolean
lacks_b (gpointer data, const NfSliceEntry *slice)
{
  return *slice->name != 'b';
}

static void
test_merge (void)
{
  NfDocument *document = open_slices (THREE);
  g_autoptr (GError) error = NULL;
  NfSlice merged;

  nf_document_toggle_selected (document, slice_at (document, 1)->id);
  g_assert_true (nf_edit_merge (document, NULL));
  merged = settings_at (document, 0);
  assert_ints (merged.rect, 0, 0, 22, 14);
  assert_ints (merged.border, 2, 2, 3, 3);
  g_assert_cmpstr (slice_at (document, 1)->name, ==, "c");
  select_all (document);
  g_assert_false (nf_edit_merge (document, &error));
  assert_contains (error->message, "one sheet");
  nf_document_undo (document);
  g_assert_false (nf_document_is_modified (document));
}

static void
test_nine_files (void)
{
  static const char *const spellings[][NF_PIECE_COUNT] = {
    { "_tl", "_t", "_tr", "_l", "_c", "_r", "_bl", "_b", "_br" },
    { "TopLeft", "Top", "TopRight", "Left", "Center", "Right", "BottomLeft", "Bottom",
      "BottomRight" },
    { "-nw", "-n", "-ne", "-w", "-mid", "-e", "-sw", "-s", "-se" },
    { "_lt", "_mt", "_rt", "_lm", "_mm", "_rm", "_lb", "_mb", "_rb" },
    { "8", "9", "10", "11", "12", "13", "14", "15", "16" },
  };
  const NfImage *panel = draw_box (24, 24, 3, 0x4080c0);

  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      g_auto (NfTileOrder) order = { 0 };
      NfDocument *document;

      for (int piece = 0; piece < NF_PIECE_COUNT; piece++)
        write_piece (format_text ("%zu/box%s.png", i, spellings[i][piece]), panel,
                     piece_rect (piece));
      document = open_document (format_text ("%zu", i));
      order = nf_suggest_tiles (nf_document_get_project (document));
      g_assert_nonnull (order.tiles);
      g_assert_true (nf_edit_join_tiles (document, &order, NULL));
      assert_joined (document, "box", panel);
    }
}

/* Nine whole panels in a grid are a sheet, and not one panel. */
static void
test_gapped (void)
{

  const NfImage *panel = draw_box (24, 24, 3, 0x4080c0);
  NfImage *gapped = new_image (28, 28), *sheet = new_image (78, 78);
  g_auto (NfTileOrder) order = { 0 };
  NfDocument *document;

  for (int piece = 0; piece < NF_PIECE_COUNT; piece++)
    {
      nf_image_copy_rect (gapped, piece % 3 * 10, piece / 3 * 10, panel, piece_rect (piece));
      nf_image_copy_rect (sheet, piece % 3 * 26, piece / 3 * 26, panel, nf_image_bounds (panel));
    }
  test_write_art ("gapped.png", gapped);
  test_write_art ("sheet.png", sheet);
  g_assert_null (nf_suggest_tiles (nf_document_get_project (open_document ("sheet.png"))).tiles);
  document = open_document ("gapped.png");
  order = nf_suggest_tiles (nf_document_get_project (document));
  g_assert_true (nf_edit_join_tiles (document, &order, NULL));
  assert_joined (document, "gapped", panel);
}

static void
test_three_by_their_art (void)
{
  const NfImage *bar = draw_box (24, 12, 3, 0x4080c0);
  g_autoptr (GError) error = NULL;
  NfDocument *document;

  write_piece ("art/bar-b.png", bar, (NfRect){ 0, 0, 8, 12 });
  write_piece ("art/bar-c.png", bar, (NfRect){ 8, 0, 8, 12 });
  write_piece ("art/bar-a.png", bar, (NfRect){ 16, 0, 8, 12 });
  document = open_document ("art");
  g_assert_false (nf_edit_join_selected (document, &error));
  select_all (document);
  g_assert_true (nf_edit_join_selected (document, NULL));
  assert_joined (document, "bar", bar);
  g_assert_cmpint (settings_at (document, 0).border.top, ==, 0);
  g_assert_cmpint (settings_at (document, 0).fill.x, ==, NF_STRETCH);
}

static void
test_rename (void)
{
  NfDocument *document = open_slices (THREE);
  static const char *const cases[][3] = {
    { "ui-*-##", "ui-a-01", "ui-b-02" },
    { "c", "c-2", "c-3" },
    { " ", "a", "b" },
    { "%s #", "%s 1", "%s 2" },
  };

  nf_document_toggle_selected (document, slice_at (document, 1)->id);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      nf_edit_rename_by_pattern (document, cases[i][0]);
      g_assert_cmpstr (slice_at (document, 0)->name, ==, cases[i][1]);
      g_assert_cmpstr (slice_at (document, 1)->name, ==, cases[i][2]);
      g_assert_cmpstr (slice_at (document, 2)->name, ==, "c");
      nf_document_undo (document);
    }
}

static void
test_outline (void)
{
  NfDocument *document = open_slices (
    THREE "], 'widgets': [{'name': 'w', 'kind': 'button', 'parts': {'normal': 'c', 'hover': 'b'}}");
  g_autoptr (GArray) rows =
    nf_outline_new (nf_document_get_project (document)->state, TRUE, lacks_b, NULL);
  const int a = (int) slice_at (document, 0)->id, c = (int) slice_at (document, 2)->id;

  g_assert_cmpuint (rows->len, ==, 3);
  assert_ints (g_array_index (rows, NfOutlineRow, 0), NF_ROW_HEADING, c, NF_ROW_PART, c,
               NF_ROW_LOOSE, a);
  g_assert_cmpint (nf_document_get_selection (document)->current, ==, c);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/tidy/merge", test_merge);
  g_test_add_func ("/tidy/nine-files", test_nine_files);
  g_test_add_func ("/tidy/gapped", test_gapped);
  g_test_add_func ("/tidy/three-by-their-art", test_three_by_their_art);
  g_test_add_func ("/tidy/rename", test_rename);
  g_test_add_func ("/tidy/outline", test_outline);
  return g_test_run ();
}
