#include "engines/stage.h"

static void
test_border_image (void)
{
  const Stage *stage = stage_new_standard ("qt", "^\\w+/(.*)\\.sci$", TRUE);

  stage_copy_fixture ("stage.qml", "stage.qml");
  stage_run ("env", "QML_XHR_ALLOW_FILE_READ=1", "QT_QPA_PLATFORM=xcb",
             "QT_ENABLE_HIGHDPI_SCALING=0", "/usr/lib/qt6/bin/qml", "stage.qml");
  stage_compare (stage, "theirs.png", (StageBounds){ 0 });
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/qt/border-image", test_border_image);
  return g_test_run ();
}
