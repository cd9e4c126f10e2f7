/* What a document's keys mean, and what is refused. */

#include "doc/documents.h"
#include "doc/export/export.h"
#include "doc/formats/samples.h"
#include "doc/model/slice-ops.h"

static void
test_defaults (void)
{
  const NfProject *project = open_file (write_panel (""));
  const NfSlice *panel = get_settings (project, "panel");
  const NfSlice expected = { .rect = { 0, 0, 64, 48 },
                             .fill = { NF_STRETCH, NF_STRETCH },
                             .scale = 1 };

  g_assert_true (nf_slice_equal (panel, &expected));
  g_assert_cmpint (get_slice (project, "panel")->source->frame, ==, 0);
  g_assert_cmpuint (
    project->state->exports->len + project->notes->len + project->state->auto_export, ==, 0);
}

static void
check_long_forms (const NfSliceEntry *slice)
{
  const NfSlice *settings = &slice->settings;

  g_assert_cmpstr (slice->source->path, ==, test_path ("art/ui.aseprite"));
  g_assert_cmpint (slice->source->frame, ==, 2);
  assert_ints (settings->rect, 8, 4, 26, 28);
  assert_ints (settings->border, 7, 5, 6, 4);
  assert_ints (settings->padding, 9, 8, 10, 7);
  assert_ints (settings->fill, NF_TILE, NF_MIRROR, NF_ROUND, NF_STRETCH, NF_TILE, NF_ROUND);
  assert_ints (settings->anchor, NF_CENTER, NF_START);
  assert_ints (settings->hide, 0x1ff, NF_LINEAR_CENTER, NF_SHRINK);
  g_assert_cmpfloat (settings->scale, ==, 3);
  assert_ints (settings->pins.x, 2, 9, 11, 13, 16);
  assert_ints (settings->pins.y, 1, 10, 12);
}

/* The fixture never changes: every later release must open it whole. */
static void
test_format_1 (void)
{
  const char *text = test_read (test_source_path ("tests/doc/fixtures/format-1.nine.json"));
  const NfProject *project = open_file (test_write ("ui.nine.json", text));
  const NfSlice *brief = &get_slice (project, "short forms")->settings;
  const NfExportPreset *first = project->state->exports->pdata[0];
  const NfExportPreset *second = project->state->exports->pdata[1];

  check_long_forms (get_slice (project, "long forms"));
  assert_ints (brief->border, 4, 4, 4, 4);
  assert_ints (brief->padding, 6, 6, 6, 6);
  assert_ints (brief->fill, NF_ROUND, NF_ROUND, NF_INHERIT);
  assert_ints (brief->anchor, NF_END, NF_END, 0, NF_LINEAR);
  g_assert_cmpstr (first->target, ==, "godot4");
  g_assert_true (g_str_has_suffix (first->folder, "/game/ui") && !first->pack);
  assert_ints (second->scale, 2, TRUE, TRUE, TRUE);
  assert_ints (second->packing, TRUE, TRUE, 3, 512, 1);
  g_assert_true (project->state->auto_export);
  g_assert_cmpstr (get_notes (project), ==, "");
  g_assert_cmpstr (resave (project->path), ==, text);
}

/* The same for the keys that 0.2.0 added. */
static void
test_new_keys (void)
{
  const char *text = test_read (test_source_path ("tests/doc/fixtures/new-keys.nine.json"));
  const NfProject *project = open_file (test_write ("ui.nine.json", text));
  const NfWidgetEntry *ok = project->state->widgets->pdata[0];

  assert_ints (get_slice (project, "button")->settings.outset, 2, -3, 2, 0);
  g_assert_true (get_slice (project, "icon")->plain);
  g_assert_cmpint (get_slice (project, "icon")->tie->exports, ==, 2);
  g_assert_cmpuint (get_slice (project, "track")->source->n_parts, ==, 3);
  g_assert_cmpuint (ok->parts[NF_PART_FOCUS], ==, get_slice (project, "icon")->id);
  g_assert_cmpint (ok->text[NF_PART_DISABLED].a, ==, 0x80);
  g_assert_cmpint (project->state->font.size, ==, 8);
  g_assert_null (strstr (get_notes (project), "unknown"));
  g_assert_cmpstr (resave (project->path), ==, text);
}

static void
test_partial_objects (void)
{
  const NfSlice *panel = get_settings (
    open_file (write_panel ("'border': {'left': 3, 'top': 2}, 'padding': {'right': 9}, "
                            "'fill': {'top': 'tile'}, 'hide': 'center', 'rect': null")),
    "panel");

  assert_ints (panel->border, 3, 2, 0, 0);
  assert_ints (panel->padding, 3, 2, 9, 0);
  assert_ints (panel->fill, NF_STRETCH, NF_STRETCH, NF_TILE, NF_INHERIT);
  g_assert_cmpuint (panel->hide, ==, NF_HIDE (NF_MIDDLE));
}

static void
test_spellings (void)
{
  const NfImage *sheet = write_sheet ("art é/PANEL.PNG");
  const NfProject *project = open_file (
    write_quoted ("UI.NINE.JSON", "{'NineFold': 1.0, 'SLICES': [{'Name': 'Panel', 'IMAGE': "
                                  "'.\\\\art é\\\\PANEL.PNG', 'Border': {'LEFT': 7.0, 'Top': 1e1}, "
                                  "'Fill': 'TILE', 'HIDE': ['Top-Left']}], "
                                  "'Exports': [{'Target': 'CSS', 'Path': 'out\\\\web'}]}"));
  const NfExportPreset *preset = project->state->exports->pdata[0];

  g_assert_true (nf_image_equal (get_pixels (project, "Panel"), sheet));
  assert_ints (get_settings (project, "Panel")->border, 7, 10, 0, 0);
  assert_ints (get_settings (project, "Panel")->fill, NF_TILE, NF_TILE);
  g_assert_cmpstr (preset->target, ==, "css");
  g_assert_cmpstr (preset->folder, ==, test_path ("out/web"));
  g_assert_cmpstr (get_notes (project), ==, "");
  assert_contains (resave (project->path), "\"image\": \"art é/PANEL.PNG\"");
}

static void
test_lone_backslash (void)
{
  const char *form = "{'ninefold': 1, 'slices': [{'name': 'a', 'image': 'art\\";

  assert_contains (open_fails (write_quoted ("a.nine.json", format_text ("%sui.png'}]}", form))),
                   "line 1, column 55: JSON does not allow this backslash");
  assert_contains (
    get_notes (open_file (write_quoted ("a.nine.json", format_text ("%stile.png'}]}", form)))),
    "“art\\tile.png” holds a control character");
}

static void
test_unknown_keys (void)
{
  static const char *const kept[][2] = {
    { "author", "\"author\": \"é\\n\"" },
    { "tags", "\"tags\": [1.5, null, -8679921383154817045]" },
    { "rect.z", "\"z\": 1" },
    { "border.unit", "\"unit\": 2" },
    { "padding.auto", "\"auto\": 3" },
    { "fill. x", "\" x\": 4" },
    { "anchor.a", "\"a\": 5" },
    { "pins.p", "\"p\": 6" },
    { "hook", "\"hook\": {}" },
    { "pack.trim", "\"trim\": true" },
  };
  const char *path = write_quoted (
    "ui.nine.json",
    "{'ninefold': 1, 'author': 'é\\n', 'slices': [{'name': 'a', 'image': 'a.png', "
    "'tags': [1.5, null, -8679921383154817045], 'rect': {'x': 0, 'y': 0, 'w': 9, 'h': 9, 'z': 1}, "
    "'border': {'unit': 2}, 'padding': {'auto': 3}, 'fill': {' x': 4}, 'anchor': {'a': 5}, "
    "'pins': {'p': 6}}], 'exports': [{'target': 'c', 'path': '.', 'hook': {}, "
    "'pack': {'trim': true}}]}");
  const char *notes = get_notes (open_file (path));
  const char *saved = resave (path);

  for (gsize i = 0; i < G_N_ELEMENTS (kept); i++)
    {
      assert_contains (notes, format_text ("the key “%s” is unknown", kept[i][0]));
      assert_contains (saved, kept[i][1]);
    }
  g_assert_cmpstr (get_notes (open_file (path)), !=, "");
  g_assert_cmpstr (resave (path), ==, saved);
}

static void
test_bad_values (void)
{
  static const char *const cases[][2] = {
    { "'border': 1.5", "“border”: expected a whole number from 0 to 16384 but found 1.5" },
    { "'border': {'left': -1}", "“border”: “left”: expected" },
    { "'border': '4'", "“border”: expected" },
    { "'border': [1, 2, 3, 4]", "“border”: expected an object" },
    { "'border': 1, 'Border': 2", "“Border” is given twice" },
    { "'border': 33", "the sides of “border”" },
    { "'padding': -1", "“padding”: expected a whole number from 0" },
    { "'plain': true, 'border': 1", "a “plain” slice has no “border”" },
    { "'rect': {'x': 60, 'y': 0, 'w': 5, 'h': 5}", "“rect” (5×5 at 60, 0) reaches outside" },
    { "'rect': {'x': 0, 'y': 0, 'w': 0, 'h': 5}", "“rect” is empty" },
    { "'rect': {'x': 0, 'y': 0, 'w': 5}", "“rect”: “h” is missing" },
    { "'rect': {'x': 1e99, 'y': 0, 'w': 5, 'h': 5}", "“rect”: “x”: expected" },
    { "'scale': 0", "“scale”: expected a number above 0 and up to 64" },
    { "'scale': 65", "“scale”: expected a number above 0 and up to 64" },
    { "'frame': -1", "“frame”: expected" },
    { "'fill': 'repeat'", "“fill”: “repeat” is not one of: stretch, tile, round, mirror" },
    { "'fill': {'top': 1}", "“fill”: “top”: expected text" },
    { "'anchor': 'middle'", "“anchor”: “middle” is not" },
    { "'filter': true", "“filter”: expected text" },
    { "'undersize': ''", "“undersize”: expected text that is not empty" },
    { "'hide': ['centre']", "“hide”: “centre” is not" },
    { "'pins': [[1, 2]]", "“pins”: expected an object" },
    { "'pins': {'x': [1, 2]}", "“pins”: “x”: each pin must be a pair" },
    { "'pins': {'y': [[5, 6], [2, 3]]}", "“pins” must ascend" },
    { "'border': 4, 'pins': {'x': [[4, 6]]}", "“pins” must ascend" },
    { "'scale': 1}, {'name': 'panel', 'image': 'b.png'", "an earlier slice has the same “name”" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_failed (test_cli ("render", write_panel (cases[i][0]), "-o", "out.png"), 1,
                   format_text ("ui.nine.json: slice “panel”: %s", cases[i][1]));
}

static void
test_bad_documents (void)
{
  static const char *const cases[][2] = {
    { "", "the file is empty" },
    { "[]", "expected an object" },
    { "{'slices': []}", "“ninefold” is missing" },
    { "{'ninefold': 1}", "“slices” is missing" },
    { "{'ninefold': 2, 'slices': 'anything'}", "format 2, which needs a newer Ninefold" },
    { "{'ninefold': 1, 'slices': {}}", "“slices”: expected a list" },
    { "{'ninefold': 1, 'slices': [{'image': 'a'}]}", "slice number 1: “name” is missing" },
    { "{'ninefold': 1, 'slices': [{'name': 'a'}]}", "slice “a”: “image” is missing" },
    { "{'ninefold': 1, 'slices': [{'name': 'a\\u0000'}]}", "U+0000" },
    { "{'ninefold': 1, 'slices': [], 'exports': [{'target': 'c'}]}", "export number 1: “path”" },
    { "{'ninefold': 1, 'slices': [], 'auto_export': 1}", "“auto_export”: expected true or false" },
    { "{'ninefold': 1,\r\n 'slices': []} x", "line 2, column 16" },
    { "\xef\xbb\xbf{'\xe9': 1}", "line 1, column 3: the text is not UTF-8" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_contains (open_fails (write_quoted ("ui.nine.json", cases[i][0])), cases[i][1]);
}

static void
test_json_export_reopens (void)
{
  g_autoptr (NfProject) project = sample_project ("ui", 200);
  const NfProject *reopened;

  nf_export_free (sample_export (project, "json", "one"));
  reopened = open_file (test_path ("one/ui.json"));
  g_assert_cmpstr (get_notes (reopened), ==, "");
  g_assert_null (reopened->path);
  nf_export_free (sample_export (reopened, "json", "two"));
  test_succeeds (test_run ("diff", "-r", "one", "two"));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/document/defaults", test_defaults);
  g_test_add_func ("/document/format-1", test_format_1);
  g_test_add_func ("/document/new-keys", test_new_keys);
  g_test_add_func ("/document/partial-objects", test_partial_objects);
  g_test_add_func ("/document/spellings", test_spellings);
  g_test_add_func ("/document/lone-backslash", test_lone_backslash);
  g_test_add_func ("/document/unknown-keys", test_unknown_keys);
  g_test_add_func ("/document/bad-values", test_bad_values);
  g_test_add_func ("/document/bad-documents", test_bad_documents);
  g_test_add_func ("/document/json-export-reopens", test_json_export_reopens);
  return g_test_run ();
}
