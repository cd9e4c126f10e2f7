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

/* An array's size cannot be negative, so this compiles only if all of it is true. */
static const char constants[] =
  "#include \"ninefold.h\"\n"
  "#if NINEFOLD_VERSION >= 100\n"
  "#define MY_CENTER NF_CENTER\n"
  "#endif\n"
  "char holds[NF_HIDE (NF_CENTER) == 16 && NF_HIDE (MY_CENTER) == 16 && NF_HIDE (NF_MIDDLE) == 16\n"
  "  && NF_HIDE (NF_TOP) == 2 && NF_HIDE ((NfPiece) (1 + 2)) == 8 && NF_HIDE (0 ? 1 : 2) == 4\n"
  "  && NF_START == 0 && NF_CENTER == 1 && NF_END == 2 ? 1 : -1];\n"
  "NfAnchors anchors = { NF_CENTER, NF_END };\n";

typedef struct
{
  const char *name, *program, *language, *standard;
} Compiler;

/* No call but to copy memory, and no variable. The compiler's own support is allowed. */
static void
check_symbols (const char *symbols)
{
  const char *allowed =
    "^(nf_\\w+ T|\\S+ [tr]|(mem(cpy|move|set)|_GLOBAL_OFFSET_TABLE_|__(cpu_model|stack_chk_\\w+)) U) ";
  g_auto (GStrv) lines = g_strsplit (symbols, "\n", -1);

  g_assert_cmpuint (g_strv_length (lines), >, 10);
  for (char **line = lines; *line != NULL && **line != '\0'; line++)
    if (!g_regex_match_simple (allowed, *line, 0, 0))
      g_error ("The core must not have the symbol %s", *line);
}

/* Returns FALSE if the test is skipped. */
static gboolean
set_up (const char *program)
{
  g_autofree char *installed = g_find_program_in_path (program);

  if (installed == NULL)
    g_test_skip_printf ("%s is not installed", program);
  test_write ("ninefold.h", test_read (test_build_path ("src/core/ninefold.h")));
  return installed != NULL;
}

/* Makes library.o, and returns its symbols. */
static const char *
compile (const Compiler *compiler, const char *source, const char *option)
{
  test_succeeds (test_run (compiler->program, "-x", compiler->language, compiler->standard, option,
                           "-pedantic", "-Wall", "-Wextra", "-Wconversion", "-Wshadow", "-Wundef",
                           "-Wvla", "-Werror", "-c", test_write ("library.c", source)));
  return test_succeeds (test_run ("nm", "--portability", "library.o"));
}

static void
check_options (const Compiler *compiler)
{
#ifdef __x86_64__
  assert_contains (compile (compiler, cache, "-O0"), "__cpu_model");
#endif
  g_assert_null (strstr (compile (compiler, cache, "-DNINEFOLD_NO_AVX2"), "__cpu_model"));
  g_assert_null (strstr (compile (compiler, cache, "-DNINEFOLD_NO_SIMD"), "__cpu_model"));

  const char *symbols = compile (compiler, cache, "-DNINEFOLD_NO_DRAW");

  assert_contains (symbols, "nf_mesh T");
  g_assert_null (strstr (symbols, "nf_draw"));
  g_assert_null (strstr (symbols, "nfv_"));
}

static void
test_compiler (gconstpointer data)
{
  const Compiler *compiler = data;

  if (!set_up (compiler->program))
    return;
  compile (compiler, constants, "-O0");
  check_options (compiler);
  check_symbols (compile (compiler, cache, "-O2"));

  /* Linked as C, without libm or the C++ library. */
  test_succeeds (
    test_run ("cc", "-std=c99", "-o", "game", test_write ("game.c", game), "library.o"));
  test_succeeds (test_run (test_path ("game")));
}

/* It includes itself for AVX2, which must not stop a copy that has been renamed or pasted. */
static void
test_another_name (void)
{
  const Compiler gcc = { "", "gcc", "c", "-std=c99" };
  const char *header = test_read (test_build_path ("src/core/ninefold.h"));

  assert_contains (compile (&gcc, header, "-DNINEFOLD_IMPLEMENTATION"), "nf_draw T");
  test_write ("ninefold.h", "");
  assert_contains (compile (&gcc, header, "-DNINEFOLD_IMPLEMENTATION"), "nf_draw T");
}

static void
test_stack (gconstpointer program)
{
  static const char *const levels[] = { "-O0", "-Og", "-O1", "-O2", "-O3", "-Os" };

  if (!set_up (program))
    return;
  for (size_t i = 0; i < G_N_ELEMENTS (levels); i++)
    {
      /* Binding symbols on first use would add the dynamic linker's stack. */
      test_succeeds (test_run (program, levels[i], "-I.", "-pthread", "-Wl,-z,now", "-o", "stack",
                               test_source_path ("tests/core/stack.c")));

      g_auto (GStrv) bytes = g_strsplit (test_succeeds (test_run (test_path ("stack"))), " ", 2);

      g_test_message ("%s: %s and %s bytes", levels[i], bytes[0], bytes[1]);
      g_assert_cmpint (atoi (bytes[0]), >, 8 * 1024);
      g_assert_cmpint (atoi (bytes[0]), <, 32 * 1024);
      g_assert_cmpint (atoi (bytes[1]), <, 10 * 1024);
    }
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
  g_test_add_func ("/header/another-name", test_another_name);
  g_test_add_data_func ("/header/stack/gcc", "gcc", test_stack);
  g_test_add_data_func ("/header/stack/clang", "clang", test_stack);
  return g_test_run ();
}
