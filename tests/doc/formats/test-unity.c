#include "doc/formats/opening.h"
#include "doc/formats/unity/yaml.h"

#define IMPORTER "fileFormatVersion: 2\nTextureImporter:\n"
#define SPRITES IMPORTER "  spriteMode: 2\n  spriteSheet:\n    sprites:\n"
#define RECT "      rect: {x: 0, y: 0, width: 9, height: 9}\n"

static void
test_single (void)
{
  write_sheet ("panel.png");
  const NfProject *project = open_file (test_write (
    "panel.png.meta", IMPORTER
    "  textureSettings:\r\n    filterMode: 1\r\n  spriteMode: 1\r\n"
    "  spritePixelsToUnits: 33.333332\r\n  spriteBorder: {x: 7, y: 4, z: 6,\r\n    w: 5}\r\n  userData: \r\n"));

  assert_ints (get_settings (project, "panel")->border, 7, 5, 6, 4);
  g_assert_true (nf_slice_entry_is_whole (get_slice (project, "panel")));
  g_assert_cmpfloat (get_settings (project, "panel")->scale, ==, 3);
  g_assert_cmpint (get_settings (project, "panel")->filter, ==, NF_LINEAR);
  g_assert_cmpstr (get_notes (project), ==, "");

  project = open_file (
    test_write ("panel.png.meta", IMPORTER "  spriteMode: 0\n  spritePixelsToUnits: 16\n"));
  g_assert_true (get_slice (project, "panel")->plain);
  assert_contains (get_notes (project), "spritePixelsToUnits");
}

static void
test_multiple (void)
{
  const NfProject *project;

  write_sheet ("ui.png");
  project = open_file (
    test_write ("ui.png.meta", SPRITES
                "    - serializedVersion: 2\n      name: panel\n"
                "      rect:\n        x: 8\n        y: 16\n        width: 26\n        height: 28\n"
                "      border: {x: 7, y: 4, z: 6, w: 5}\n"
                "      outline:\n      - - {x: 1, y: 2}\n        - {x: 3, y: 4}\n      indices: \n"
                "    - name: 'it''s: here'\n      alignment: 7\n" RECT
                "    - name: \"\\u30DC\\xE9\\uD83D\\uDE00\\\"\"\n" RECT
                "    - name: a long\n        name\n" RECT
                "    - name: over\n      rect: {x: 60.4, y: -2, width: 9, height: 9}\n"
                "      border: {x: 1, y: 3, z: 6, w: 1}\n"
                "    - name: gone\n      rect: {x: 99, y: 0, width: 9, height: 9}\n"
                "    nameFileIdTable: {}\n"));
  assert_ints (get_settings (project, "panel")->rect, 8, 4, 26, 28);
  assert_ints (get_settings (project, "panel")->border, 7, 5, 6, 4);
  assert_ints (get_settings (project, "it's: here")->rect, 0, 39, 9, 9);
  assert_ints (get_settings (project, "ボé😀\"")->rect, 0, 39, 9, 9);
  assert_ints (get_settings (project, "a long name")->rect, 0, 39, 9, 9);
  assert_ints (get_settings (project, "over")->rect, 60, 41, 4, 7);
  assert_ints (get_settings (project, "over")->border, 1, 1, 1, 1);
  assert_contains (get_notes (project), "pivots were left out: “it's: here”");
  assert_contains (get_notes (project), "rounded: “over”");
  assert_contains (get_notes (project), "left out: “gone”");
  open_every_prefix (test_path ("ui.png.meta"));
}

static void
test_spans (void)
{
  const char *text = "a:\n- b: 1\n  c: {x: 2, y: [3]}\nd: \ne: f\n";
  g_autoptr (NfSpanNode) root = nf_yaml_parse (text, NULL);
  const NfSpanNode *item = nf_span_node_find (root, "a")->children;

  g_assert_true (nf_span_is (item->value, "b: 1\n  c: {x: 2, y: [3]}"));
  g_assert_true (nf_span_node_find (nf_span_node_find (item, "c"), "x")->value.start ==
                 strchr (text, '2'));
  g_assert_true (nf_span_node_find (root, "d")->value.start == strstr (text, "\ne"));
  g_assert_true (nf_span_is (nf_span_node_find (root, "d")->value, ""));
}

static void
test_damage (void)
{
  g_autofree char *brackets = g_strnfill (100000, '[');
  const char *const cases[][2] = {
    { IMPORTER "  spriteMode: one\n", "line 3, column 15: “spriteMode”: expected a number" },
    { IMPORTER "  spriteMode: 1\n  spriteBorder: {x: 1, y: 2}\n",
      "line 4, column 3: “z” is missing" },
    { IMPORTER "  spriteBorder: {x: 1\n  spriteMode: 1\n", "line 4, column 3: expected a comma" },
    { IMPORTER "  a: 1\n    b: 2\n", "line 4, column 5: this does not line up" },
    { IMPORTER "  a: 'b\n", "line 3, column 6: this quote" },
    { IMPORTER "  a: 1\n<<<<<<< HEAD\n", "line 4, column 1: expected a key" },
    { SPRITES "    - name: a\n", "line 6, column 5: “rect” is missing" },
    { format_text ("a: %s", brackets), "too deep" },
    { "fileFormatVersion: 2\nDefaultImporter:\n", "TextureImporter" },
  };

  write_sheet ("ui.png");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused ("ui.png.meta", cases[i][0], cases[i][1]);
  assert_refused ("gone.png.meta", IMPORTER, "gone.png: ");
}

static void
test_corpus (void)
{
  const char *sheet = test_corpus_path ("atlases/unity-kenney-sheet/KenneyPRGUI.png.meta");
  const NfProject *project;

  if (sheet == NULL)
    return;
  project = open_file (sheet);
  g_assert_cmpuint (project->state->slices->len, ==, 87);
  assert_ints (get_settings (project, "arrowBeige_left")->rect, 240, 512 - 277 - 21, 22, 21);
  project = open_file (test_corpus_path ("atlases/unity-yarnspinner/LastLineBalloon.png.meta"));
  assert_ints (get_settings (project, "LastLineBalloon")->border, 156, 156, 156, 171);
  project = open_file (test_corpus_path ("atlases/unity-yarnspinner/CharacterBubble.png.meta"));
  assert_ints (get_settings (project, "CharacterBubble")->border, 80, 0, 80, 0);
}

/* Unity passes over a folder only where the tilde ends its name. */
static void
test_tilde (void)
{
  write_sheet ("Assets/a~b/seen.png");
  write_sheet ("Assets/old~/unseen.png");
  test_succeeds (test_cli ("export", "Assets/a~b/seen.png", "Assets/old~/unseen.png", "--to",
                           "unity", "-o", "Assets"));
  g_assert_true (g_file_test (test_path ("Assets/a~b/seen.png.meta"), G_FILE_TEST_EXISTS));
  g_assert_true (g_file_test (test_path ("Assets/unseen.png.meta"), G_FILE_TEST_EXISTS));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/unity/single", test_single);
  g_test_add_func ("/unity/multiple", test_multiple);
  g_test_add_func ("/unity/spans", test_spans);
  g_test_add_func ("/unity/damage", test_damage);
  g_test_add_func ("/unity/corpus", test_corpus);
  g_test_add_func ("/unity/tilde", test_tilde);
  return g_test_run ();
}
