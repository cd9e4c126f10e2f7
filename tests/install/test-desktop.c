/* What a desktop makes of the installed files. */

#include "config.h"

#include "install/installed.h"

#define DESKTOP_FILE "applications/" APP_ID ".desktop"

static const char *
data_path (const char *name)
{
  return installed_path ("DATADIR", name);
}

static void
test_desktop_file (void)
{
  g_assert_cmpstr (test_succeeds (test_run ("desktop-file-validate", data_path (DESKTOP_FILE))), ==,
                   "");
  assert_contains (test_read (data_path (DESKTOP_FILE)), "\nIcon=" APP_ID "\n");
  test_succeeds (test_run ("xmllint", "--noout",
                           data_path ("icons/hicolor/scalable/apps/" APP_ID ".svg"),
                           data_path ("icons/hicolor/symbolic/apps/" APP_ID "-symbolic.svg")));
}

/* AppStream 1 also asks for a homepage, and there is none to give. */
static void
test_metainfo (void)
{
  const TestRun run = test_run ("appstreamcli", "validate", "--no-net",
                                data_path ("metainfo/" APP_ID ".metainfo.xml"));

  if (strstr (run.out, "url-homepage-missing") == NULL ||
      g_regex_match_simple ("^[EW]: (?!.*url-homepage-missing)", run.out, G_REGEX_MULTILINE, 0))
    test_succeeds (run);
}

static void
assert_opens (const char *path, const char *type)
{
  g_autofree char *line = g_strdup_printf ("content-type: %s\n", type);

  assert_contains (test_succeeds (test_run ("gio", "info", "-a", "standard::content-type", path)),
                   line);
  assert_contains (test_succeeds (test_run ("gio", "mime", type)), APP_ID ".desktop");
}

static void
test_open_with (void)
{
  static const guint8 aseprite[144] = { [4] = 0xe0, 0xa5, [132] = 0xfa, 0xf1 };
  g_autoptr (GBytes) header = g_bytes_new_static (aseprite, sizeof aseprite);
  g_autofree char *path =
    g_strconcat (installed_path ("BINDIR", "."), ":", g_getenv ("PATH"), NULL);
  g_autofree char *folders = g_strconcat (data_path ("."), ":/usr/share", NULL);

  g_setenv ("PATH", path, TRUE);
  g_setenv ("XDG_DATA_DIRS", folders, TRUE);
  test_succeeds (test_run ("update-mime-database", data_path ("mime")));
  test_succeeds (test_run ("update-desktop-database", data_path ("applications")));

  assert_opens (test_source_path ("data/sample/sample.nine.json"), "application/x-ninefold+json");
  assert_opens (test_source_path ("data/sample/sample.png"), "image/png");
  assert_opens (test_write_bytes ("ui.aseprite", header), "image/x-aseprite");
  assert_opens (test_write_bytes ("no-suffix", header), "image/x-aseprite");
}

static void
test_programs (void)
{
  const char *schemas = data_path ("glib-2.0/schemas");

  test_succeeds (test_run ("glib-compile-schemas", "--strict", schemas));
  g_setenv ("GSETTINGS_SCHEMA_DIR", schemas, TRUE);
  /* Fontconfig leaks at exit, and leaks are for the other suites to find. */
  g_setenv ("ASAN_OPTIONS", "detect_leaks=0", TRUE);
  assert_contains (test_succeeds (test_run (test_source_path ("tests/install/try-programs.sh"),
                                            installed_path ("BINDIR", "."))),
                   "window-size=");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/desktop/desktop-file", test_desktop_file);
  g_test_add_func ("/desktop/metainfo", test_metainfo);
  g_test_add_func ("/desktop/open-with", test_open_with);
  g_test_add_func ("/desktop/programs", test_programs);
  return g_test_run ();
}
