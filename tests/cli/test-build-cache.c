/* An export for which nothing has changed is skipped, and any change brings it back. */

#include "doc/project-io/game.h"

#define EXPORT "ninefold-cli export ui.nine.json --to godot4 -o game/ui"

static void
export_once (void)
{
  write_row ("sheet.png", "rg");
  write_atlas ("ok:0:4 no:1:4");
  test_succeeds (test_cli ("import", "skin.atlas", "-o", "ui.nine.json"));
  shell (EXPORT " >out 2>err");
}

/* Only a run that does the work stores it again. */
static void
test_skips (void)
{
  export_once ();
  shell ("ls -i ~/.cache/ninefold/exports >before && test -s before");
  shell (EXPORT " >out2 2>err2 && cmp out out2 && cmp err err2");
  shell ("ls -i ~/.cache/ninefold/exports | cmp - before");
}

/* After each change, the result is that of a run with no cache. */
static void
test_notices (void)
{
  static const char *const changes[] = {
    "sed -i 's/\"name\": \"ok\",$/\"name\": \"okay\",/' ui.nine.json",
    "cp -p skin.atlas old && sed 's/split: 4/split: 5/' old >skin.atlas && touch -r old skin.atlas",
    "cat other.png >sheet.png",
    "rm game/ui/no.tres",
    "rm game/ui/sheet.png",
    "touch game/project.godot",
    "touch project.godot && rm game/project.godot",
    "rm skin.atlas",
    "for f in ~/.cache/ninefold/exports/*; do head -c 77 other.png >\"$f\"; done; rm game/ui/no.tres",
  };

  export_once ();
  write_row ("other.png", "bg");
  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    shell (EXPORT " && %s && " EXPORT
                  " 2>err && rm -rf seen && cp -r game seen && XDG_CACHE_HOME=$PWD/none%zu " EXPORT
                  " && diff -r game seen",
           changes[i], i);
  shell ("rm sheet.png && ! " EXPORT);
}

/* Two commands may have one entry's name. */
static void
test_shared_name (void)
{
  export_once ();
  shell ("XDG_CACHE_HOME=$PWD/other " EXPORT "/../../second && rm -r second");
  shell ("XDG_CACHE_HOME=$PWD/first " EXPORT " && cp first/*/exports/* other/*/exports/*");
  shell ("XDG_CACHE_HOME=$PWD/other " EXPORT "/../../second && test -f second/ok.tres");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/build-cache/skips", test_skips);
  g_test_add_func ("/build-cache/notices", test_notices);
  g_test_add_func ("/build-cache/shared-name", test_shared_name);
  return g_test_run ();
}
