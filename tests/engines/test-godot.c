#include "doc/formats/common/template.h"
#include "doc/model/properties.h"
#include "doc/model/slice-ops.h"
#include "engines/godot.h"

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
import_and_draw (void)
{
  godot_start_project ();
  godot_import ();
  godot_run ("stage.gd");
}

static void
test_style_box (void)
{
  const Stage *stage = stage_new_standard ("godot3", "^\\w+/(.*)\\.tres$", TRUE);

  import_and_draw ();
  stage_compare (stage, "theirs.png", (StageBounds){ .shrunk = 2 });
  check_paddings (stage);
}

/* Away from the borders, where Godot blends across pieces, its smoothing is ours. */
static void
test_linear (void)
{
  Stage *stage = stage_new ("godot3");
  g_autoptr (NfImage) ours = NULL;
  g_autoptr (NfImage) theirs = NULL;

  test_write ("soft.nine.json",
              "{ \"ninefold\": 1, \"slices\": [ { \"name\": \"soft\", "
              "\"image\": \"sheet.png\", \"border\": 4, \"filter\": \"linear\" } ] }");
  test_succeeds (test_cli ("export", "soft.nine.json", "--to", "godot3", "-o", "soft", "--strict"));
  test_succeeds (test_cli ("render", "soft.nine.json", "--size", "200x160", "-o", "ours.png"));
  stage_add (stage, (StageCase){ "soft", "soft", "soft", .scale = 1, .place = { 0, 0, 200, 160 } });
  stage_write_cases (stage);
  import_and_draw ();

  ours = test_read_image (test_path ("ours.png"));
  theirs = test_read_image (test_path ("theirs.png"));
  for (int y = 10; y < 150; y++)
    for (int x = 10; x < 190; x++)
      {
        const NfColor *wanted = nf_image_at (ours, x, y);
        const NfColor *drawn = nf_image_at (theirs, x, y);

        g_assert_cmpint (ABS (wanted->r - drawn->r), <=, 3);
        g_assert_cmpint (ABS (wanted->g - drawn->g), <=, 3);
        g_assert_cmpint (ABS (wanted->b - drawn->b), <=, 3);
      }
}

/* The art covers the box grown by its outset, and content is that less the padding. */
static void
test_outsets (void)
{
  const NfRect box = { 20, 20, 90, 70 }, art = { 17, 22, 98, 69 };
  Stage *stage = stage_new ("godot3");
  g_autoptr (NfImage) ours = NULL;
  g_autoptr (NfImage) theirs = NULL;

  test_write ("glow.nine.json",
              "{ \"ninefold\": 1, \"slices\": [ { \"name\": \"glow\", \"image\": \"sheet.png\", "
              "\"border\": 6, \"fill\": \"tile\", "
              "\"outset\": { \"left\": 3, \"top\": -2, \"right\": 5, \"bottom\": 1 } } ] }");
  test_succeeds (test_cli ("export", "glow.nine.json", "--to", "godot3", "-o", "glow", "--strict"));
  test_succeeds (test_cli ("render", "glow.nine.json", "--size", "98x69", "-o", "ours.png"));
  g_array_append_vals (stage->cases,
                       &(StageCase){ "glow", "glow", "glow", .scale = 1, .place = box }, 1);
  stage_write_cases (stage);
  import_and_draw ();

  ours = test_read_image (test_path ("ours.png"));
  theirs = test_read_image (test_path ("theirs.png"));
  for (int y = 0; y < 2 * box.y + box.h; y++)
    for (int x = 0; x < 2 * box.x + box.w; x++)
      {
        const NfColor wanted = nf_rect_contains (art, x, y)
                                 ? *nf_image_at (ours, x - art.x, y - art.y)
                                 : (NfColor){ 0, 0, 0, 255 };

        g_assert_cmpmem (nf_image_at (theirs, x, y), sizeof wanted, &wanted, sizeof wanted);
      }
  assert_contains (test_read (test_path ("paddings.tsv")), "\n3 8 1 5\n");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/godot3/style-box", test_style_box);
  g_test_add_func ("/godot3/linear", test_linear);
  g_test_add_func ("/godot3/outsets", test_outsets);
  return g_test_run ();
}
