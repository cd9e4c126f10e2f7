/* The Lua module restates the core's rules, so it is held to them at every pixel. */

#include "doc/export/export.h"
#include "doc/formats/samples.h"
#include "engines/stage.h"

#define RANDOM_SLICES 400

/* The graphics driver rounds its filter's weights, and the premultiplied colours, to 8 bits. */
#define MAX_LINEAR_ERROR 3

static void
run_love (void)
{
  stage_copy_fixture ("conf.lua", "conf.lua");
  stage_copy_fixture ("main.lua", "main.lua");
  stage_run ("love", ".");
}

static void
test_standard (void)
{
  const Stage *stage = stage_new_standard ("love", NULL, FALSE);

  run_love ();
  stage_compare (stage, "theirs.png", (StageBounds){ 0 });
}

/* The layout box that puts the art on the case's place. */
static NfRect
find_box (const StageCase *item)
{
  const NfInsets outset = item->slice.outset;
  NfSlice inverse = item->slice;

  inverse.outset = (NfInsets){ -outset.left, -outset.top, -outset.right, -outset.bottom };
  return nf_outer_rect (&inverse, item->place, item->scale);
}

static void
write_boxes (const Stage *stage)
{
  g_autoptr (GArray) boxes = g_array_copy (stage->cases);

  for (StageCase *item = (StageCase *) boxes->data; item < (StageCase *) boxes->data + boxes->len;
       item++)
    item->place = find_box (item);
  stage_write_cases (&(Stage){ stage->target, boxes });
}

static Stage *
stage_random_slices (const NfImage *art)
{
  static const float scales[] = { 1, 1, 2, 3, 0.5F, 1.25F, 1.5F, 2.75F };
  g_autoptr (GRand) random = g_rand_new_with_seed (9);
  g_autoptr (NfImageSource) source = nf_image_source_new_unsaved ("art@2x", art);
  g_autoptr (NfProject) project = nf_project_new ("random", NULL);
  Stage *stage = stage_new ("love");

  for (int i = 0; i < RANDOM_SLICES; i++)
    {
      char *name = g_strdup_printf ("%d", i);
      StageCase item = { "random", name, name, sample_slice (i) };

      g_test_queue_free (name);
      item.scale = scales[g_rand_int_range (random, 0, G_N_ELEMENTS (scales))];
      item.place.w = g_rand_int_range (random, 1, 90);
      item.place.h = g_rand_int_range (random, 1, 70);
      if (MIN (item.place.w, item.place.h) > 20)
        item.slice.outset = (NfInsets){ i % 7 - 3, i % 5 - 2, i % 3, -(i % 4) };
      g_assert_true (stage_add (stage, item));
      g_ptr_array_add (project->state->slices, nf_slice_entry_new (name, source, &item.slice));
    }
  nf_export_free (sample_export (project, "love", "random"));
  write_boxes (stage);
  return stage;
}

/* The greatest difference in any channel, once ours is on the same black ground. */
static int
measure_error (const NfImage *art, const StageCase *item, const NfImage *picture)
{
  const NfRect place = item->place;
  g_autoptr (NfImage) ours = nf_image_render (art, &item->slice, (NfSize){ place.w, place.h },
                                              (NfDrawOptions){ .scale = item->scale }, NULL);
  int worst = 0;

  for (int y = 0; y < place.h; y++)
    for (int x = 0; x < place.w; x++)
      {
        const guint8 *wanted = &nf_image_at (ours, x, y)->r;
        const guint8 *drawn = &nf_image_at (picture, place.x + x, place.y + y)->r;

        for (int channel = 0; channel < 3; channel++)
          worst = MAX (worst, ABS ((wanted[channel] * wanted[3] + 127) / 255 - drawn[channel]));
      }
  return worst;
}

static void
check_measures (const StageCase *item, char **row)
{
  const NfRect content = nf_content_rect (&item->slice, find_box (item), item->scale);
  const NfSize least = nf_min_size (&item->slice, item->scale);
  g_autofree char *content_text =
    g_strdup_printf ("%d %d %d %d", content.x, content.y, content.w, content.h);
  g_autofree char *least_text = g_strdup_printf ("%d %d", least.w, least.h);

  g_assert_cmpstr (row[0], ==, content_text);
  g_assert_cmpstr (row[1], ==, least_text);
}

static void
test_random (void)
{
  g_autoptr (NfImage) art = sample_art ();
  g_autoptr (NfImage) picture = NULL;
  g_autoptr (GPtrArray) measures = NULL;
  const Stage *stage;
  int worst[2] = { 0 }; /* crisp, then smooth */

  for (int i = 0; i < art->width * art->height; i += 5)
    art->pixels[i].a = 0;
  stage = stage_random_slices (art);
  run_love ();
  picture = test_read_image (test_path ("theirs.png"));
  measures = test_read_table (test_path ("measures.tsv"));

  for (guint i = 0; i < stage->cases->len; i++)
    {
      const StageCase *item = &g_array_index (stage->cases, StageCase, i);
      const gboolean is_smooth = item->slice.filter != NF_NEAREST;

      worst[is_smooth] = MAX (worst[is_smooth], measure_error (art, item, picture));
      check_measures (item, measures->pdata[i]);
    }
  g_test_message ("crisp slices are within %d, and smooth ones within %d", worst[0], worst[1]);
  g_assert_cmpint (worst[0], ==, 0);
  g_assert_cmpint (worst[1], <=, MAX_LINEAR_ERROR);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/love/standard", test_standard);
  g_test_add_func ("/love/random", test_random);
  return g_test_run ();
}
