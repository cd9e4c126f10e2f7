#include "doc/formats/common/template.h"
#include "doc/model/properties.h"
#include "doc/model/slice-ops.h"
#include "engines/stage.h"

static void
check_paddings (const Stage *stage)
{
  g_autoptr (GPtrArray) rows = test_read_table (test_path ("paddings.tsv"));

  g_assert_cmpuint (rows->len, ==, stage->cases->len);
  for (guint i = 0; i < rows->len; i++)
    {
      const StageCase *item = &g_array_index (stage->cases, StageCase, i);
      NfSlice drawn = item->slice;
      g_autofree char *padding = NULL;

      nf_slice_enlarge (&drawn, (int) item->scale);
      padding =
        nf_template_expand ("${pad_left} ${pad_top} ${pad_right} ${pad_bottom}", &drawn, NULL);
      g_assert_cmpstr (((char **) rows->pdata[i])[0], ==, padding);
    }
}

static void
test_style_box (void)
{
  const Stage *stage = stage_new_standard ("godot3", "^\\w+/(.*)\\.tres$", TRUE);

  stage_copy_fixture ("project.godot", "project.godot");
  stage_copy_fixture ("stage.gd", "stage.gd");
  stage_run ("godot3-runner", "--audio-driver", "Dummy", "--path", ".", "--script", "stage.gd");
  stage_compare (stage, "theirs.png", (StageBounds){ 0 });
  check_paddings (stage);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/godot3/style-box", test_style_box);
  return g_test_run ();
}
