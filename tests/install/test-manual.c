/* The examples in the manual, run as they are printed. */

#include "doc/documents.h"

#define FENCE "```"

/* The blocks of `language` in a page: at least one. */
static char **
read_examples (const char *page, const char *language)
{
  g_auto (GStrv) parts = g_strsplit (test_read (test_source_path (format_text ("docs/%s", page))),
                                     format_text (FENCE "%s\n", language), -1);
  char **blocks = g_strdupv (parts + 1);

  g_assert_nonnull (blocks[0]);
  for (char **block = blocks; *block != NULL; block++)
    *strstr (*block, FENCE) = '\0';
  g_test_queue_destroy ((GDestroyNotify) g_strfreev, blocks);
  return blocks;
}

static const char *
find_example (const char *page, const char *language, const char *part)
{
  char **block = read_examples (page, language);

  while (*block != NULL && strstr (*block, part) == NULL)
    block++;
  g_assert_nonnull (*block);
  return *block;
}

/* The sample kit, under the names that the manual uses. */
static void
write_art (void)
{
  test_succeeds (
    run_shell ("cp \"$NINEFOLD_SOURCE\"/data/sample/sample.* .;"
               "cp sample.png sheet.png; mv sample.nine.json kit.nine.json;"
               "ninefold-cli render kit.nine.json --slice frame --scale 1 -o panel.png;"
               "ninefold-cli render kit.nine.json --slice button --scale 1 -o button.png"));
}

static void
test_document (void)
{
  char **blocks = read_examples ("document.md", "json");
  const char *path = test_write ("ui.nine.json", blocks[0]);

  write_sheet ("button.png");
  write_sheet ("art/ui.png");
  g_assert_cmpstr (get_notes (open_file (path)), ==, "");
  g_assert_cmpstr (resave (path), ==, blocks[0]);
  test_succeeds (test_cli ("export", "ui.nine.json"));
  test_succeeds (test_cli ("export", "ui.nine.json", "--to", "json", "-o", "out"));
  assert_contains (test_read (test_path ("out/ui.json")), blocks[1]);
}

static void
test_commands (void)
{
  write_art ();
  for (char **block = read_examples ("command-line.md", "sh"); *block != NULL; block++)
    test_succeeds (run_shell (*block));
  test_succeeds (run_shell (read_examples ("engines.md", "sh")[0]));
  test_succeeds (run_shell (read_examples ("packing.md", "sh")[0]));
  test_succeeds (test_run ("ls", "window.png", "game/ui/panel.tres", "game/ui/atlas.lua",
                           "web/panel.css", "atlas/ui-page1.png"));
}

static void
test_options_are_listed (void)
{
  const char *pages = format_text ("%s%s", test_read (test_source_path ("docs/command-line.md")),
                                   test_read (test_source_path ("docs/packing.md")));
  g_auto (GStrv) options =
    g_strsplit (test_succeeds (run_shell ("for c in import render export check pack; do"
                                          "  ninefold-cli $c --help; done | grep -oe '--[a-z-]*' |"
                                          "grep -vx -e --output")),
                "\n", -1);

  g_assert_cmpuint (g_strv_length (options), >, 20);
  for (char **option = options; *option != NULL; option++)
    assert_contains (pages, *option);
}

/* The game must be built again when its art changes, and only then. */
static void
check_recipe (const char *build, const char *game)
{
  const char *stamp = format_text ("%s >&2; stat -c %%y %s", build, game);
  const char *first;

  write_panel ("");
  test_write ("game.c", "#include <stdio.h>\n#include \"ui.h\"\n"
                        "int main (void) { printf (\"%d\", ui_images[0].width); }\n");
  first = test_succeeds (run_shell (stamp));
  g_assert_cmpstr (test_succeeds (run_shell (game)), ==, "64");
  g_assert_cmpstr (test_succeeds (run_shell (stamp)), ==, first);

  test_write_image ("sheet.png", new_image (20, 20));
  test_succeeds (run_shell (build));
  g_assert_cmpstr (test_succeeds (run_shell (game)), ==, "20");
}

static void
test_make (void)
{
  test_write ("Makefile", read_examples ("command-line.md", "make")[0]);
  check_recipe ("make", "./game");
}

static void
test_meson (void)
{
  test_write ("meson.build", read_examples ("command-line.md", "meson")[0]);
  check_recipe ("[ -d build ] || meson setup build >&2; ninja -C build", "build/game");
}

static void
test_core (void)
{
  test_write ("main.c", find_example ("core.md", "c", "main (void)"));
  test_succeeds (test_run ("cc", "-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror", "-I",
                           test_build_path ("src/core"), "main.c"));
  g_assert_cmpstr (test_succeeds (test_run ("./a.out")), ==, read_examples ("core.md", "text")[0]);
}

static void
build_example (void)
{
  test_succeeds (run_shell (
    format_text ("mkdir -p docs/example; cd docs/example; ln -s \"$NINEFOLD_SOURCE/data\" ../..;"
                 "cp \"$NINEFOLD_SOURCE/docs/example/game.c\" .; %s",
                 read_examples ("example/README.md", "sh")[0])));
}

/* The first frame is the picture on its page. To retake that, save `game shot.bmp` as a PNG. */
static void
test_example_game (void)
{
  g_autoptr (NfImage) expected = test_read_image (test_source_path ("docs/pictures/example.png"));
  const gsize size = (gsize) 3 * expected->width * expected->height;
  g_autoptr (GMappedFile) file = NULL;
  const guint8 *bgr;

  build_example ();
  test_succeeds (run_shell ("SDL_VIDEODRIVER=dummy docs/example/build/game shot.bmp"));
  file = g_mapped_file_new (test_path ("shot.bmp"), FALSE, NULL);
  g_assert_cmpuint (g_mapped_file_get_length (file), >, size);

  /* A BMP ends with its pixels: blue, green and red, from the bottom row up. */
  bgr = (guint8 *) g_mapped_file_get_contents (file) + g_mapped_file_get_length (file) - size;
  for (int y = expected->height - 1; y >= 0; y--)
    for (int x = 0; x < expected->width; x++, bgr += 3)
      assert_pixel (expected, x, y, (NfColor){ bgr[2], bgr[1], bgr[0], 255 });
}

/* Drags Music past its left end, clears the checkbox, and presses Apply and Quit. */
static void
test_example_responds (void)
{
  build_example ();
  test_write ("play.sh",
              "SDL_VIDEODRIVER=x11 SDL_FRAMEBUFFER_ACCELERATION=0 SDL_MOUSE_FOCUS_CLICKTHROUGH=1 "
              "timeout 60 docs/example/build/game &\n"
              "window=$(timeout 60 xdotool search --sync --onlyvisible --name 'Ninefold example')\n"
              "at() { xdotool mousemove --window $window \"$@\"; }\n"
              "at 400 238 mousedown 1; at 100 300 mouseup 1\n"
              "at 225 364 click 1; at 600 466 click 1; at 120 466 click 1\n"
              "wait $!\n");
  g_assert_cmpstr (test_succeeds (test_run ("xvfb-run", "-a", "sh", "play.sh")), ==,
                   "Marisol: music 0.00, effects 0.50, subtitles off\n");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/manual/document", test_document);
  g_test_add_func ("/manual/commands", test_commands);
  g_test_add_func ("/manual/options-are-listed", test_options_are_listed);
  g_test_add_func ("/manual/make", test_make);
  g_test_add_func ("/manual/meson", test_meson);
  g_test_add_func ("/manual/core", test_core);
  g_test_add_func ("/manual/example-game", test_example_game);
  g_test_add_func ("/manual/example-responds", test_example_responds);
  return g_test_run ();
}
