/* The order and origin of the numbers, in the targets that no engine checks for us. */

#include "doc/export/export.h"
#include "doc/formats/opening.h"
#include "doc/formats/samples.h"
#include "doc/model/properties.h"

#define PANEL "{ 'name': 'panel', 'image': 'sheet.png', " SAMPLE_PANEL ", " SAMPLE_PADDING

static void
export_to (const char *target, const char *folder)
{
  test_succeeds (test_cli ("export", "ui.nine.json", "--to", target, "-o", folder));
}

static void
test_numbers (void)
{
  static const struct
  {
    const char *target, *file, *part;
  } cases[] = {
    { "godot4", "panel.tres",
      "format=3]\n\n[ext_resource type=\"Texture2D\" path=\"sheet.png\" id=\"1\"]\n\n"
      "[sub_resource type=\"CanvasTexture\" id=\"filtered\"]\n"
      "diffuse_texture = ExtResource(\"1\")\ntexture_filter = 1\n\n[resource]\n" },
    { "godot4", "panel.tres", "load_steps=3 " },
    { "godot4", "panel.tres",
      "texture = SubResource(\"filtered\")\nregion_rect = Rect2(8, 4, 26, 28)\ntexture_margin_left = 7.0\ntexture_margin_top = 5.0\n" },
    { "godot4", "panel.tres", "content_margin_right = 10.0\ncontent_margin_bottom = 7.0\n" },
    { "unity", "sheet.png.meta", "x: 8\n        y: 16\n        width: 26\n        height: 28\n" },
    { "unity", "sheet.png.meta", "      border: {x: 7, y: 4, z: 6, w: 5}\n" },
    { "libgdx", "ui.atlas",
      "panel\n  rotate: false\n  xy: 8, 4\n  size: 26, 28\n  split: 7, 6, 5, 4\n  pad: 9, 10, 8, 7\n  orig: 26, 28\n" },
    { "css", "ui.css", "padding: 8px 10px 7px 9px;" },
    { "css", "ui.css", "background: none;" },
    { "rgame", "ui.rgame.json",
      "\"border\": { \"left\": 7, \"top\": 5, \"right\": 6, \"bottom\": 4 }" },
    { "raylib", "ui.raylib.h",
      "ui_patch_panel = {\n  { 8, 4, 26, 28 }, 7, 5, 6, 4, NPATCH_NINE_PATCH" },
    { "bevy", "ui.rs", "Rect::new(8.0, 4.0, 34.0, 32.0)" },
    { "bevy", "ui.rs", "BorderRect::from([7.0, 6.0, 5.0, 4.0])" },
    { "bevy", "ui.rs", "visual_box: VisualBox::BorderBox," },
    { "defold", "ui.gui", "\nadjust_reference: ADJUST_REFERENCE_PARENT\n" },
    { "defold", "ui.gui", "slice9 {\n    x: 7.0\n    y: 5.0\n    z: 6.0\n    w: 4.0\n" },
    { "defold", "ui.gui", "texture: \"ui/sheet-panel\"" },
    { "minimicro", "ui.ms",
      "panel = gui.Image9Slice.make(_image0.getImage(8, 16, 26, 28), 7, 4, 6, 5)" },
  };

  sample_write_document (PANEL " }");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      export_to (cases[i].target, cases[i].target);
      assert_contains (
        test_read (test_path (format_text ("%s/%s", cases[i].target, cases[i].file))),
        cases[i].part);
    }
}

static void
test_project_paths (void)
{
  sample_write_document (PANEL " }");
  test_write ("game/game.project", "");
  export_to ("defold", "game/assets/ui");
  assert_contains (test_read (test_path ("game/assets/ui/ui.atlas")),
                   "\"/assets/ui/sheet-panel.png\"");
  assert_contains (test_read (test_path ("game/assets/ui/ui.gui")), "\"/assets/ui/ui.atlas\"");
  export_to ("bevy", "game/assets/ui");
  assert_contains (test_read (test_path ("game/assets/ui/ui.rs")), "assets.load(\"ui/sheet.png\")");
}

static void
test_libgdx_usage (void)
{
  g_autoptr (NfProject) project = sample_project ("ui", 1);
  g_autoptr (NfExport) export = sample_export (project, "libgdx", "game/assets/skin");

  assert_contains (export->usage, "TextureAtlas(\"skin/ui.atlas\")");
}

static void
test_filter_notes (void)
{
  sample_write_document (PANEL " }");
  assert_contains (test_cli ("export", "ui.nine.json", "--to", "bevy", "-o", "a").err,
                   "choose nearest");
  g_assert_null (
    strstr (test_cli ("export", "ui.nine.json", "--to", "raylib", "-o", "b").err, "filter"));
  sample_write_document (PANEL ", 'filter': 'linear' }");
  assert_contains (test_cli ("export", "ui.nine.json", "--to", "raylib", "-o", "b").err,
                   "choose linear");
  g_assert_null (
    strstr (test_cli ("export", "ui.nine.json", "--to", "rgame", "-o", "c").err, "choose"));
}

/* The stand-in declares the one type that the header uses. */
static void
test_raylib_compiles (void)
{
  g_autoptr (NfProject) project = sample_project ("ui", 50);

  nf_export_free (sample_export (project, "raylib", "."));
  test_write ("raylib.h", "enum { NPATCH_NINE_PATCH };\n"
                          "typedef struct { struct { float x, y, width, height; } source;\n"
                          "                 int left, top, right, bottom, layout; } NPatchInfo;\n");
  test_write ("game.c", "#include \"ui.raylib.h\"\nconst char *image = UI_IMAGE_CLASS;\n");
  test_succeeds (
    test_run ("cc", "-std=c99", "-pedantic", "-Wall", "-Werror", "-I.", "-c", "game.c"));
  test_succeeds (test_run ("c++", "-Wall", "-Werror", "-I.", "-xc++", "-c", "game.c"));
}

static void
test_pieces (void)
{
  static const NfSlice panel = { .rect = { 8, 4, 26, 28 }, .border = { 7, 5, 6, 4 } };
  g_autoptr (NfImage) sheet = NULL;

  sample_write_document (PANEL ", 'scale': 2, 'hide': ['top'] }");
  export_to ("pieces", ".");
  sheet = test_read_image (test_path ("sheet.png"));
  for (NfPiece piece = 0; piece < NF_PIECE_COUNT; piece++)
    {
      g_autofree char *name = g_strdup_printf ("panel_%s.png", nf_piece_keywords[piece]);
      g_autoptr (NfImage) written = test_read_image (test_path (name));
      g_autoptr (NfImage) wanted =
        piece == NF_TOP ? nf_image_new (26, 10, NULL)
                        : nf_image_extract (sheet, nf_piece_rect (&panel, piece), 2, NULL);

      g_assert_true (nf_image_equal (written, wanted));
    }
}

static void
test_embedded_css (void)
{
  sample_write_document (PANEL " }");
  g_assert_cmpstr (
    test_succeeds (test_cli ("export", "ui.nine.json", "--to", "css", "-o", ".", "--embed")), ==,
    "ui.css\n");
  assert_contains (test_read (test_path ("ui.css")), "url(\"data:image/png;base64,iVBORw0KGgo");
}

static void
test_love_spares_main (void)
{
  g_autoptr (NfProject) project = sample_project ("main", 1);
  g_autoptr (NfExport) export = sample_export (project, "love", ".");

  g_assert_false (g_str_has_suffix (sample_file (export, 0)->path, "/main.lua"));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/texts/numbers", test_numbers);
  g_test_add_func ("/texts/project-paths", test_project_paths);
  g_test_add_func ("/texts/libgdx-usage", test_libgdx_usage);
  g_test_add_func ("/texts/filter-notes", test_filter_notes);
  g_test_add_func ("/texts/raylib-compiles", test_raylib_compiles);
  g_test_add_func ("/texts/pieces", test_pieces);
  g_test_add_func ("/texts/embedded-css", test_embedded_css);
  g_test_add_func ("/texts/love-spares-main", test_love_spares_main);
  return g_test_run ();
}
