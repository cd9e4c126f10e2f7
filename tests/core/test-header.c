/* Builds ninefold.h as a game would. */

#include "support/support.h"

static const char cache[] = "#include \"ninefold.h\"\n"
                            "#define NINEFOLD_IMPLEMENTATION\n"
                            "#include \"ninefold.h\"\n"
                            "#include \"ninefold.h\"\n";

static const char game[] =
  "#include \"ninefold.h\"\n"
  "int main (void) {\n"
  "  uint32_t art = 0xff2040ff, pixels[20] = { 0 };\n"
  "  NfBitmap sheet = { &art, 1, 1 }, screen = { pixels, 20, 1 };\n"
  "  NfSlice slice = { { 0, 0, 1, 1 } };\n"
  "  NfRect target = { 0, 0, 20, 1 };\n"
  "  return nf_draw (&screen, target, &sheet, &slice, NULL) || pixels[19] != art;\n"
  "}\n";

typedef struct
{
  const char *name, *program, *language, *standard;
} Compiler;

/* No call but to copy memory, and no variable. The compiler's own support is allowed. */
static void
check_symbols (void)
{
  const char *allowed =
    "^(nf_\\w+ T|\\S+ [tr]|(mem(cpy|move|set)|_GLOBAL_OFFSET_TABLE_|__(cpu_model|stack_chk_\\w+)) U) ";
  g_auto (GStrv) lines =
    g_strsplit (test_succeeds (test_run ("nm", "--portability", "library.o")), "\n", -1);

  g_assert_cmpuint (g_strv_length (lines), >, 10);
  for (char **line = lines; *line != NULL && **line != '\0'; line++)
    if (!g_regex_match_simple (allowed, *line, 0, 0))
      g_error ("The core must not have the symbol %s", *line);
}

static void
test_compiler (gconstpointer data)
{
  const Compiler *compiler = data;
  g_autofree char *installed = g_find_program_in_path (compiler->program);

  if (installed == NULL)
    {
      g_test_skip_printf ("%s is not installed", compiler->program);
      return;
    }
  test_write ("ninefold.h", test_read (test_build_path ("src/core/ninefold.h")));
  test_succeeds (test_run (compiler->program, "-x", compiler->language, compiler->standard, "-O2",
                           "-pedantic", "-Wall", "-Wextra", "-Wconversion", "-Wshadow", "-Wundef",
                           "-Wvla", "-Wframe-larger-than=28000", "-Werror", "-c",
                           test_write ("library.c", cache)));
  check_symbols ();

  /* Linked as C, without libm or the C++ library. */
  test_succeeds (
    test_run ("cc", "-std=c99", "-o", "game", test_write ("game.c", game), "library.o"));
  test_succeeds (test_run (test_path ("game")));
}

int
main (int argc, char **argv)
{
  static const Compiler compilers[] = {
    { "/header/gcc-c99", "gcc", "c", "-std=c99" },
    { "/header/gcc-c++", "g++", "c++", "-std=c++11" },
    { "/header/clang-c99", "clang", "c", "-std=c99" },
    { "/header/clang-c++", "clang++", "c++", "-std=c++20" },
  };

  test_init (&argc, &argv);
  for (size_t i = 0; i < G_N_ELEMENTS (compilers); i++)
    g_test_add_data_func (compilers[i].name, &compilers[i], test_compiler);
  return g_test_run ();
}
