#include "install/installed.h"

/* Meson keeps a list for `ninja uninstall` in the build's meson-logs, which must stay that of the
 * user's own install. So this one is made from links to everything else there. */
static const char *
link_to_build (void)
{
  g_autoptr (GDir) dir = g_dir_open (test_build_path ("."), 0, NULL);
  const char *folder = test_path ("build");
  const char *name;

  test_path ("build/meson-logs/install-log.txt");
  while ((name = g_dir_read_name (dir)) != NULL)
    if (!g_str_equal (name, "meson-logs"))
      test_succeeds (test_run ("ln", "-s", test_build_path (name), folder));
  return folder;
}

const char *
installed_path (const char *directory, const char *name)
{
  g_autofree char *root = g_build_filename (g_get_home_dir (), "installed", NULL);
  g_autofree char *variable = g_strconcat ("NINEFOLD_", directory, NULL);
  char *path = g_build_filename (root, g_getenv (variable), name, NULL);

  if (!g_file_test (root, G_FILE_TEST_EXISTS))
    test_succeeds (
      test_run ("meson", "install", "-C", link_to_build (), "--no-rebuild", "--destdir", root));
  g_test_queue_free (path);
  return path;
}
