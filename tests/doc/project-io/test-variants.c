/* Every text format, as other editors and systems save it. */

#include "doc/documents.h"
#include "doc/formats/ninefold/schema.h"
#include "doc/formats/samples.h"

typedef struct
{
  const char *target; /* that writes the clean file, or NULL where `text` is it */
  const char *file;
  const char *text;
} Sample;

static const Sample samples[] = {
  { "json", "ui.json" },
  { "texturepacker", "ui.atlas.json" },
  { "rgame", "ui.rgame.json" },
  { "libgdx", "ui.atlas" },
  { "unity", "sheet.png.meta" },
  { "godot3", "panel.tres" },
  { "godot4", "panel.tres" },
  { NULL, "ui.xml",
    "<TextureAtlas imagePath=\"sheet.png\">\n"
    "  <SubTexture name=\"panel\" x=\"8\" y=\"4\" width=\"26\" height=\"28\"/>\n"
    "</TextureAtlas>\n" },
};

/* Each is a name, a pattern and its replacement. */
static const char *const changes[][3] = {
  { "a byte-order mark", "\\A", "\xef\xbb\xbf" },
  { "CRLF", "\n", "\r\n" },
  { "trailing spaces", "\n", " \t\n" },
  { "no last newline", "\n\\z", "" },
  { "blank lines around", "\\A|\\z", "\n\n" },
  { "blank lines within", "\n", "\n\n" },
  { "7.0", "\\b(8|26|28)\\b(?!\\.)", "\\1.0" },
  { "capitals", "\\b(border|split|bounds|xy|size|rect|frame|width|region_rect)\\b", "\\U\\1" },
};

static const char *
describe (const char *path)
{
  const NfProject *project = open_file (path);
  g_autoptr (GString) text = nf_schema_write (project, test_path ("."));

  return format_text ("%s%s", get_notes (project), text->str);
}

static const char *
write_sample (const Sample *sample)
{
  write_panel (SAMPLE_PANEL);
  if (sample->target == NULL)
    return test_write (sample->file, sample->text);
  test_succeeds (test_cli ("export", "ui.nine.json", "--to", sample->target, "-o", "."));
  return test_path (sample->file);
}

static void
test_changes (gconstpointer data)
{
  const Sample *sample = data;
  const char *clean = test_read (write_sample (sample));
  const char *expected = describe (test_path (sample->file));

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autoptr (GRegex) pattern = g_regex_new (changes[i][1], 0, 0, NULL);
      g_autofree char *text = g_regex_replace (pattern, clean, -1, 0, changes[i][2], 0, NULL);

      g_test_message ("%s", changes[i][0]);
      g_assert_cmpstr (describe (test_write (sample->file, text)), ==, expected);
    }
}

static void
test_decimal_comma (void)
{
  const char *work =
    "cd $1; for target in json css unity godot4 texturepacker love qt defold bevy; do"
    "  ninefold-cli export ../ui.nine.json --to $target -o $target; done;"
    "ninefold-cli import json/ui.json unity/*.meta godot4/*.tres -o all.nine.json;"
    "ninefold-cli render ../ui.nine.json --scale 1.5 -o scaled.png";

  write_panel (SAMPLE_PANEL ", 'scale': 3.0, 'weight': 0.25");
  test_succeeds (run_shell ("mkdir locales plain comma; localedef -i de_DE -f UTF-8 locales/de"));
  g_assert_cmpstr (test_succeeds (run_shell ("LOCPATH=locales LC_ALL=de locale decimal_point")), ==,
                   ",\n");
  test_succeeds (run_shell (format_text ("set plain; %s", work)));
  test_succeeds (
    run_shell (format_text ("export LOCPATH=$PWD/locales LC_ALL=de; set comma; %s", work)));
  test_succeeds (test_run ("diff", "-r", "plain", "comma"));
}

/* An engine or a packer does not know that the file has a frame. */
static void
test_texture_named_as_nine_patch (void)
{
  static const Sample users[] = {
    { NULL, "a.atlas", "a.9.png\nsize: 64, 48\na\nbounds: 8, 4, 26, 28\n" },
    { NULL, "a.9.png.meta",
      "TextureImporter:\n  spriteMode: 2\n  spriteSheet:\n    sprites:\n    - name: a\n"
      "      rect: {x: 8, y: 16, width: 26, height: 28}\n" },
    { NULL, "a.tres",
      "[gd_resource type=\"StyleBoxTexture\" format=3]\n"
      "[ext_resource path=\"a.9.png\" id=\"1\"]\n[resource]\ntexture = ExtResource(\"1\")\n"
      "region_rect = Rect2(8, 4, 26, 28)\n"
      "expand_margin_top = 0.0\nmodulate_color = Color( 1, 1, 1.0, 1 )\n" },
  };
  g_autoptr (NfImage) expected =
    nf_image_extract (write_sheet ("a.9.png"), (NfRect){ 8, 4, 26, 28 }, 1, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (users); i++)
    {
      const NfProject *project = open_file (test_write (users[i].file, users[i].text));

      g_assert_cmpstr (get_notes (project), ==, "");
      project = open_file (save_as (project, "a.nine.json")->path);
      g_assert_true (nf_image_equal (get_pixels (project, "a"), expected));
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_autofree char *path =
        g_strconcat ("/variants/", samples[i].target ? samples[i].target : "xml", NULL);

      g_test_add_data_func (path, &samples[i], test_changes);
    }
  g_test_add_func ("/variants/decimal-comma", test_decimal_comma);
  g_test_add_func ("/variants/texture-named-as-nine-patch", test_texture_named_as_nine_patch);
  return g_test_run ();
}
