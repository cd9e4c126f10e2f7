/* CSS, Phaser and PixiJS, in headless Chromium. */

#include "engines/stage.h"

#define browse(...)                                                          \
  stage_run ("node", test_source_path ("tests/engines/fixtures/browse.mjs"), \
             test_build_path ("engines"), __VA_ARGS__)

static void
test_css (void)
{
  const Stage *stage = stage_new_standard ("css", "^\\.(\\S+) \\{$", FALSE);

  stage_copy_fixture ("stage.html", "stage.html");
  browse ("css");
  stage_compare (stage, "css.png", (StageBounds){ .tile = 1, .round = 1 });
}

static void
test_atlas (void)
{
  const Stage *stage =
    stage_new_standard ("texturepacker", "^    \"(.*)\": \\{\\s+\"frame\"", FALSE);

  stage_copy_fixture ("stage.html", "stage.html");
  browse ("phaser3", "phaser4", "pixi");
  stage_compare (stage, "phaser3.png", (StageBounds){ 0 });
  stage_compare (stage, "phaser4.png", (StageBounds){ 0 });
  stage_compare (stage, "pixi.png", (StageBounds){ 0 });
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/web/css", test_css);
  g_test_add_func ("/web/phaser-and-pixi", test_atlas);
  return g_test_run ();
}
