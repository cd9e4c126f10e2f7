/* Art that a document joins from three or nine parts. */

#include "doc/project-io/game.h"

#define DOCUMENT "ui.nine.json"
#define PART(x, w) "{ 'image': 'sheet.png', 'rect': { 'x': " #x ", 'y': 0, 'w': " #w ", 'h': 24 } }"
#define WHOLE "{ 'image': 'middle.png' }"

static void
write_tiles (const char *rows)
{
  write_row ("sheet.png", "rb");
  write_row ("middle.png", "g");
  write_document (DOCUMENT, format_text ("{ 'name': 'bar', 'border': 4, 'tiles': %s }", rows),
                  NULL);
}

static void
test_joined (void)
{
  g_autoptr (NfImage) expected = nf_image_new (40, 24, NULL);
  const NfImage *sheet, *middle;

  write_tiles ("[[" PART (0, 8) ", " WHOLE ", " PART (42, 8) "]]");
  sheet = write_row ("sheet.png", "br");
  middle = write_row ("middle.png", "b");
  nf_image_copy_rect (expected, 0, 0, sheet, (NfRect){ 0, 0, 8, 24 });
  nf_image_copy_rect (expected, 8, 0, middle, (NfRect){ 0, 0, 24, 24 });
  nf_image_copy_rect (expected, 32, 0, sheet, (NfRect){ 42, 0, 8, 24 });
  test_succeeds (export_to (DOCUMENT, "json", "out"));
  assert_same_pixels ("out/bar.png", expected);
  shell ("! grep tiles out/ui.json");
}

static void
test_saved (void)
{
  const char *text;

  write_tiles ("[[" WHOLE "], [{ 'image': 'middle.png', 'note': 7 }], [" PART (0, 24) "]]");
  text = resave (test_path (DOCUMENT));
  assert_contains (text, "{ \"image\": \"middle.png\", \"note\": 7 }");
  g_assert_cmpstr (resave (test_write (DOCUMENT, text)), ==, text);
  g_assert_cmpstr (describe_colors (DOCUMENT), ==, "bar:g");
}

static void
test_refused (void)
{
  static const char *const rows[][2] = {
    { "[[" WHOLE ", " WHOLE "]]", "3 rows of 3 tiles" },
    { "[" WHOLE ", " WHOLE ", " WHOLE "]", "list of rows" },
    { "7", "list of rows" },
    { "[[" WHOLE "], [" WHOLE "], [" PART (0, 8) "]]",
      "row 3, column 1: it is 8×24, but its row and column need 24×24" },
    { "[[" WHOLE ", " PART (45, 8) ", " WHOLE "]]",
      "row 1, column 2: “rect” (8×24 at 45, 0) reaches outside" },
    { "[[" WHOLE ", {}, " WHOLE "]]", "row 1, column 2: “image” is missing" },
    { "[[" WHOLE ", { 'image': 'lost.png' }, " WHOLE "]]", "lost.png" },
    { "[[" WHOLE ", " WHOLE ", " WHOLE "]], 'image': 'sheet.png'", "both “image” and “tiles”" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      write_tiles (rows[i][0]);
      assert_failed (export_to (DOCUMENT, "json", "out"), 1, rows[i][1]);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/tiles/joined", test_joined);
  g_test_add_func ("/tiles/saved", test_saved);
  g_test_add_func ("/tiles/refused", test_refused);
  return g_test_run ();
}
