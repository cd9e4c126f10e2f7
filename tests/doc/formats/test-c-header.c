/* The exported header in a game of two source files, which draws every slice. */

#include "doc/export/export.h"
#include "doc/formats/samples.h"
#include "doc/widgets/kit.h"

#define WIDTH 97
#define HEIGHT 71

static const char drawing[] =
  "#include <stdio.h>\n"
  "#include \"ui.h\"\n"
  "#include \"ui.h\"\n"
  "#include \"icons.h\"\n"
  "void draw_all (FILE *out);\n"
  "void draw_all (FILE *out) {\n"
  "  static unsigned char pixels[97 * 71 * 4];\n"
  "  const NfBitmap screen = { pixels, 97, 71, 0 };\n"
  "  const NfRect target = { 0, 0, 97, 71 };\n"
  "  const NfDrawOptions options = { 0, NF_COPY, { 0, 0, 0, 0 }, false };\n"
  "  for (int i = 0; i < UI_SLICE_COUNT; i++) {\n"
  "    ui_draw (&screen, target, (UiSliceId) i, &options);\n"
  "    fwrite (pixels, sizeof pixels, 1, out);\n"
  "  }\n"
  "}\n";

static const char program[] =
  "#include <stdio.h>\n"
  "#define NINEFOLD_IMPLEMENTATION\n"
  "#include \"ui.h\"\n"
  "#include \"icons.h\"\n"
  "void draw_all (FILE *out);\n"
  "int main (void) {\n"
  "  FILE *out = fopen (\"drawn\", \"wb\");\n"
  "  const IconsImageInfo *image = icons_image ((IconsSliceId) 0);\n"
  "  draw_all (out);\n"
  "  printf (\"%s %d %d %d\\n\", image->path, image->width, image->height, !image->pixels);\n"
  "  for (int i = 0; i < UI_SLICE_COUNT; i++)\n"
  "    puts (ui_slice_info[i].name);\n"
  "  return fclose (out);\n"
  "}\n";

typedef struct
{
  const char *name, *program, *language, *standard;
} Compiler;

#define compile(compiler, ...)                                                                    \
  test_succeeds (test_run ((compiler)->program, "-x", (compiler)->language, (compiler)->standard, \
                           "-pedantic", "-Wall", "-Wextra", "-Wconversion", "-Wshadow",           \
                           "-Wcast-qual", "-Werror", __VA_ARGS__))

static void
export_embedded (const NfProject *project)
{
  g_autoptr (NfExportPreset) preset = nf_export_preset_new ("c", test_path ("."));
  g_autoptr (NfExport) export = NULL;

  preset->embed = TRUE;
  export = nf_export_new (project, preset, NULL);
  g_assert_true (nf_file_set_commit (export->output, NULL, NULL));
}

static void
assert_drawn (const NfProject *project)
{
  const gsize size = sizeof (NfColor) * WIDTH * HEIGHT;
  g_autoptr (GMappedFile) drawn = g_mapped_file_new (test_path ("drawn"), FALSE, NULL);

  g_assert_cmpuint (g_mapped_file_get_length (drawn), ==, size * project->state->slices->len);
  for (guint i = 0; i < project->state->slices->len; i++)
    {
      NfSlice slice;
      g_autoptr (NfImage) art =
        nf_project_resolve (project, project->state->slices->pdata[i], &slice, NULL);
      g_autoptr (NfImage) expected =
        nf_image_render (art, &slice, (NfSize){ WIDTH, HEIGHT }, (NfDrawOptions){ 0 }, NULL);

      g_assert_cmpmem (g_mapped_file_get_contents (drawn) + i * size, size, expected->pixels, size);
    }
}

static void
test_game (gconstpointer data)
{
  const Compiler *compiler = data;
  g_autoptr (NfProject) ui = sample_project ("ui", 100);
  g_autoptr (NfProject) icons = sample_project ("icons", 1);
  g_autoptr (NfExport) plain = sample_export (icons, "c", "plain");
  const NfExportImage *image = nf_export_image (plain, 0);
  g_autoptr (GString) expected = g_string_new (NULL);

  export_embedded (ui);
  compile (compiler, "-Iplain", test_write ("main.c", program), test_write ("drawing.c", drawing));

  g_string_printf (expected, "%s %d %d 1\n", image->file, image->image->width,
                   image->image->height);
  for (guint i = 0; i < ui->state->slices->len; i++)
    g_string_append_printf (expected, "%s\n",
                            ((const NfSliceEntry *) ui->state->slices->pdata[i])->name);
  g_assert_cmpstr (test_succeeds (test_run ("./a.out")), ==, expected->str);
  assert_drawn (ui);
}

/* What fixtures/widgets.c.in writes for one widget in one state. */
static void
append_widget (GByteArray *bytes, const NfWidgetArt *art, NfWidgetState state)
{
  NfColor pixels[WIDTH * HEIGHT] = { 0 };
  const NfWidgetLayout layout =
    draw_widget_art (art, &(NfBitmap){ pixels, WIDTH, HEIGHT }, (NfRect){ 4, 5, 88, 60 }, 0, state);

  g_byte_array_append (bytes, (const guint8 *) pixels, sizeof pixels);
  g_byte_array_append (bytes, (const guint8 *) &layout.content, sizeof layout.content);
  g_byte_array_append (bytes, (const guint8 *) &layout.text, sizeof layout.text);
}

static void
assert_widgets_drawn (const char *way, const GByteArray *expected)
{
  g_autoptr (GMappedFile) drawn = g_mapped_file_new (test_path (way), FALSE, NULL);

  g_test_message ("%s", way);
  g_assert_cmpmem (g_mapped_file_get_contents (drawn), g_mapped_file_get_length (drawn),
                   expected->data, expected->len);
}

static NfProject *
new_kit (void)
{
  NfProject *ui = sample_project ("ui", 60);

  for (guint i = 0; i < ui->state->slices->len; i++)
    ((NfSliceEntry *) ui->state->slices->pdata[i])->settings.filter = NF_NEAREST;
  sample_add_widgets (ui, 48);
  nf_project_load_images (ui);
  return ui;
}

static void
test_widgets (gconstpointer data)
{
  const Compiler *compiler = data;
  g_autoptr (NfProject) ui = new_kit ();
  g_autoptr (GPtrArray) arts = nf_project_resolve_widgets (ui);
  g_autoptr (GByteArray) expected = g_byte_array_new ();
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < arts->len; i++)
    {
      g_string_append_printf (names, "%s\n", ((NfWidgetArt *) arts->pdata[i])->entry->name);
      for (guint bits = i % 3; bits < 32; bits += 3)
        append_widget (expected, arts->pdata[i], sample_state (bits));
    }
  export_embedded (ui);
  compile (compiler, "-I.", test_source_path ("tests/doc/fixtures/widgets.c.in"));
  g_assert_cmpstr (test_succeeds (test_run ("./a.out")), ==, names->str);
  assert_widgets_drawn ("embedded", expected);
  assert_widgets_drawn ("loaded", expected);
  assert_widgets_drawn ("quads", expected);
}

static void
test_font (void)
{
  static const char text[] =
    "#include <stdio.h>\n"
    "#include \"sample.h\"\n"
    "int main (void) { printf (\"%s %d\", SAMPLE_FONT_PATH, SAMPLE_FONT_SIZE); }\n";
  const char *kit = test_source_path ("data/sample/sample.nine.json");

  test_write ("main.c", text);
  test_succeeds (test_cli ("export", kit, "--to", "c", "--strict", "--scale", "2", "-o", "."));
  test_succeeds (test_run ("cc", "-std=c99", "-pedantic", "-Wall", "-Werror", "main.c"));
  g_assert_cmpstr (test_succeeds (test_run ("./a.out")), ==, "sample.ttf 24");
  test_succeeds (test_run ("cmp", "sample.ttf", test_source_path ("data/sample/sample.ttf")));

  test_write ("own.c", "#define SAMPLE_NO_WIDGETS\n#include \"sample.h\"\nint sample_widget;\n");
  test_succeeds (test_run ("cc", "-c", "own.c"));
}

int
main (int argc, char **argv)
{
  static const Compiler compilers[] = {
    { "/c-header/c99", "cc", "c", "-std=c99" },
    { "/c-header/c++11", "c++", "c++", "-std=c++11" },
  };

  test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (compilers); i++)
    {
      g_autofree char *widgets = g_strconcat (compilers[i].name, "-widgets", NULL);

      g_test_add_data_func (compilers[i].name, &compilers[i], test_game);
      g_test_add_data_func (widgets, &compilers[i], test_widgets);
    }
  g_test_add_func ("/c-header/font", test_font);
  return g_test_run ();
}
