#include "support/support.h"

#include <glib/gstdio.h>
#include <locale.h>
#include <sys/wait.h>

#include "doc/base/path.h"
#include "doc/codecs/png/png-codec.h"

static const char *
keep (char *text)
{
  g_test_queue_free (text);
  return text;
}

void
test_assert_ints (const char *where, const int *actual, const int *expected, size_t count)
{
  for (size_t i = 0; i < count; i++)
    if (actual[i] != expected[i])
      g_error ("%s: field %zu is %d, not %d", where, i, actual[i], expected[i]);
}

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) dir = NULL;
  const char *name;

  if (!g_file_test (path, G_FILE_TEST_IS_SYMLINK) && g_chmod (path, 0700) == 0)
    dir = g_dir_open (path, 0, NULL);
  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      remove_tree (child);
    }
  g_remove (path);
}

static char *home;
static char *test_folder;

static void
remove_home (void)
{
  remove_tree (home);
}

/* G_TEST_OPTION_ISOLATE_DIRS would do this too, but leaks by design, and hides the icon themes. */
void
test_init (int *argc, char ***argv)
{
  static const char *const user_folders[] = { "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME",
                                              "XDG_STATE_HOME" };
  g_autofree char *made = g_dir_make_tmp ("ninefold-test-XXXXXX", NULL);

  home = nf_path_real (made);
  atexit (remove_home);
  g_setenv ("HOME", home, TRUE);
  g_setenv ("XDG_RUNTIME_DIR", home, TRUE);
  for (size_t i = 0; i < G_N_ELEMENTS (user_folders); i++)
    g_unsetenv (user_folders[i]);
  setlocale (LC_ALL, "");
  g_test_init (argc, argv, NULL);
}

static void
remove_test_folder (gpointer unused)
{
  remove_tree (test_folder);
  g_clear_pointer (&test_folder, g_free);
}

const char *
test_path (const char *name)
{
  g_autofree char *parent = NULL;
  char *path;

  if (test_folder == NULL)
    {
      test_folder = g_mkdtemp (g_build_filename (home, "XXXXXX", NULL));
      g_test_queue_destroy (remove_test_folder, NULL);
    }
  path = g_build_filename (test_folder, name, NULL);
  parent = g_path_get_dirname (path);
  g_mkdir_with_parents (parent, 0700);
  return keep (path);
}

static const char *
path_below (const char *variable, const char *name)
{
  g_assert_nonnull (g_getenv (variable));
  return keep (g_build_filename (g_getenv (variable), name, NULL));
}

const char *
test_source_path (const char *name)
{
  return path_below ("NINEFOLD_SOURCE", name);
}

const char *
test_build_path (const char *name)
{
  return path_below ("NINEFOLD_BUILD", name);
}

const char *
test_corpus_path (const char *name)
{
  if (g_getenv ("NINEFOLD_CORPUS") != NULL)
    return path_below ("NINEFOLD_CORPUS", name);
  g_test_skip ("NINEFOLD_CORPUS is not set");
  return NULL;
}

GPtrArray *
test_read_table (const char *path)
{
  g_auto (GStrv) lines = g_strsplit (test_read (path), "\n", -1);
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);

  for (guint i = 1; lines[i] != NULL; i++)
    if (lines[i][0] != '\0')
      g_ptr_array_add (rows, g_strsplit (lines[i], "\t", -1));
  return rows;
}

static void
write_contents (const char *path, GBytes *bytes)
{
  g_autoptr (GError) error = NULL;

  g_file_set_contents_full (path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                            G_FILE_SET_CONTENTS_CONSISTENT, 0666, &error);
  g_assert_no_error (error);
}

/* `./dev fuzz` starts from the files that the tests make. */
static void
keep_as_seed (const char *folder, const char *path, GBytes *bytes)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *seed = g_strdup_printf ("%s/%08x-%s", folder, g_bytes_hash (bytes), name);

  write_contents (seed, bytes);
}

const char *
test_write_bytes (const char *name, GBytes *bytes)
{
  const char *path = test_path (name);

  write_contents (path, bytes);
  if (g_getenv ("NINEFOLD_SEEDS") != NULL)
    keep_as_seed (g_getenv ("NINEFOLD_SEEDS"), path, bytes);
  return path;
}

const char *
test_write (const char *name, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  return test_write_bytes (name, bytes);
}

const char *
test_write_image (const char *name, const NfImage *image)
{
  g_autoptr (GBytes) bytes = nf_png_encode (image);

  return test_write_bytes (name, bytes);
}

static char *
read_contents (const char *path, gsize *length)
{
  g_autoptr (GError) error = NULL;
  char *contents = NULL;

  g_file_get_contents (path, &contents, length, &error);
  g_assert_no_error (error);
  return contents;
}

const char *
test_write_art (const char *name, const NfImage *image)
{
  g_autoptr (GBytes) bytes = nf_png_encode_art (image);

  return test_write_bytes (name, bytes);
}

const char *
test_read (const char *path)
{
  return keep (read_contents (path, NULL));
}

NfImage *
test_read_image (const char *path)
{
  g_autoptr (GError) error = NULL;
  gsize length = 0;
  char *contents = read_contents (path, &length);
  g_autoptr (GBytes) bytes = g_bytes_new_take (contents, length);
  NfImage *image = nf_png_decode (bytes, &error);

  g_assert_no_error (error);
  return image;
}

NfImage *
test_noise (int width, int height, guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  NfImage *image = nf_image_new (width, height, NULL);

  for (int i = 0; i < width * height; i++)
    {
      const guint32 bits = g_rand_int (random);

      image->pixels[i] = (NfColor){ bits, bits >> 8, bits >> 16, 255 };
    }
  return image;
}

NfImage *
test_close_call (void)
{
  const int side = 42;
  NfImage *image = nf_image_new (side, side, NULL);

  for (int y = 0; y < side; y++)
    for (int x = 0; x < side; x++)
      *nf_image_at (image, x, y) = x % (side - 1) == 0 || y % (side - 1) == 0
                                     ? (NfColor){ 20, 20, 20, 255 }
                                   : 2 * x < side ? (NfColor){ 60, 120, 220, 255 }
                                                  : (NfColor){ 220, 40, 40, 255 };
  return image;
}

TestRun
test_run_argv (const char *const *argv)
{
  g_autoptr (GError) error = NULL;
  char *out = NULL;
  char *err = NULL;
  int status = 0;

  g_spawn_sync (test_path ("."), (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &out, &err,
                &status, &error);
  g_assert_no_error (error);
  if (!WIFEXITED (status))
    g_error ("%s was killed by signal %d: %s", argv[0], WTERMSIG (status), err);
  return (TestRun){ WEXITSTATUS (status), keep (out), keep (err) };
}

const char *
test_succeeds (TestRun run)
{
  if (run.status != 0)
    g_error ("the program failed with status %d:\n%s%s", run.status, run.out, run.err);
  return run.out;
}
