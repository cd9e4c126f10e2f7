#include "bench/stage.h"

#define CACHE_LINE 64

static void
give_art (Stage *stage, Job *job, NfImage *straight)
{
  NfImage *premultiplied = art_premultiply (straight);

  g_ptr_array_add (stage->images, straight);
  g_ptr_array_add (stage->images, premultiplied);
  job->straight = nf_image_bitmap (straight);
  job->premultiplied = nf_image_bitmap (premultiplied);
}

Stage
stage_new (const Shape *shape, ArtKind kind)
{
  const NfSize size = shape->target;
  Stage stage = {
    .job = { .border = shape->border, .scale = shape->scale, .blended = kind != ART_SOLID }
  };

  stage.images = g_ptr_array_new_with_free_func ((GDestroyNotify) nf_image_unref);
  give_art (&stage, &stage.job, art_new (shape->side, shape->border, kind, 1));
  stage.job.screen =
    (NfBitmap){ g_aligned_alloc (size.h, size.w * 4, CACHE_LINE), size.w, size.h, size.w * 4 };
  stage_wipe (&stage);
  return stage;
}

void
stage_clear (Stage *stage)
{
  g_aligned_free (stage->job.screen.pixels);
  g_ptr_array_unref (stage->images);
}

Job
stage_enlarge (Stage *stage)
{
  const NfImage *art = stage->images->pdata[0];
  Job job = stage->job;

  give_art (stage, &job, nf_image_extract (art, nf_image_bounds (art), job.scale, NULL));
  job.border *= job.scale;
  job.scale = 1;
  return job;
}

gsize
stage_get_screen_size (const Stage *stage)
{
  return (gsize) stage->job.screen.stride * stage->job.screen.height;
}

void
stage_wipe (gpointer stage)
{
  memset (((Stage *) stage)->job.screen.pixels, 255, stage_get_screen_size (stage));
}

char *
shape_describe (const Shape *shape)
{
  return g_strdup_printf ("%d → %d×%d at %d×", shape->side, shape->target.w, shape->target.h,
                          shape->scale);
}
