/* Files that do not open are called what they are. */

#include "doc/formats/opening.h"

#define POINTER "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 321\n"

static void
test_lfs (void)
{
  static const char *const names[] = {
    "a.png",  "a.psd", "a.aseprite", "a.atlas", "a.json",
    "a.tres", "a.xml", "a.png.meta", "a.xcf",   "a",
  };
  const char *document =
    write_quoted ("ui.nine.json",
                  "{ 'ninefold': 1, 'slices': [{ 'name': 'a', 'image': 'a.png', 'border': 1 }] }");
  const char *box =
    write_quoted ("box.tres", "[gd_resource type='StyleBoxTexture' format=3]\n"
                              "[ext_resource type='Texture2D' path='a.png' id='1']\n"
                              "[resource]\ntexture = ExtResource('1')\n");

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    assert_refused (names[i], POINTER, "Git LFS");
  assert_contains (test_cli ("render", document, "-o", "out.png").err, "a.png: this is a Git LFS");
  assert_contains (open_fails (box), "a.png: this is a Git LFS");
}

static void
test_named (void)
{
  static const char *const kinds[][3] = {
    { "a.atlas", "images {\n  image: \"/a.png\"\n}\n", "Defold .atlas" },
    { "a.gui", "script: \"\"\nnodes {\n}\n", "Defold .gui" },
    { "a.tilesource", "image: \"/a.png\"\n", "Defold .tilesource" },
    { "a.plist", "<plist>\n<dict><key>frames</key></dict></plist>", "Cocos .plist" },
    { "a.png.meta", "{ \"ver\": \"1.0.27\" }", "Cocos Creator" },
    { "a.yy", "{ \"resourceType\": \"GMSprite\", }", "GameMaker" },
    { "a.prefab", "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n", "Unity" },
    { "a.png", "gimp xcf v011", "GIMP" },

    { "a.gui", "#version 1", "this type of file" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      const char *message = open_fails (test_write (kinds[i][0], kinds[i][1]));

      assert_contains (message, kinds[i][2]);
      assert_contains (message, ".png, .aseprite");
    }
  assert_refused ("package.json", "{}", "not a Ninefold document");
  assert_refused ("pom.xml", "<project/>", "not a TextureAtlas");
}

static void
test_junk_image (void)
{
  const char *message = open_fails (test_write ("a.png", "BMX bikes are not bitmaps"));

  assert_contains (message, "may be damaged");
  g_assert_null (strstr (message, ".png,"));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/kinds/lfs", test_lfs);
  g_test_add_func ("/kinds/named", test_named);
  g_test_add_func ("/kinds/junk-image", test_junk_image);
  return g_test_run ();
}
