#include "engines/stage.h"

/* Each case becomes a call, so the exported names go through the compiler. */
static void
write_calls (const Stage *stage)
{
  g_autoptr (GString) calls = g_string_new (NULL);

  for (guint i = 0; i < stage->cases->len; i++)
    {
      const StageCase *item = &g_array_index (stage->cases, StageCase, i);
      g_autofree char *folder = g_ascii_strup (item->folder, -1);
      g_autofree char *name = g_ascii_strup (item->handle, -1);

      g_string_append_printf (
        calls, "draw (%s_draw_%s, \"%s/\" %s_IMAGE_%s, (SDL_FRect){ %d, %d, %d, %d }) &&\n",
        item->folder, item->handle, item->folder, folder, name, item->place.x, item->place.y,
        item->place.w, item->place.h);
    }
  test_write ("cases.inc", calls->str);
}

static void
test_nine_grid (void)
{
  const char *libraries = test_build_path ("engines/sdl3/lib");
  const Stage *stage;

  if (!g_file_test (libraries, G_FILE_TEST_IS_DIR))
    {
      g_test_skip ("SDL3 is not installed; `./dev test engines` does that with micromamba");
      return;
    }
  stage = stage_new_standard ("sdl3", "^[a-z]+_draw_(\\w+) ", FALSE);
  write_calls (stage);
  stage_copy_fixture ("sdl3.c.in", "game.c");
  test_succeeds (test_run ("cc", "-Wall", "-Werror", "-o", "game", "game.c", "-I",
                           test_build_path ("engines/sdl3/include"), "-L", libraries, "-Xlinker",
                           "-rpath", "-Xlinker", libraries, "-lSDL3"));
  stage_run ("./game");
  stage_compare (stage, "theirs.png", (StageBounds){ 0 });
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/sdl3/nine-grid", test_nine_grid);
  return g_test_run ();
}
