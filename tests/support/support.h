/* What every test program needs: real files in a folder of its own, and real programs. */

#pragma once

#include "doc/image/image.h"

#define assert_contains(text, part)                                  \
  G_STMT_START                                                       \
  {                                                                  \
    if (strstr ((text), (part)) == NULL)                             \
      g_error ("%s: “%s” is not in “%s”", G_STRLOC, (part), (text)); \
  }                                                                  \
  G_STMT_END

/* For structs of plain ints, such as NfRect and NfInsets: assert_ints (rect, 0, 0, 8, 8). */
#define assert_ints(value, ...)                                                     \
  test_assert_ints (G_STRLOC, (const int *) &(value), (const int[]){ __VA_ARGS__ }, \
                    sizeof ((const int[]){ __VA_ARGS__ }) / sizeof (int))

void test_assert_ints (const char *where, const int *actual, const int *expected, size_t count);

/* Starts GLib's framework, with a fresh home folder. */
void test_init (int *argc, char ***argv);

/* `name` in the running test's own folder, which is removed afterwards. Parents are created.
 * Like the other paths here, the string lives until the test ends. */
const char *test_path (const char *name);

/* `name` in the source tree, and in the build tree. */
const char *test_source_path (const char *name);
const char *test_build_path (const char *name);

/* `name` in the corpus. Without NINEFOLD_CORPUS the test is marked skipped, and this is NULL. */
const char *test_corpus_path (const char *name);

/* The rows of a tab-separated file, each a GStrv, without its heading. */
GPtrArray *test_read_table (const char *path);

/* These write in the test's folder, and return the path. */
const char *test_write (const char *name, const char *text);
const char *test_write_bytes (const char *name, GBytes *bytes);
const char *test_write_image (const char *name, const NfImage *image);

/* The same without the mark of an export, as an artist's program saves it. */
const char *test_write_art (const char *name, const NfImage *image);

const char *test_read (const char *path);
NfImage *test_read_image (const char *path);

/* Opaque noise: no two neighbours are alike, so any misplaced pixel shows. */
NfImage *test_noise (int width, int height, guint32 seed);

/* A panel with two faces, either of which could grow, so its borders are a guess. */
NfImage *test_close_call (void);

typedef struct
{
  int status;
  const char *out, *err;
} TestRun;

/* Runs a program in the test's folder: test_run ("cc", "-o", "game", "game.c"). */
#define test_run(...) test_run_argv ((const char *const[]){ __VA_ARGS__, NULL })
#define test_cli(...) test_run (test_build_path ("src/cli/ninefold-cli"), __VA_ARGS__)

TestRun test_run_argv (const char *const *argv);

/* Fails, showing the program's messages, unless its status was 0. Returns its output. */
const char *test_succeeds (TestRun run);
