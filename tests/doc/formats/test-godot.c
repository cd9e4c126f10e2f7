#include "doc/formats/godot/tres.h"
#include "doc/formats/opening.h"

#define BOX "[gd_resource type='StyleBoxTexture' format=3]\n"
#define IMAGE "[ext_resource type='Texture2D' path='res://art/ui.png' id='1_a']\n"
#define TEXTURE "texture = ExtResource('1_a')\n"
#define START BOX IMAGE "[resource]\n" TEXTURE

static void
test_versions (void)
{
  static const char *const files[] = {
    START "content_margin_left = 9.0\ncontent_margin_top = -1.0 ; the border\n"
          "texture_margin_left = 7.0\ntexture_margin_top = 5.0\ntexture_margin_right = 6.0\n"
          "texture_margin_bottom = 4.0\nregion_rect = Rect2(8, 4, 26, 28)\ndraw_center = false\n"
          "axis_stretch_horizontal = 1\naxis_stretch_vertical = 2\n",
    "[gd_resource type='StyleBoxTexture' load_steps=2 format=2]\r\n\r\n"
    "[ext_resource path='../art/ui.png' type='Texture' id=1]\r\n\r\n[resource]\r\n"
    "content_margin_left = 9.0\r\ntexture = ExtResource( 1 )\r\nregion_rect = Rect2( 8, 4, 26, 28 )\r\n"
    "margin_left = 7.0\r\nmargin_top = 5.0\r\nmargin_right = 6.0\r\nmargin_bottom = 4.0\r\n"
    "axis_stretch_horizontal = 1\r\naxis_stretch_vertical = 2\r\ndraw_center = false",
  };

  write_sheet ("art/ui.png");
  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      const NfProject *project = open_file (write_quoted ("theme/panel.tres", files[i]));
      const NfSlice *settings = get_settings (project, "panel");

      assert_ints (settings->rect, 8, 4, 26, 28);
      assert_ints (settings->border, 7, 5, 6, 4);
      assert_ints (settings->padding, 9, 5, 6, 4);
      assert_ints (settings->fill, NF_TILE, NF_ROUND);
      g_assert_cmpuint (settings->hide, ==, NF_HIDE (NF_MIDDLE));
      g_assert_cmpstr (get_notes (project), ==, "");
    }
}

static void
test_project_root (void)
{
  const char *path = write_quoted ("game/theme/panel.tres", START);
  const NfImage *in_project = write_sheet ("game/art/ui.png");
  const NfImage *nearest = write_sheet ("game/theme/art/ui.png");
  const NfProject *project = open_file (path);

  g_assert_true (nf_image_equal (get_pixels (project, "panel"), nearest));
  test_write ("game/project.godot", "");
  project = open_file (path);
  g_assert_true (nf_image_equal (get_pixels (project, "panel"), in_project));
  g_assert_cmpuint (project->inputs->len, ==, 2);
}

static void
test_theme (void)
{
  const NfProject *project;

  write_sheet ("art/ui.png");
  test_write ("icon.ctex", "GST2");
  write_quoted ("part.tres",
                "[gd_resource type='AtlasTexture']\n" IMAGE
                "[resource]\natlas = ExtResource('1_a')\nregion = Rect2(10, 20, 30, 16)\n");
  project = open_file (write_quoted (
    "ui.tres",
    "[gd_resource type='Theme' format=3]\n" IMAGE
    "[ext_resource type='Texture2D' path='part.tres' id='2']\n"
    "[ext_resource type='StyleBox' path='other.tres' id='3']\n"
    "[ext_resource type='Texture2D' path='icon.ctex' id='4']\n"
    "[sub_resource type='Image' id='i']\ndata = {\n'a]': [1,\n2]\n}\ntext = 'one\n[two\\''\n"
    "[sub_resource type='StyleBoxTexture' id='a']\n" TEXTURE
    "expand_margin_left = 2.0\nexpand_margin_top = 2.0\n"
    "[sub_resource type='StyleBoxTexture' id='b']\nresource_name = 'named'\n"
    "texture = ExtResource('2')\nregion_rect = Rect2(1, 2, 8, 9)\nmodulate_color = Color(1, 0, 0, 1)\n"
    "[sub_resource type='StyleBoxTexture' id='c']\n" TEXTURE "region_rect = Rect2(0, 0, 99, 9)\n"
    "[sub_resource type='StyleBoxTexture' id='d']\ntexture = ExtResource('4')\n"
    "[resource]\nButton/styles/hover = SubResource('a')\n"));
  g_assert_cmpuint (project->state->slices->len, ==, 3);
  g_assert_true (nf_slice_entry_is_whole (get_slice (project, "Button-hover")));
  assert_ints (get_settings (project, "named")->rect, 11, 22, 8, 9);
  assert_ints (get_settings (project, "ui-c")->rect, 0, 0, 64, 9);
  assert_ints (get_settings (project, "Button-hover")->outset, 2, 2, 0, 0);
  assert_contains (get_notes (project), "(“modulate_color”) were left out: “named”");
  assert_contains (get_notes (project), "other.tres");
  assert_contains (get_notes (project), "“icon.ctex”");
  assert_contains (get_notes (project), "left out: “ui-d”");
  g_assert_cmpstr (project->inputs->pdata[1], ==, test_path ("part.tres"));
  open_every_prefix (test_path ("ui.tres"));
}

static void
test_scene (void)
{
  const NfProject *project;

  write_sheet ("art/ui.png");
  project = open_file (write_quoted (
    "menu.tscn",
    "[gd_scene format=2]\n" IMAGE "[node name='Back' type='NinePatchRect' groups=['a b']]\n" TEXTURE
    "margin_right = 300.0\npatch_margin_left = 7\npatch_margin_bottom = 4\n"));
  assert_ints (get_settings (project, "Back")->border, 7, 0, 0, 4);
}

static void
test_outsets (void)
{
  const char *path =
    write_quoted ("tip.tres", START "texture_margin_top = 5.0\ncontent_margin_left = 90.0\n"
                                    "expand_margin_left = 3.0\nexpand_margin_top = -2.0\n");

  write_sheet ("art/ui.png");
  test_succeeds (test_cli ("export", path, "--to", "godot3", "-o", "out", "--strict"));
  for (int i = 0; i < 2; i++)
    {
      const NfSlice *settings =
        get_settings (open_file (i == 0 ? path : test_path ("out/tip.tres")), "tip");

      assert_ints (settings->outset, 3, -2, 0, 0);
      assert_ints (settings->padding, 93, 3, 0, 0);
    }
}

static const char *
write_embedded (const char *bytes, const char *format)
{
  return write_quoted (
    "dot.tres",
    format_text (BOX "[sub_resource type='Image' id='i']\ndata = {\n'data': %s,\n'format': '%s',\n"
                     "'height': 1,\n'mipmaps': false,\n'width': 2\n}\n"
                     "[sub_resource type='ImageTexture' id='t']\nimage = SubResource('i')\n"
                     "[resource]\ntexture = SubResource('t')\n",
                 bytes, format));
}

static void
test_embedded (void)
{
  static const char *const cases[][2] = {
    { "PoolByteArray( 1, 2, 3, 4, 5, 5, 5, 255 )", "RGBA8" },
    { "PackedByteArray(1, 2, 3, 5, 5, 5)", "RGB8" },
    { "PackedByteArray('AQU=')", "Lum8" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_pixel (get_pixels (open_file (write_embedded (cases[i][0], cases[i][1])), "dot"), 1, 0,
                  (NfColor){ 5, 5, 5, 255 });
  test_succeeds (test_cli ("import", "dot.tres", "-o", "dot.nine.json"));
  g_assert_cmpstr (
    test_succeeds (test_cli ("export", "dot.nine.json", "--to", "godot4", "-o", ".")), ==,
    "dot.tres\n");
  open_every_prefix (test_path ("dot.tres"));
  assert_contains (open_fails (write_embedded ("PackedByteArray(1)", "RGB8")), "too few pixels");
  assert_contains (open_fails (write_embedded ("PackedByteArray(1)", "DXT1 RGB8")), "“dot-i”");
}

static void
test_filters (void)
{
  const NfProject *project;

  write_sheet ("art/ui.png");
  project = open_file (write_quoted (
    "lit.tres", BOX IMAGE
    "[sub_resource type='CanvasTexture' id='c']\ntexture_filter = 4\n"
    "diffuse_" TEXTURE "normal_" TEXTURE
    "[sub_resource type='AtlasTexture' id='a']\natlas = SubResource('c')\nregion = Rect2(1, 2, 8, 9)\n"
    "[resource]\ntexture = SubResource('a')\n"));
  g_assert_cmpint (get_settings (project, "lit")->filter, ==, NF_LINEAR);
  assert_ints (get_settings (project, "lit")->rect, 1, 2, 8, 9);
  assert_contains (get_notes (project), "normal and specular maps");

  test_write ("art/ui.png.import", "[params]\nflags/filter=true\n");
  project = open_file (write_quoted ("old.tres", START));
  g_assert_cmpint (get_settings (project, "old")->filter, ==, NF_LINEAR);
  test_write ("art/ui.png.import", "[params");
  project = open_file (test_path ("old.tres"));
  g_assert_cmpint (get_settings (project, "old")->filter, ==, NF_NEAREST);
}

static void
test_spans (void)
{
  const char *text = "[a b=\"c\"]\n\n[d]\ne = F( 1, 2 ) ; g\n\n";
  g_autoptr (NfSpanNode) root = nf_tres_parse (text, NULL);
  const NfSpanNode *last = root->last_child;

  g_assert_true (nf_span_is (nf_tres_attribute (root->children, "b")->value, "\"c\""));
  g_assert_true (nf_span_is (last->value, "[d]\ne = F( 1, 2 )"));
  g_assert_true (nf_span_is (nf_tres_arguments (nf_span_node_find (last, "e"), "F"), "1, 2"));
}

static void
test_damage (void)
{
  static const char *const cases[][2] = {
    { START "texture_margin_top = 5,0\n",
      "line 5, column 22: “texture_margin_top”: expected a number" },
    { START "region_rect = Rect2(1, 2, 3)\n",
      "line 5, column 15: “region_rect”: a number is missing" },
    { START "region_rect = Rect2(1, 2\n", "line 5, column 20: this bracket is never closed" },
    { START "draw_center\n", "line 5, column 1: expected a key" },
    { BOX "[resource\n", "line 2, column 1: this bracket" },
    { BOX "[resource]\n" TEXTURE, "line 3, column 11: this is not a resource" },
    { BOX "[ext_resource path='res://no.png' id='1_a']\n[resource]\n" TEXTURE, "“res://no.png”" },
    { BOX
      "[sub_resource type='AtlasTexture' id=1]\natlas = SubResource(1)\n[resource]\ntexture = SubResource(1)",
      "circle" },
    { "[gd_resource type='StyleBoxFlat']\n[resource]\n", "no StyleBoxTexture" },
    { BOX "[ext_resource path='bad.png' id='1_a']\n[resource]\n" TEXTURE, "bad.png" },
    { BOX "[sub_resource type='NoiseTexture' id=1]\n[resource]\ntexture = SubResource(1)",
      "“NoiseTexture”" },
    { "[gd_resource type='Theme']\n[ext_resource type='StyleBox' path='gone.tres' id=1]",
      "gone.tres" },
    { "RSRC", "Binary Godot files do not open" },
    { "junk", "line 1, column 1: expected a heading" },
  };

  write_sheet ("art/ui.png");
  test_write ("bad.png", "not an image");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_contains (open_fails (write_quoted ("ui.tres", cases[i][0])), cases[i][1]);
}

static void
test_corpus (void)
{
  static const struct
  {
    const char *file, *name;
    guint count;
    NfInsets border;
  } files[] = {
    { "godot3-rpg/theme/foreground_stylebox_red",
      "foreground_stylebox_red",
      1,
      { 18, 20, 18, 20 } },
    { "godot4-rpg/theme/foreground_stylebox_red",
      "foreground_stylebox_red",
      1,
      { 20, 20, 20, 20 } },
    { "godot4-rpg/theme/foreground_stylebox_blue", "foreground_stylebox_blue", 1, { 0 } },
    { "godot4-rpg/theme/theme", "Button-pressed", 7, { 32, 32, 32, 56 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (files) && test_corpus_path ("") != NULL; i++)
    {
      const NfProject *project =
        open_file (test_corpus_path (format_text ("atlases/%s.tres", files[i].file)));

      g_assert_cmpuint (project->state->slices->len, ==, files[i].count);
      g_assert_cmpmem (&get_settings (project, files[i].name)->border, sizeof (NfInsets),
                       &files[i].border, sizeof (NfInsets));
    }
}

static void
test_named_in_folder (void)
{
  write_sheet ("game/sheet.png");
  test_write ("game/sky.exr", "v/1\x01");
  write_quoted ("game/box.tres", "[gd_resource type='StyleBoxTexture' format=3]\n"
                                 "[ext_resource type='Texture2D' path='sky.exr' id='1']\n"
                                 "[resource]\ntexture = ExtResource('1')\n");
  assert_contains (test_cli ("import", "game", "-o", "a.nine.json").err,
                   "box.tres: the texture “sky.exr”");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/godot/versions", test_versions);
  g_test_add_func ("/godot/project-root", test_project_root);
  g_test_add_func ("/godot/theme", test_theme);
  g_test_add_func ("/godot/scene", test_scene);
  g_test_add_func ("/godot/outsets", test_outsets);
  g_test_add_func ("/godot/embedded", test_embedded);
  g_test_add_func ("/godot/filters", test_filters);
  g_test_add_func ("/godot/spans", test_spans);
  g_test_add_func ("/godot/damage", test_damage);
  g_test_add_func ("/godot/corpus", test_corpus);
  g_test_add_func ("/godot/named-in-folder", test_named_in_folder);
  return g_test_run ();
}
