#include "doc/pack/fixture.h"

#include "doc/project-io/open.h"

void
add_slice (NfProject *project, const NfImage *image, const NfSlice *settings)
{
  g_autofree char *name = g_strdup_printf ("slice%u", project->state->slices->len);
  g_autoptr (NfImageSource) source = nf_image_source_new_unsaved (name, image);

  g_ptr_array_add (project->state->slices, nf_slice_entry_new (name, source, settings));
}

NfProject *
new_noisy_project (int count, int longest, guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  NfProject *project = nf_project_new ("ui", NULL);

  for (int i = 0; i < count; i++)
    {
      const int width = g_rand_int_range (random, 1, longest + 1);
      const int height = g_rand_int_range (random, 1, longest + 1);
      g_autoptr (NfImage) image = test_noise (width, height, g_rand_int (random));

      add_slice (project, image, &(NfSlice){ 0 });
    }
  return project;
}

NfProject *
open_project (const char *path)
{
  g_autoptr (GError) error = NULL;
  NfProject *project = nf_open ((const char *[]){ path, NULL }, NULL, &error);

  g_assert_no_error (error);
  return project;
}

NfPacking *
pack (const NfProject *project, NfPackOptions options)
{
  g_autoptr (GError) error = NULL;
  NfPacking *packing = nf_pack (project, &options, NULL, NULL, NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (packing->levels->len, ==, options.mips + 1);
  return packing;
}

NfArt
get_art (const NfProject *project, guint index)
{
  g_autoptr (GError) error = NULL;
  NfArt art = { 0 };

  art.image =
    nf_project_resolve (project, project->state->slices->pdata[index], &art.settings, &error);
  g_assert_no_error (error);
  return art;
}

gboolean
same_colour (NfColor a, NfColor b)
{
  return memcmp (&a, &b, sizeof a) == 0;
}

gboolean
draws_alike_at (const NfArt *a, const NfArt *b, NfSize size, int scale)
{
  const NfDrawOptions options = { .scale = scale };
  const NfRect target = { 0, 0, size.w, size.h };
  const NfSize least[] = { nf_min_size (&a->settings, scale), nf_min_size (&b->settings, scale) };
  g_autoptr (NfImage) first = nf_image_render (a->image, &a->settings, size, options, NULL);
  g_autoptr (NfImage) second = nf_image_render (b->image, &b->settings, size, options, NULL);

  g_assert_true (first != NULL && second != NULL);
  return nf_image_equal (first, second) && least[0].w == least[1].w && least[0].h == least[1].h &&
         nf_rect_equal (nf_content_rect (&a->settings, target, scale),
                        nf_content_rect (&b->settings, target, scale));
}

gboolean
draws_alike (const NfArt *a, const NfArt *b)
{
  for (int scale = 1; scale <= 3; scale++)
    {
      const int width = (2 * a->settings.rect.w + 3) * scale;
      const int height = (2 * a->settings.rect.h + 3) * scale;

      /* Axes are solved apart, so one sweeps while the other jumps about, mostly short. */
      for (int w = 1; w <= width; w++)
        if (!draws_alike_at (a, b, (NfSize){ w, 1 + w * 7 % MAX (height / 2, 1) }, scale))
          return FALSE;
      for (int h = 1; h <= height; h++)
        if (!draws_alike_at (a, b, (NfSize){ 1 + h * 7 % MAX (width / 2, 1), h }, scale))
          return FALSE;
    }
  return TRUE;
}
