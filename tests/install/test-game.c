/* Builds a game on the core, in each way that docs/installing.md gives. */

#include "install/installed.h"

static const char game[] = "#define NINEFOLD_IMPLEMENTATION\n"
                           "#include <ninefold.h>\n"
                           "#include <stdio.h>\n"
                           "#if __has_include(<raster.h>)\n"
                           "#error The core's private headers would hide a game's own.\n"
                           "#endif\n"
                           "int main (void) {\n"
                           "  NfSlice panel = { { 0, 0, 24, 24 }, { 8, 8, 8, 8 } };\n"
                           "  NfRect target = { 0, 0, 300, 120 };\n"
                           "  printf (\"%zu quads\", nf_layout (&panel, target, 1, NULL, 0));\n"
                           "}\n";

static void
write_game (void)
{
  g_auto (GStrv) parts = g_regex_split_simple (
    "```(?:meson\n)?", test_read (test_source_path ("docs/installing.md")), 0, 0);

  test_write ("game.c", game);
  for (guint i = 0; parts[i] != NULL; i++)
    if (g_str_has_prefix (parts[i], "project("))
      test_write ("meson.build", parts[i]);
}

static void
assert_game_runs (const char *name)
{
  g_assert_cmpstr (test_succeeds (test_run (test_path (name))), ==, "9 quads");
}

static void
test_pkg_config (void)
{
  write_game ();
  g_setenv ("PKG_CONFIG_LIBDIR", installed_path ("DATADIR", "pkgconfig"), TRUE);
  assert_contains (test_succeeds (test_cli ("--version")),
                   test_succeeds (test_run ("pkg-config", "--modversion", "ninefold")));
  test_succeeds (test_run (
    "sh", "-c", "cc game.c -o game $(pkg-config --define-prefix --cflags --libs ninefold)"));
  assert_game_runs ("game");
}

/* No library can be found, and the game's own install gains nothing. */
static void
test_subproject (void)
{
  write_game ();
  g_setenv ("PKG_CONFIG_LIBDIR", test_path ("nothing"), TRUE);
  test_succeeds (test_run ("ln", "-s", test_source_path ("."), test_path ("subprojects/ninefold")));
  test_succeeds (test_run ("meson", "setup", "build"));
  test_succeeds (test_run ("meson", "install", "-C", "build", "--destdir", test_path ("shipped")));
  assert_game_runs ("build/game");
  g_assert_false (g_file_test (test_path ("shipped"), G_FILE_TEST_EXISTS));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/game/pkg-config", test_pkg_config);
  g_test_add_func ("/game/subproject", test_subproject);
  return g_test_run ();
}
