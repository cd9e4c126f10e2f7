/* The fuzz targets, without libFuzzer. Each input in kept/ is named TARGET-FAULT. */

#include <glib/gstdio.h>

#include "doc/base/path.h"
#include "fuzz/targets.h"
#include "support/support.h"

static void
test_input (gconstpointer path)
{
  g_autofree char *target = g_strdelimit (g_path_get_basename (path), "-", '\0');
  g_autoptr (GBytes) bytes = nf_path_read (path, 1, NULL);

  g_assert_cmpint (g_chdir (test_path (".")), ==, 0);
  fuzz_prepare ();
  fuzz_run (target, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
test_random_core (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < 20000; i++)
    {
      guint8 bytes[32];

      /* Most are zero, which is each field's default, so that many slices are valid. */
      for (gsize j = 0; j < sizeof bytes; j++)
        bytes[j] = j < 10 || g_rand_int_range (random, 0, 8) == 0 ? g_rand_int (random) : 0;
      fuzz_core (bytes, sizeof bytes);
    }
}

int
main (int argc, char **argv)
{
  g_autofree char *folder =
    g_build_filename (g_getenv ("NINEFOLD_SOURCE"), "tests", "fuzz", "kept", NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  test_init (&argc, &argv);
  g_test_add_func ("/random/core", test_random_core);
  while ((name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *test = g_strconcat ("/kept/", name, NULL);

      g_test_add_data_func_full (test, g_build_filename (folder, name, NULL), test_input, g_free);
    }
  return g_test_run ();
}
