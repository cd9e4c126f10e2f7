/* Help, exit statuses, and the one line that a failure gets. */

#include "config.h"

#include "doc/documents.h"

static const char *const commands[] = { "import", "render", "export", "check", "pack" };

static void
test_help (void)
{
  const TestRun overview = test_cli ("--help");

  g_assert_cmpstr (overview.err, ==, "");
  g_assert_cmpstr (test_succeeds (test_cli ("-h")), ==, test_succeeds (overview));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      const char *help = test_succeeds (test_cli (commands[i], "--help"));

      assert_contains (overview.out, format_text ("\n  %s ", commands[i]));
      assert_contains (help, format_text ("ninefold-cli %s [OPTION…] INPUT", commands[i]));
      g_assert_cmpstr (test_succeeds (test_cli ("help", commands[i])), ==, help);
    }
  assert_contains (test_cli ("export", "--help").out, "Targets: json, c, godot4");
}

static void
test_version (void)
{
  g_assert_cmpstr (test_succeeds (test_cli ("--version")), ==,
                   "ninefold-cli " PACKAGE_VERSION "\n");
}

static void
test_needs_no_gtk (void)
{
  const char *libraries =
    test_succeeds (test_run ("ldd", test_build_path ("src/cli/ninefold-cli")));

  assert_contains (libraries, "libglib");
  g_assert_null (strstr (libraries, "libgtk"));
}

static void
assert_each_fails (const char *const (*cases)[2], gsize count, int status)
{
  const char *before = list_files (".");

  for (gsize i = 0; i < count; i++)
    {
      g_test_message ("%s", cases[i][0]);
      assert_failed (run_shell (format_text ("ninefold-cli %s", cases[i][0])), status, cases[i][1]);
    }
  g_assert_cmpstr (list_files ("."), ==, before);
}

static void
test_wrong_usage (void)
{
  static const char *const cases[][2] = {
    { "", "a command is missing" },
    { "draw", "there is no command “draw”" },
    { "help draw", "there is no command “draw”" },
    { "check", "an input file is missing" },
    { "check sheet.png --what", "--what" },
    { "render sheet.png", "-o OUT.png" },
    { "render sheet.png -o", "-o" },
    { "render sheet.png -o ''", "an argument is empty" },
    { "render sheet.png -o -", "the name of a PNG file" },
    { "render sheet.png -o new/", "the name of a PNG file" },
    { "render sheet.png -o a.JPG", "the name of a PNG file" },
    { "render sheet.png sheet.png -o a.png", "one input" },
    { "render sheet.png -o a.png --size 9", "--size takes a size such as 300x120, not “9”" },
    { "render sheet.png -o a.png --size 0x9", "--size takes" },
    { "render sheet.png -o a.png --size 9x1.5", "--size takes" },
    { "render sheet.png -o a.png --scale 0", "--scale takes" },
    { "render sheet.png -o a.png --scale 1,5", "--scale takes" },
    { "render sheet.png -o a.png --scale nan", "--scale takes" },
    { "render sheet.png -o a.png --border 1,2", "--border takes" },
    { "render sheet.png -o a.png --border -1", "--border takes" },
    { "render sheet.png -o a.png --fill repeat", "“repeat” is not one of: stretch, tile" },
    { "render sheet.png -o a.png --tint red", "--tint takes" },
    { "export sheet.png --to css", "go together" },
    { "export sheet.png -o out", "go together" },
    { "export sheet.png --to godot -o out", "there is no target “godot”; choose one of: json" },
    { "export sheet.png --to css -o out --scale 1.5", "--scale takes a whole number" },
    { "export sheet.png", "sheet.png: it remembers no exports" },
    { "import sheet.png", "-o DOC.nine.json" },
    { "import sheet.png -o a.png", "ends in .nine.json" },
    { "import sheet.png -o a.nine.json --sheet --grid 8x8", "not both" },
    { "import sheet.png -o a.nine.json --margin 1", "go with --grid" },
    { "pack sheet.png -o a.nine.json --extrude x", "--extrude takes" },
  };

  write_sheet ("sheet.png");
  assert_each_fails (cases, G_N_ELEMENTS (cases), 2);
}

static void
test_failures (void)
{
  static const char *const cases[][2] = {
    { "render lost.png -o a.png", "lost.png: No such file" },
    { "render cut.png -o a.png", "cut.png: the PNG is damaged near byte" },
    { "render notes.txt -o a.png", "notes.txt: this type of file does not open" },
    { "render empty -o a.png", "empty: there are no images in this folder" },
    { "render 'two\nlines.png' -o a.png", "two lines.png: No such file" },
    { "render sheet.png --border 40 -o a.png", "sheet.png: slice “sheet”: the sides of “border”" },
    { "render ui.nine.json --slice Panel -o a.png", "no slice “Panel”; the slices are “panel”" },
    { "render art -o a.png", "choose a slice with --slice; the slices are “a”, “b”" },
    { "import sheet.png cut.png -o new/a.nine.json", "cut.png: the PNG is damaged" },
    { "export sheet.png lost.png --to css -o new", "lost.png: No such file" },
    { "export sheet.png --to css -o notes.txt", "notes.txt/sheet.css: Not a directory" },
    { "export ui.nine.json --to rgame --strict -o new",
      "ui.nine.json: nothing was written, because the export is strict: RGame cannot stretch: "
      "“panel” will tile; RGame has no padding" },
    { "export none.nine.json --to c -o new", "none.nine.json: there are no slices to export" },
    { "export none.nine.json", "none.nine.json: there is no target “godot”" },
    { "check none.nine.json", "none.nine.json: there is no target “godot”" },
    { "pack none.nine.json -o new/a.nine.json", "none.nine.json: there are no slices to pack" },
  };

  write_panel ("'padding': 3");
  write_sheet ("art/a.png");
  write_sheet ("art/b.png");
  write_quoted ("none.nine.json",
                "{'ninefold': 1, 'slices': [], 'exports': [{'target': 'godot', 'path': 'new'}]}");
  test_succeeds (run_shell ("head -c 100 sheet.png >cut.png; echo a >notes.txt; mkdir empty"));
  assert_each_fails (cases, G_N_ELEMENTS (cases), 1);
}

/* A build server often has no locale and no home. */
static void
test_bare_environment (void)
{
  const char *program = test_build_path ("src/cli/ninefold-cli");

  write_sheet ("café é/PANEL.PNG");
  g_assert_cmpstr (test_succeeds (test_run ("env", "-i", program, "export", "café é/PANEL.PNG",
                                            "--to", "json", "-o", "été")),
                   ==, "été/PANEL.json\nété/PANEL.png\n");
  assert_failed (
    test_run ("env", "-i", program, "render", "été/PANEL.json", "--slice", "ü", "-o", "a.png"), 1,
    "été/PANEL.json: there is no slice “ü”");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/usage/help", test_help);
  g_test_add_func ("/usage/version", test_version);
  g_test_add_func ("/usage/needs-no-gtk", test_needs_no_gtk);
  g_test_add_func ("/usage/wrong-usage", test_wrong_usage);
  g_test_add_func ("/usage/failures", test_failures);
  g_test_add_func ("/usage/bare-environment", test_bare_environment);
  return g_test_run ();
}
