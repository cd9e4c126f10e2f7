/* libGDX skins: ours, and those that people and Skin Composer write. */

#include "doc/base/text.h"
#include "doc/formats/opening.h"
#include "doc/formats/samples.h"
#include "doc/formats/theme-kit.h"

#define UI "com.badlogic.gdx.scenes.scene2d.ui."

static const char loose_skin[] =
  "// A skin.\n"
  "{\n"
  "com.badlogic.gdx.graphics.Color: {\n"
  "  cream: { r: 1, g: 1.0, b: 0.5 }, sea: { hex: #0044ff80 }\n"
  "  ink: cream /* an alias */\n"
  "}\n" UI
  "Skin$TintedDrawable: { dim: { name: e, color: { r: 0.5, g: 0.5, b: 0.5, a: 1 } }, },\n" UI
  "Button$ButtonStyle: {\n"
  "  base: {\n    up: a\n    down:\n      b\n  }\n"
  "}\n"
  "\"" UI "TextButton$TextButtonStyle\": {\n"
  "  big one: { parent: base, over: \"c\", fontColor: ink, downFontColor: sea }\n"
  "  default: { parent: big one, over: null, up: d_2 } // the usual\n"
  "  link: { fontColor: ink }\n"
  "}\n"
  "SliderStyle: { default-vertical: { background: a, knob: dim } }\n"
  "ScrollPaneStyle: { default: { vScroll: a, vScrollKnob: b } }\n"
  "com.ray3k.tenpatch.TenPatchDrawable: { ten: { region: c, horizontalStretchAreas: [ 1, 2 ] } }\n"
  "WindowStyle: { base: { background: ten } }\n"
  "}\n";

static const char loose_widgets[] = "button button: normal=d_2/ffff80 pressed=b/0044ff80\n"
                                    "slider-vertical slider upright: track=a knob=e\n"
                                    "scrollbar-vertical scrollbar upright: track=a knob=b\n"
                                    "big one button: normal=a/ffff80 hover=c pressed=b/0044ff80\n"
                                    "base panel: normal=c\n"
                                    "base-button button: normal=a pressed=b\n";

static void
write_atlas (const char *name)
{
  write_sheet ("ui/sheet.png");
  test_write (name, "sheet.png\nsize: 64, 48\n"
                    "a\nbounds: 0, 0, 9, 9\nsplit: 2, 2, 2, 2\n"
                    "b\nbounds: 10, 0, 9, 9\nsplit: 2, 2, 2, 2\n"
                    "c\nbounds: 20, 0, 9, 9\nsplit: 2, 2, 2, 2\n"
                    "d\nbounds: 30, 0, 9, 9\nsplit: 2, 2, 2, 2\nindex: 2\n"
                    "e\nbounds: 40, 0, 9, 9\n");
}

static const char *
describe_widget (const NfProject *project, const NfWidgetEntry *widget, NfPartSet parts)
{
  g_autoptr (GHashTable) indices = nf_slices_index (project->state->slices);
  g_autoptr (GString) text = g_string_new (NULL);

  NF_FOR_PARTS (part, parts & (nf_widget_entry_get_parts (widget) | widget->has_text))
    {
      const int index = nf_slices_look_up (indices, widget->parts[part]);

      g_string_append_printf (
        text, " %s=%s", nf_widget_part_keywords[part],
        index < 0 ? "" : ((const NfSliceEntry *) project->state->slices->pdata[index])->name);
      if (widget->has_text & 1U << part)
        g_string_append_printf (text, "/%s", nf_spell_color (widget->text[part]).text);
    }
  return format_text ("%s %s%s:%s\n", widget->name, nf_widget_kind_keywords[widget->kind],
                      widget->vertical ? " upright" : "", text->str);
}

static const char *
describe (const NfProject *project)
{
  const char *text = "";

  for (guint i = 0; i < project->state->widgets->len; i++)
    text =
      format_text ("%s%s", text, describe_widget (project, project->state->widgets->pdata[i], ~0U));
  return text;
}

/* But for the states of a scrollbar, which libGDX lacks. */
static void
assert_same_widgets (const NfProject *ours, const NfProject *read)
{
  const GPtrArray *widgets = ours->state->widgets;

  for (guint i = 0; i < widgets->len; i++)
    {
      const NfWidgetEntry *widget = widgets->pdata[i];

      assert_contains (
        describe (read),
        describe_widget (ours, widget,
                         widget->kind == NF_WIDGET_SCROLLBAR ? ~NF_STATE_PARTS : ~0U));
    }
}

static void
test_loose_syntax (void)
{
  const char *const ways[] = { "ui/pack.json", "ui/pack.atlas", "ui" };

  write_atlas ("ui/pack.atlas");
  test_write ("ui/pack.json", loose_skin);
  for (gsize i = 0; i < G_N_ELEMENTS (ways); i++)
    {
      const NfProject *project = open_file (test_path (ways[i]));

      g_assert_cmpstr (describe (project), ==, loose_widgets);
      g_assert_cmpuint (project->state->slices->len, ==, 5);
      assert_contains (get_notes (project), "tints were left out: “slider-vertical”");
      assert_contains (get_notes (project), "a widget needs were left out: “link”");
    }
}

static void
test_skin_and_atlas_together (void)
{
  write_atlas ("ui/pack.atlas");
  test_write ("ui/uiskin.json", loose_skin);
  test_succeeds (test_cli ("import", "ui/uiskin.json", "ui/pack.atlas", "-o", "both.nine.json"));
  g_assert_cmpstr (describe (open_file (test_path ("both.nine.json"))), ==, loose_widgets);
}

static void
test_damage (void)
{
  assert_refused ("ui/pack.json", loose_skin, "there is no “pack.atlas”");
  write_atlas ("ui/pack.atlas");
  open_every_prefix (test_path ("ui/pack.json"));
  assert_refused ("ui/pack.json", "{ ButtonStyle: {\n default { up: a } } }", "line 2");
  g_assert_cmpuint (open_file (test_path ("ui/pack.atlas"))->state->slices->len, ==, 5);
  assert_contains (get_notes (open_file (test_path ("ui/pack.atlas"))), "a colon is missing");
  assert_refused ("ui/other.json", "{ frames: {} }", "not valid JSON");
}

static void
test_circles (void)
{
  write_atlas ("ui/pack.atlas");
  test_write ("ui/pack.json",
              "{ TintedDrawable: { a: { name: a }, x: { name: y }, y: { name: x } }\n"
              "ButtonStyle: { p: { parent: p, up: a, down: x } } }");
  g_assert_cmpstr (describe (open_file (test_path ("ui/pack.json"))), ==, "p button: normal=a\n");
}

static void
test_round_trip (void)
{
  const NfProject *kit = theme_kit_write ();
  const TestRun run = test_cli ("export", "kit.nine.json", "--to", "libgdx", "-o", "out");
  const NfProject *read = open_file (test_path ("out/kit.skin.json"));
  const char *skin = test_read (test_path ("out/kit.skin.json"));
  g_autoptr (cJSON) root = nf_json_parse (skin, NULL);
  const cJSON *button = nf_json_get (nf_json_get (root, "TextButtonStyle"), "default");

  assert_contains (run.err, "no place for the font");
  assert_contains (run.err, "no place for the “pressed” of “scroll”");
  assert_same_widgets (kit, read);
  g_assert_cmpuint (read->state->widgets->len, ==, kit->state->widgets->len);
  g_assert_cmpstr (nf_widgets_find_kind (read->state->widgets, NF_WIDGET_BUTTON)->name, ==,
                   "button");
  g_assert_cmpstr (describe (open_file (test_path ("out"))), ==, describe (read));
  g_assert_cmpstr (nf_json_get (button, "down")->valuestring, ==, "button-down");
  g_assert_cmpstr (nf_json_get (button, "focused")->valuestring, ==, "ring+button");
  g_assert_nonnull (nf_json_get (nf_json_get (root, "SliderStyle"), "default-vertical"));
}

static void
test_odd_names (void)
{
  g_autoptr (NfProject) project = theme_kit_new_odd ();
  const GPtrArray *widgets;

  nf_export_free (sample_export (project, "libgdx", "out"));
  widgets = open_file (test_path ("out/odd.skin.json"))->state->widgets;
  for (const char *const *name = sample_odd_names; *name != NULL; name++)
    g_assert_cmpint (nf_widgets_find_name (widgets, *name), >=, 0);
}

static void
test_back_into_atlas (void)
{
  g_autoptr (NfExport) export = NULL;
  const NfProject *project;
  const char *atlas;

  write_atlas ("ui/pack.atlas");
  atlas = test_read (test_path ("ui/pack.atlas"));
  test_write ("ui/pack.json", loose_skin);
  test_succeeds (test_cli ("import", "ui/pack.json", "-o", "game.nine.json"));
  test_succeeds (test_cli ("export", "game.nine.json", "--to", "libgdx", "-o", "ui", "--strict"));
  g_assert_false (g_file_test (test_path ("ui/game.skin.json"), G_FILE_TEST_EXISTS));

  /* The user makes the widgets their own, and renames a slice. */
  project = open_file (test_path ("game.nine.json"));
  for (guint i = 0; i < project->state->widgets->len; i++)
    nf_widgets_unshare (project->state->widgets, i)->inferred = FALSE;
  nf_slice_entry_set_name (
    nf_slices_unshare (project->state->slices, nf_slices_find_name (project->state->slices, "d_2")),
    "mine");
  export = sample_export (project, "libgdx", "ui");
  assert_contains (export->usage, "new TextureAtlas(\"pack.atlas\")");
  g_assert_cmpstr (test_read (test_path ("ui/pack.atlas")), ==, atlas);
  g_assert_false (g_file_test (test_path ("ui/game.atlas"), G_FILE_TEST_EXISTS));
  assert_same_widgets (open_file (test_path ("ui/pack.json")),
                       open_file (test_path ("ui/game.skin.json")));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/skin/loose-syntax", test_loose_syntax);
  g_test_add_func ("/skin/skin-and-atlas-together", test_skin_and_atlas_together);
  g_test_add_func ("/skin/damage", test_damage);
  g_test_add_func ("/skin/circles", test_circles);
  g_test_add_func ("/skin/round-trip", test_round_trip);
  g_test_add_func ("/skin/odd-names", test_odd_names);
  g_test_add_func ("/skin/back-into-atlas", test_back_into_atlas);
  return g_test_run ();
}
