#include "doc/base/error.h"
#include "doc/formats/opening.h"

#define FRAME "'frame': {'x': 8, 'y': 4, 'w': 26, 'h': 28}"
#define META "'meta': {'image': 'sheet.png'}"

/* A sprite of 10×9 whose 5×3 pixels at 1, 2 were kept, and packed at 8, 4 after `turns`. */
static void
assert_rebuilt (const NfProject *project, const char *name, const NfImage *sheet, int turns)
{
  NfImage *expected = new_image (10, 9);

  for (int i = 0; i < 5 * 3; i++)
    {
      NfRect stored = { i % 5, i / 5, 5, 3 };

      for (int turn = 0; turn < turns; turn++)
        stored = (NfRect){ stored.h - 1 - stored.y, stored.x, stored.h, stored.w };
      *nf_image_at (expected, 1 + i % 5, 2 + i / 5) =
        *nf_image_at (sheet, 8 + stored.x, 4 + stored.y);
    }
  g_assert_true (nf_image_equal (get_pixels (project, name), expected));
  g_assert_null (get_slice (project, name)->source->path);
}

static void
test_libgdx (void)
{
  const NfProject *project;

  write_sheet ("one.png");
  write_sheet ("two.png");
  project = open_file (test_write (
    "ui.atlas",
    "\r\none.png\r\nsize: 64,48\r\nformat: RGBA8888\r\nfilter: MipMap,Linear\r\nrepeat: none\r\n"
    "panel\r\n  rotate: false\r\n  xy: 8, 4\r\n  size: 26, 28\r\n  split: 7, 6, 5, 4\r\n"
    "  pad: 9, -1, 8, 7\r\n  orig: 26, 28\r\n  offset: 0, 0\r\n  index: -1\r\n"
    "\ntwo.png\nsize:64,48\n"
    "panel\nbounds:1,2,20,10\nsplit:30,10,1,1\n"
    "icon\nindex:3\nbounds:3,4,15,16\ncustom:1,2"));
  assert_ints (get_settings (project, "panel")->rect, 8, 4, 26, 28);
  assert_ints (get_settings (project, "panel")->border, 7, 5, 6, 4);
  assert_ints (get_settings (project, "panel")->padding, 9, 8, 6, 7);
  g_assert_cmpint (get_settings (project, "panel")->filter, ==, NF_LINEAR);
  g_assert_cmpint (get_settings (project, "panel-2")->filter, ==, NF_NEAREST);
  assert_ints (get_settings (project, "panel-2")->border, 15, 1, 5, 1);
  assert_contains (get_notes (project), "clamped: “panel”");
  g_assert_cmpstr (get_slice (project, "icon_3")->source->name, ==, "two");
  g_assert_true (get_slice (project, "icon_3")->plain);
  open_every_prefix (test_path ("ui.atlas"));
}

static void
test_libgdx_rebuilt (void)
{
  const char *const rotations[] = { "false", "270", "180", "true" };
  const NfImage *sheet = write_sheet ("sheet.png");

  for (int turns = 0; turns < 4; turns++)
    {
      const NfProject *project = open_file (test_write (
        "ui.atlas",
        format_text ("sheet.png\na\nbounds:8,4,5,3\noffsets:1,4,10,9\nsplit:1,2,1,0\nrotate:%s\n",
                     rotations[turns])));

      assert_rebuilt (project, "a", sheet, turns);
      assert_ints (get_settings (project, "a")->border, 2, 3, 6, 4);
    }
}

static void
test_libgdx_damage (void)
{
  static const char *const cases[][2] = {
    { "sheet.png\na\n  xy: 1, two\n", "line 3, column 3: “xy”: expected a number but found “two”" },
    { "sheet.png\na\nbounds: 1, 2, 3\n", "line 3, column 1: “bounds”: a number is missing" },
    { "sheet.png\na\nbounds: 1, 2, 3, 4.5\n", "whole number" },
    { "sheet.png\na\nbounds: 1, 2, 3, 99999999999\n", "out of range" },
    { "sheet.png\na\nxy: 1, 2, 3\n", "too many numbers" },
    { "sheet.png\na\nxy: 1, 2\n", "line 2, column 1: slice “a”: a region needs" },
    { "sheet.png\na\nbounds: 60,0,8,8\n", "reaches outside the 64×48 image" },
    { "sheet.png\na\nbounds: 0,0,8,8\nrotate: 45\n", "“rotate” must be" },
    { "sheet.png\na\nbounds: 0,0,8,8\nb:c\nbounds: 0,0,8,8\n",
      "line 5, column 1: “bounds” is given twice" },
    { "sheet.png\na\nbounds: 0,0,8,8\noffsets: 0,0,16385,8\n", "limit of 16384" },
    { "sheet.png\na\nbounds: 0,0,8,8\noffsets: 0,0,9,9\nb\nbounds: 0,0,8,8\noffsets: 0,0,16384,16384\n",
      "pixels in all" },
    { "a\nbounds: 0,0,8,8\n", "the name of an image" },
    { "gone.png\na\nbounds: 0,0,8,8\n", "gone.png" },
  };

  write_sheet ("sheet.png");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused ("ui.atlas", cases[i][0], cases[i][1]);
}

static void
test_many (void)
{
  g_autoptr (GString) text = g_string_new ("sheet.png\n");
  const NfProject *project;

  write_sheet ("sheet.png");
  for (int i = 0; i < NF_MAX_SLICES; i++)
    g_string_append_printf (text, "s%d\nbounds:0,0,8,8\nsplit:9,9,0,0\n", i);
  project = open_file (test_write ("ui.atlas", text->str));
  g_assert_cmpuint (project->state->slices->len, ==, NF_MAX_SLICES);
  g_assert_cmpuint (project->notes->len, ==, 1);
  assert_contains (get_notes (project), "“s0”, “s1”, “s2”, “s3”, “s4” and 19995 more\n");
  assert_refused ("ui.atlas", g_string_append (text, "last\nbounds:0,0,8,8")->str,
                  "limit of 20000");
}

static void
test_texturepacker (void)
{
  static const char *const forms[] = {
    "{'frames': {'panel.png': {" FRAME ", %s}}, " META "}",
    "{'frames': [{'filename': 'panel', " FRAME ", %s}], 'meta': {'image': 'C:/art/sheet.png'}}",
    "{'frames': [{'filename': 'panel', " FRAME ", %s}]}",
    "{'textures': [{'image': 'sheet.png', 'frames': []}, {'image': 'sheet.png', 'frames': [{'filename': 'panel', " FRAME
    ", %s}]}]}",
  };
  static const char *const borders[] = {
    "'scale9Borders': {'x': 7, 'y': 5, 'w': 13, 'h': 19}",
    "'borders': {'left': 7, 'top': 5, 'right': 6, 'bottom': 4}",
  };

  write_sheet ("sheet.png");
  for (gsize i = 0; i < G_N_ELEMENTS (forms) * 2; i++)
    {
      g_autoptr (GString) text = g_string_new (forms[i / 2]);
      const NfProject *project;

      g_string_replace (text, "%s", borders[i % 2], 1);
      project = open_file (write_quoted ("sheet.json", text->str));
      assert_ints (get_settings (project, "panel")->rect, 8, 4, 26, 28);
      assert_ints (get_settings (project, "panel")->border, 7, 5, 6, 4);
    }
}

static void
test_texturepacker_rebuilt (void)
{
  const NfImage *sheet = write_sheet ("sheet.png");
  const NfProject *project = open_file (write_quoted (
    "ui.json",
    "{'frames': {'plain': {" FRAME ", 'pivot': {'x': 0, 'y': 0}},"
    " 'empty': {'frame': {'x': 0, 'y': 0, 'w': 0, 'h': 0}},"
    " 'a': {'frame': {'x': 8, 'y': 4, 'w': 5, 'h': 3}, 'rotated': true, 'trimmed': true,"
    " 'spriteSourceSize': {'x': 1, 'y': 2, 'w': 5, 'h': 3}, 'sourceSize': {'w': 10, 'h': 9},"
    " 'scale9Borders': {'x': 2, 'y': 3, 'w': 1, 'h': 1}}}, 'meta': {'image': 'sheet.png', 'scale': '0.5'}}"));

  g_assert_true (get_slice (project, "plain")->plain);
  assert_rebuilt (project, "a", sheet, 1);
  assert_ints (get_settings (project, "a")->border, 2, 3, 7, 5);
  assert_contains (get_notes (project), "pivots were left out: “plain”");
  assert_contains (get_notes (project), "left out: “empty”");
  g_assert_cmpfloat (get_settings (project, "a")->scale, ==, 2);

  test_succeeds (test_cli ("import", "ui.json", "-o", "ui.nine.json"));
  g_assert_true (nf_image_equal (get_pixels (open_file (test_path ("ui.nine.json")), "a"),
                                 get_pixels (project, "a")));
}

static void
test_merged_sheet (void)
{
  const NfProject *project;

  write_sheet ("ui.png");
  project = open_file (write_quoted (
    "ui.json",
    "{'frames': {'bar 0.aseprite': {'frame': {'x': 0, 'y': 0, 'w': 9, 'h': 9}},"
    " 'bar 1.aseprite': {'frame': {'x': 10, 'y': 0, 'w': 9, 'h': 9}},"
    " 'box.aseprite': {'frame': {'x': 20, 'y': 0, 'w': 9, 'h': 9}},"
    " 'big.aseprite': {'frame': {'x': 30, 'y': 0, 'w': 20, 'h': 20}}},"
    " 'meta': {'image': 'stale.png', 'slices': ["
    "{'name': 'a', 'keys': [{'frame': 1, 'bounds': {'x': 1, 'y': 1, 'w': 5, 'h': 5}}]},"
    "{'name': 'box-in', 'keys': [{'frame': 0, 'bounds': {'x': 1, 'y': 1, 'w': 5, 'h': 5}}]},"
    "{'name': 'b', 'keys': [{'frame': 0, 'bounds': {'x': 1, 'y': 1, 'w': 15, 'h': 5}}]},"
    "{'name': 'c', 'keys': [{'frame': 0, 'bounds': {'x': 2, 'y': 1, 'w': 5, 'h': 5}}]}]}}"));
  assert_ints (get_settings (project, "a")->rect, 11, 1, 5, 5);
  assert_ints (get_settings (project, "box-in")->rect, 21, 1, 5, 5);
  assert_ints (get_settings (project, "b")->rect, 31, 1, 15, 5);
  assert_ints (get_settings (project, "c")->rect, 32, 1, 5, 5);
  assert_contains (get_notes (project), "frames that no slice starts in");
  g_assert_null (strstr (get_notes (project), "guess"));
}

static void
test_rgame (void)
{
  const NfProject *project;

  write_sheet ("sheet.png");
  project = open_file (write_quoted (
    "ui.rgame.json",
    "{'image': 'sheet.png', 'scale': 2, 'nine_slices': {"
    "'a': {'x': 8, 'y': 4, 'w': 26, 'h': 28, 'border': {'left': 7, 'top': 5, 'right': 6, 'bottom': 4}},"
    "'b': {'x': 0, 'y': 0, 'w': 9, 'h': 9, 'border': 3, 'scale': 1.5}}}"));
  assert_ints (get_settings (project, "a")->rect, 8, 4, 26, 28);
  assert_ints (get_settings (project, "a")->border, 7, 5, 6, 4);
  assert_ints (get_settings (project, "a")->fill, NF_TILE, NF_TILE);
  g_assert_cmpfloat (get_settings (project, "a")->scale, ==, 2);
  assert_ints (get_settings (project, "b")->border, 3, 3, 3, 3);
  g_assert_cmpfloat (get_settings (project, "b")->scale, ==, 1);
  assert_contains (get_notes (project), "was left out: “b”");
}

static void
test_json_damage (void)
{
  static const char *const cases[][2] = {
    { "{'frames': {'a': {'frame': {'x': 1, 'y': 1, 'w': '2', 'h': 2}}}}",
      "slice “a”: “frame”: “w”: expected" },
    { "{'frames': {'a': 7}}", "slice “a”" },
    { "{'frames': [{" FRAME "}]}", "“filename” is missing" },
    { "{'frames': 3}", "“frames”: expected" },
    { "{'frames': {}}", "no slices" },
    { "{'frames':\n {,}}", "line 2, column" },
    { "{'textures': [{'frames': []}]}", "“image” is missing" },
    { "{'nine_slices': {}}", "“image” is missing" },
    { "{'image': 'ui.png', 'nine_slices': {'a': {'x': 1}}}", "“a”: “y” is missing" },
    { "{'image': 'ui.png', 'scale': 'big', 'nine_slices': {}}", "“scale” must be" },
  };

  write_sheet ("ui.png");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_contains (open_fails (write_quoted ("ui.json", cases[i][0])), cases[i][1]);
}

static void
test_xml (void)
{
  const NfImage *sheet = write_sheet ("ui.png");
  const char *path = test_write (
    "ui.xml", "<?xml version='1.0'?>\n<!-- packed -->\n<TextureAtlas imagePath='sheet.png'>\n"
              "<SubTexture name='a&amp;b.png' x='8' y='4' width='26' height='28'/>\n"
              "<SubTexture name='turned' x='8' y='4' width='3' height='5' rotated='true'"
              " frameX='-1' frameY='-2' frameWidth='10' frameHeight='9'/>\n</TextureAtlas>\n");
  const NfProject *project = open_file (path);

  assert_detected (project, "a&b", sheet, (NfRect){ 8, 4, 26, 28 });
  assert_rebuilt (project, "turned", sheet, 1);
  assert_contains (get_notes (project), "there is no “sheet.png”");
  sheet = write_sheet ("sheet.png");
  assert_rebuilt (open_file (path), "turned", sheet, 1);
  open_every_prefix (path);
  path = test_write (
    "ui.xml",
    "<textureatlas><SUBTEXTURE Name='a' X='8' y='4' width='26' height='28'/></textureatlas>");
  assert_ints (get_settings (open_file (path), "a")->rect, 8, 4, 26, 28);
  assert_refused ("ui.xml", "<TextureAtlas>\n<SubTexture name='a' x='1'/>", "line 2");
  assert_refused ("ui.xml", "<TextureAtlas><SubTexture name='a' x='1'/>", "“a”: “y”: a number is");
  assert_refused ("ui.xml", "<TextureAtlas>\n\n</Other>", "line 3");
  assert_refused ("ui.xml", "<TextureAtlas><a€/>", "line 1");
}

static guint
count_matches (const char *path, const char *pattern)
{
  g_auto (GStrv) parts = g_regex_split_simple (pattern, test_read (path), 0, 0);

  return g_strv_length (parts) - 1;
}

/* Every frame comes in, and the command line draws the one named. */
static void
test_corpus (void)
{
  static const struct
  {
    const char *file, *name;
    NfRect rect;
    NfInsets border; /* starts with -1 where the file has none */
  } atlases[] = {
    { "libgdx-commodore64/uiskin.atlas", "button", { 715, 139, 36, 24 }, { 18, 11, 17, 12 } },
    { "libgdx-glassy/glassy-ui.atlas", "button", { 1, 508, 297, 106 }, { 49, 52, 48, 51 } },
    { "libgdx-kenney-blue/ui-blue.atlas", "button_01", { 444, 94, 64, 32 }, { 6, 6, 6, 6 } },
    { "libgdx-kenney-pixel/skin.atlas", "base", { 164, 22, 7, 9 }, { 3, 3, 3, 5 } },
    { "libgdx-metal/metal-ui.atlas", "button", { 1, 141, 82, 26 }, { 1, 1, 1, 1 } },
    { "libgdx-pixthulhu/pixthulhu-ui.atlas", "button", { 847, 220, 102, 114 }, { 33, 33, 33, 45 } },
    { "libgdx-shade-new-syntax/uiskin.atlas",
      "android-horizontal-scrollbar",
      { 223, 77, 10, 4 },
      { 1, 1, 1, 1 } },
    { "texturepacker-pixijs/sheet-9slice.json",
      "button",
      { 3, 121, 100, 100 },
      { 35, 36, 37, 38 } },
    { "texturepacker-melonjs/UI_Assets-1.json", "blue_button01", { 1, 168, 190, 45 }, { -1 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (atlases) && test_corpus_path ("") != NULL; i++)
    {
      const char *path = test_corpus_path (format_text ("atlases/%s", atlases[i].file));
      const NfProject *project = open_file (path);
      const NfSlice *settings = get_settings (project, atlases[i].name);
      g_autoptr (NfImage) drawn = NULL;

      g_assert_cmpuint (project->state->slices->len, ==,
                        count_matches (path, "xy:|bounds:|\"frame\":"));
      g_assert_cmpmem (&settings->rect, sizeof (NfRect), &atlases[i].rect, sizeof (NfRect));
      if (atlases[i].border.left >= 0)
        g_assert_cmpmem (&settings->border, sizeof (NfInsets), &atlases[i].border,
                         sizeof (NfInsets));
      test_succeeds (test_cli ("render", path, "--slice", atlases[i].name, "-o", "out.png"));
      drawn = test_read_image (test_path ("out.png"));
      g_assert_cmpint (drawn->width, ==, settings->rect.w);
    }
}

static void
test_corpus_xml (void)
{
  static const char *const files[] = {
    "panels/kenney-adventure/spritesheet-default.xml",
    "panels/kenney-rpg/uipack_rpg_sheet.xml",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (files) && test_corpus_path ("") != NULL; i++)
    g_assert_cmpuint (open_file (test_corpus_path (files[i]))->state->slices->len, ==,
                      count_matches (test_corpus_path (files[i]), "<SubTexture"));
}

/* The corpus has this file without its image. */
static void
test_corpus_rgame (void)
{
  const char *path = test_corpus_path ("atlases/rgame/ui.json");
  const NfProject *project;

  if (path == NULL)
    return;
  assert_contains (open_fails (path), "ui.png");
  test_write_image ("ui.png", new_image (160, 32));
  project = open_file (test_write ("ui.json", test_read (path)));
  g_assert_cmpuint (project->state->slices->len, ==, 5);
  assert_ints (get_settings (project, "button_pressed")->rect, 96, 0, 32, 32);
  assert_ints (get_settings (project, "button_pressed")->border, 8, 8, 8, 8);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/atlases/libgdx", test_libgdx);
  g_test_add_func ("/atlases/libgdx-rebuilt", test_libgdx_rebuilt);
  g_test_add_func ("/atlases/libgdx-damage", test_libgdx_damage);
  g_test_add_func ("/atlases/many", test_many);
  g_test_add_func ("/atlases/texturepacker", test_texturepacker);
  g_test_add_func ("/atlases/texturepacker-rebuilt", test_texturepacker_rebuilt);
  g_test_add_func ("/atlases/merged-sheet", test_merged_sheet);
  g_test_add_func ("/atlases/rgame", test_rgame);
  g_test_add_func ("/atlases/json-damage", test_json_damage);
  g_test_add_func ("/atlases/xml", test_xml);
  g_test_add_func ("/atlases/corpus-xml", test_corpus_xml);
  g_test_add_func ("/atlases/corpus", test_corpus);
  g_test_add_func ("/atlases/corpus-rgame", test_corpus_rgame);
  return g_test_run ();
}
