/* Inputs that once broke a fuzz target. Each is named TARGET-FAULT. */

#include <glib/gstdio.h>

#include "doc/path.h"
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

int
main (int argc, char **argv)
{
  g_autofree char *folder =
    g_build_filename (g_getenv ("NINEFOLD_SOURCE"), "tests", "fuzz", "kept", NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  test_init (&argc, &argv);
  while ((name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *test = g_strconcat ("/kept/", name, NULL);

      g_test_add_data_func_full (test, g_build_filename (folder, name, NULL), test_input, g_free);
    }
  return g_test_run ();
}
