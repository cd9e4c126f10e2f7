/* Widgets and the font in a document, and through the commands. */

#include "doc/project-io/game.h"
#include "doc/widgets/kit.h"

#define BUTTON "{'name': 'ok', 'kind': 'button', 'parts': {'normal': 'a', 'hover': 'b'}"

/* Three slices, of which “c” has its content further right, then `keys`. */
static const char *
write_skin (const char *keys)
{
  write_box ("a.png", 24, 24, 2, 0xf0e0c0);
  write_box ("b.png", 24, 24, 2, 0x202060);
  return write_quoted (
    "ui.nine.json",
    format_text ("{'ninefold': 1, 'slices': [{'name': 'a', 'image': 'a.png', 'border': 3},"
                 "{'name': 'b', 'image': 'b.png', 'border': 3},"
                 "{'name': 'c', 'image': 'b.png', 'border': 3, 'padding': {'left': 9}}], %s}",
                 keys));
}

static void
write_font (void)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static ("OTTO\0\0\0\0\0\0\0\0", 12);

  test_write_bytes ("fonts/pixel.otf", bytes);
}

static void
test_saves (void)
{
  const char *text = resave (write_skin (
    "'widgets': [{'name': 'ok', 'KIND': 'Button', 'text': {'Hover': '#FF000080'}, 'parts': {'NORMAL': 'a', 'hover': 'b', 'focus': null}, 'sound': 'click'},"
    "{'name': 'hp', 'kind': 'bar', 'vertical': true, 'text': 'fff1e8', 'parts': {'track': 'a', 'fill': 'b'}}],"
    "'font': {'file': 'fonts\\\\pixel.otf', 'size': 8.0, 'weight': 1}"));

  assert_contains (text, "\"text\": { \"hover\": \"ff000080\" }");
  assert_contains (text, "\"parts\": { \"normal\": \"a\", \"hover\": \"b\" }");
  assert_contains (text, "\"text\": \"fff1e8\"");
  assert_contains (text, "\"sound\": \"click\"");
  assert_contains (text, "\"file\": \"fonts/pixel.otf\"");
  assert_contains (text, "\"weight\": 1");
  g_assert_cmpstr (resave (test_write ("ui.nine.json", text)), ==, text);
  g_assert_cmpstr (describe_widgets (open_file (test_path ("ui.nine.json"))->state), ==,
                   "button ok: normal=a hover=b; bar| hp: track=a fill=b");
}

static void
test_refuses (void)
{
  static const char *const cases[][2] = {
    { "{'name': 'ok', 'kind': 'dial', 'parts': {}}", "dial" },
    { "{'name': 'ok', 'kind': 'bar', 'parts': {'hover': 'a'}}", "track, fill" },
    { "{'name': 'ok', 'kind': 'panel', 'parts': {'normal': 'gone'}}", "gone" },
    { "{'name': 'ok', 'kind': 'panel', 'parts': {'normal': 'a', 'Normal': 'b'}}", "twice" },
    { "{'name': 'ok', 'kind': 'panel'}", "parts" },
    { BUTTON ", 'text': 'red'}", "colour" },
    { BUTTON ", 'text': {'knob': 'ffffff'}}", "knob" },
    { BUTTON "}, " BUTTON "}", "same" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const char *message = open_fails (write_skin (format_text ("'widgets': [%s]", cases[i][0])));

      assert_contains (message, "widget “ok”");
      assert_contains (message, cases[i][1]);
    }
  assert_contains (open_fails (write_skin ("'font': {'file': 'a.ttf', 'size': 0}")), "size");
}

static void
test_json_export (void)
{
  const char *text;

  write_font ();
  write_skin ("'widgets': [" BUTTON "}], 'font': {'file': 'fonts/pixel.otf', 'size': 8}");
  test_succeeds (test_cli ("export", "ui.nine.json", "--to", "json", "--scale", "2", "-o", "out"));
  text = test_read (test_path ("out/ui.json"));
  assert_contains (
    text,
    "{ \"normal\": \"a\", \"hover\": \"b\", \"pressed\": \"a\", \"disabled\": \"a\", \"focus\": null }");
  assert_contains (text,
                   "{ \"normal\": \"000000\", \"hover\": \"ffffff\", \"pressed\": \"000000\"");
  g_assert_cmpint (open_file (test_path ("out/ui.json"))->state->font.size, ==, 16);
  shell (
    "cmp out/pixel.otf fonts/pixel.otf && /usr/bin/jsonschema -i out/ui.json -i ui.nine.json '%s'",
    test_source_path ("docs/document.schema.json"));
}

/* White would suit the track alone, and vanish on the fill. */
static void
test_bar_text (void)
{
  write_skin ("'widgets': [{'name': 'hp', 'kind': 'bar', 'parts': {'track': 'b', 'fill': 'a'}}]");
  write_box ("a.png", 24, 24, 2, 0xffffff);
  write_box ("b.png", 24, 24, 2, 0x0068b0);
  test_succeeds (export_to ("ui.nine.json", "json", "out"));
  assert_contains (test_read (test_path ("out/ui.json")), "\"track\": \"000000\"");
  write_box ("a.png", 24, 24, 2, 0xc02020);
  write_box ("b.png", 24, 24, 2, 0x202020);
  test_succeeds (export_to ("ui.nine.json", "json", "out"));
  assert_contains (test_read (test_path ("out/ui.json")), "\"track\": \"ffffff\"");
}

static void
test_packs (void)
{
  const NfState *state;

  write_font ();
  write_skin ("'widgets': [" BUTTON "}], 'font': {'file': 'fonts/pixel.otf', 'size': 8}");
  test_succeeds (test_cli ("pack", "ui.nine.json", "-o", "out/atlas.nine.json"));
  state = open_file (test_path ("out/atlas.nine.json"))->state;
  g_assert_cmpstr (describe_widgets (state), ==, "button ok: normal=a hover=b");
  g_assert_cmpstr (state->font.path, ==, test_path ("fonts/pixel.otf"));
}

static void
test_checks (void)
{
  write_skin ("'widgets': [" BUTTON "}]");
  test_succeeds (test_cli ("check", "ui.nine.json"));
  write_skin (
    "'widgets': [{'name': 'ok', 'kind': 'button', 'parts': {'normal': 'a', 'pressed': 'c'}}]");
  assert_failed (test_cli ("check", "ui.nine.json"), 1,
                 "widget “ok”: slice “c”: The content would jump");
  write_skin ("'widgets': [{'name': 'hp', 'kind': 'bar', 'parts': {'track': 'a'}}]");
  assert_failed (test_cli ("check", "ui.nine.json"), 1, "widget “hp”: the required part “fill”");
  assert_failed (export_to ("ui.nine.json", "json", "out"), 1,
                 "widget “hp”: the required part “fill”");
  test_succeeds (export_to ("ui.nine.json", "qt", "out"));
  write_skin ("'widgets': [" BUTTON "}], 'font': {'file': 'a.png', 'size': 8}");
  assert_failed (test_cli ("check", "ui.nine.json"), 1, "a.png: this is not a TrueType");
  assert_failed (export_to ("ui.nine.json", "json", "out"), 1, "a.png: this is not a TrueType");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/widget-keys/saves", test_saves);
  g_test_add_func ("/widget-keys/refuses", test_refuses);
  g_test_add_func ("/widget-keys/json-export", test_json_export);
  g_test_add_func ("/widget-keys/bar-text", test_bar_text);
  g_test_add_func ("/widget-keys/packs", test_packs);
  g_test_add_func ("/widget-keys/checks", test_checks);
  return g_test_run ();
}
