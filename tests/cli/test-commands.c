/* What each command does when it succeeds. `pack` is tested with packing. */

#include "doc/documents.h"

#define PANEL "'rect': {'x': 8, 'y': 4, 'w': 26, 'h': 28}, 'border': 5, 'fill': 'tile', 'scale': 2"

static const NfColor ink = { 200, 40, 40, 255 };

static TestRun
run (const char *arguments)
{
  return run_shell (format_text ("ninefold-cli %s", arguments));
}

static void
assert_renders (const char *arguments, NfSlice slice, NfSize size, NfDrawOptions options)
{
  g_autoptr (NfImage) sheet = test_read_image (test_path ("sheet.png"));
  g_autoptr (NfImage) expected = nf_image_render (sheet, &slice, size, options, NULL);
  const TestRun result = run (format_text ("render %s -o new/out.png", arguments));

  g_assert_cmpstr (test_succeeds (result), ==, "");
  g_assert_cmpstr (result.err, ==, "");
  assert_same_pixels ("new/out.png", expected);
}

static void
test_render (void)
{
  const NfSlice panel = { { 8, 4, 26, 28 }, { 5, 5, 5, 5 }, .fill = { NF_TILE, NF_TILE } };
  const NfSlice changed = { panel.rect, { 7, 5, 6, 4 }, .fill = { NF_MIRROR, NF_MIRROR } };

  write_panel (PANEL);
  assert_renders ("ui.nine.json", panel, (NfSize){ 52, 56 }, (NfDrawOptions){ 2 });
  assert_renders ("ui.nine.json --scale 1.5", panel, (NfSize){ 39, 42 }, (NfDrawOptions){ 1.5f });
  assert_renders ("--size=3X90 --slice panel ui.nine.json", panel, (NfSize){ 3, 90 },
                  (NfDrawOptions){ 2 });
  assert_renders ("ui.nine.json --size 200x90 --border 7,5,6,4 --fill MIRROR", changed,
                  (NfSize){ 200, 90 }, (NfDrawOptions){ 2 });
  assert_renders ("ui.nine.json --tint ff800040", panel, (NfSize){ 52, 56 },
                  (NfDrawOptions){ 2, .tint = { 255, 128, 0, 64 }, .has_tint = true });
  assert_renders ("ui.nine.json --tint '#102030'", panel, (NfSize){ 52, 56 },
                  (NfDrawOptions){ 2, .tint = { 16, 32, 48, 255 }, .has_tint = true });
  assert_renders ("sheet.png --border 3 --size 99x99",
                  (NfSlice){ { 0, 0, 64, 48 }, { 3, 3, 3, 3 } }, (NfSize){ 99, 99 },
                  (NfDrawOptions){ 0 });
}

static void
test_decimal_scale (void)
{
  g_autoptr (NfImage) image = NULL;

  test_write_image ("five.png", new_image (5, 5));
  test_succeeds (run ("render five.png --border 1 --scale 1.3 -o out.png"));
  image = test_read_image (test_path ("out.png"));
  g_assert_cmpint (image->width, ==, 7);
}

static void
paint (NfImage *image, NfRect rect, NfColor color)
{
  for (int y = rect.y; y < rect.y + rect.h; y++)
    for (int x = rect.x; x < rect.x + rect.w; x++)
      *nf_image_at (image, x, y) = color;
}

/* Boxes of 16×16 with a two-pixel outline, after a margin of 1 and with 3 between. */
static void
write_boxes (const char *name)
{
  NfImage *image = new_image (37, 18);

  for (int x = 1; x < image->width - 16; x += 19)
    {
      paint (image, (NfRect){ x, 1, 16, 16 }, ink);
      paint (image, (NfRect){ x + 2, 3, 12, 12 }, (NfColor){ 9, 9, 9, 255 });
    }
  test_write_image (name, image);
}

static void
test_import (void)
{
  const NfProject *project;

  write_sheet ("a/box.png");
  write_sheet ("b/box.png");
  g_assert_cmpstr (
    test_succeeds (run ("import a b/box.png --border 2 --fill round -o c/d.nine.json")), ==,
    "c/d.nine.json\n");
  project = open_file (test_path ("c/d.nine.json"));
  g_assert_cmpuint (project->state->slices->len, ==, 2);
  assert_contains (test_read (project->path), "\"../b/box.png\"");
  assert_ints (get_settings (project, "box-2")->border, 2, 2, 2, 2);
  assert_ints (get_settings (project, "box")->fill, NF_ROUND, NF_ROUND);
}

static void
test_import_joins_documents (void)
{
  const char *joined;

  write_sheet ("a.png");
  test_write ("a.nine.json",
              "{\"ninefold\": 1, \"slices\": [{\"name\": \"a\", \"image\": \"a.png\"}]}");
  test_write (
    "b.nine.json",
    "{\"ninefold\": 1, \"author\": 7, \"exports\": [{\"target\": \"css\", \"path\": \"web\"}],"
    "\"slices\": [{\"name\": \"wide\", \"image\": \"a.png\", \"border\": 999}]}");
  assert_contains (run ("import a.nine.json b.nine.json -o c.nine.json").err, "slice “wide”");
  joined = test_read (test_path ("c.nine.json"));
  assert_contains (joined, "\"author\": 7");
  assert_contains (joined, "\"path\": \"web\"");
}

static void
test_import_splits (void)
{
  const NfProject *project;

  write_boxes ("box.png");
  test_succeeds (run ("import box.png --sheet -o a.nine.json"));
  test_succeeds (run ("import box.png --grid 16x16 --margin 1 --spacing 3 -o b.nine.json"));
  test_succeeds (test_run ("cmp", "a.nine.json", "b.nine.json"));
  project = open_file (test_path ("a.nine.json"));
  g_assert_cmpuint (project->state->slices->len, ==, 2);
  assert_ints (get_settings (project, "box-2")->rect, 20, 1, 16, 16);
  assert_ints (get_settings (project, "box-2")->border, 2, 2, 2, 2);
}

static void
test_guesses_share_a_line (void)
{
  const char *line = "ninefold-cli: the borders of “0”, “1”, “2”, “3”, “4”, “5”, “6”, “7” and 2 "
                     "more are a guess; look them over\n";
  g_autoptr (NfImage) image = test_close_call ();

  for (int i = 0; i < 10; i++)
    test_write_image (format_text ("art/%d.png", i), image);
  g_assert_cmpstr (run ("import art -o a.nine.json").err, ==, line);
  g_assert_cmpstr (run ("export art --to json -o out").err, ==, line);
  g_assert_cmpstr (run ("export art --border 1 --to json -o out").err, ==, "");
}

static void
test_export_remembered (void)
{
  write_sheet ("art/sheet.png");
  write_quoted ("art/ui.nine.json",
                "{'ninefold': 1, 'slices': [{'name': 'a', 'image': 'sheet.png'}], 'exports': ["
                "{'target': 'json', 'path': '../game', 'scale': 2},"
                "{'target': 'css', 'path': '../web', 'embed': true}]}");
  g_assert_cmpstr (test_succeeds (run ("export art/ui.nine.json")), ==,
                   "game/ui.json\ngame/sheet@2x.png\nweb/ui.css\n");
  g_assert_cmpstr (test_succeeds (run ("export art/ui.nine.json --to love -o lua")), ==,
                   "lua/ui.lua\nlua/sheet.png\n");
}

static void
test_export_touches_nothing_twice (void)
{
  const char *script = "ninefold-cli export ui.nine.json --to c -o out; stat -c '%i %y' out/*";
  const char *first;

  write_panel (PANEL);
  first = test_succeeds (run_shell (script));
  g_assert_cmpstr (test_succeeds (run_shell (script)), ==, first);
}

static void
test_export_spares_other_art (void)
{
  const char *const command = "export a.png --border 1 --to json --scale 2 -o .";
  g_autoptr (NfImage) redrawn = test_noise (8, 8, 2);

  write_sheet ("a.png");
  test_succeeds (run (command));
  test_write_image ("a.png", redrawn);
  test_succeeds (run (command));

  test_write ("a@2x.png", "drawn by hand");
  assert_contains (run (command).err, "a@2x.png: this export did not write");
  g_assert_cmpstr (test_read (test_path ("a@2x.png")), ==, "drawn by hand");
}

static void
test_export_quietly (void)
{
  TestRun result;

  write_panel (PANEL);
  assert_contains (run ("export ui.nine.json --to libgdx -o out").err, "overlap");
  result = run ("export ui.nine.json --to libgdx -o quiet -q");
  g_assert_cmpstr (test_succeeds (result), ==, "");
  g_assert_cmpstr (result.err, ==, "ninefold-cli: libGDX cannot tile: “panel” will stretch\n");
  test_succeeds (test_run ("diff", "-r", "out", "quiet"));
}

static void
test_export_keeps_legal_names (void)
{
  write_sheet ("art/abs__bar.png");
  write_sheet ("art/Big Bar.png");
  g_assert_cmpstr (test_succeeds (run ("export art --to android -o res")), ==,
                   "res/abs__bar.9.png\nres/big_bar.9.png\n");
}

static void
test_check (void)
{
  const char *box = "'rect': {'x': 1, 'y': 1, 'w': 16, 'h': 16}, 'border'";
  TestRun result;

  write_panel (format_text ("%s: 2", box));
  write_boxes ("sheet.png");
  result = run ("check ui.nine.json");
  g_assert_cmpstr (test_succeeds (result), ==, "");
  g_assert_cmpstr (result.err, ==, "");

  write_panel (format_text ("%s: 1", box));
  write_boxes ("sheet.png");
  result = run ("check lost.png ui.nine.json");
  g_assert_cmpint (result.status, ==, 1);
  assert_contains (result.err, "lost.png: No such file");
  assert_contains (result.err, "\nninefold-cli: ui.nine.json: slice “panel”, at ");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/render/options", test_render);
  g_test_add_func ("/import/several", test_import);
  g_test_add_func ("/import/splits", test_import_splits);
  g_test_add_func ("/import/guesses-share-a-line", test_guesses_share_a_line);
  g_test_add_func ("/export/remembered", test_export_remembered);
  g_test_add_func ("/export/touches-nothing-twice", test_export_touches_nothing_twice);
  g_test_add_func ("/export/quietly", test_export_quietly);
  g_test_add_func ("/export/keeps-legal-names", test_export_keeps_legal_names);
  g_test_add_func ("/check/statuses", test_check);
  g_test_add_func ("/commands/decimal-scale", test_decimal_scale);
  g_test_add_func ("/commands/import-joins-documents", test_import_joins_documents);
  g_test_add_func ("/commands/export-spares-other-art", test_export_spares_other_art);
  return g_test_run ();
}
