#include "doc/pack/fixture.h"

/* Too small, just enough, its own size, and larger by odd amounts. */
static void
assert_draws_alike (const char *name, const NfArt *a, const NfArt *b)
{
  const NfRect own = a->settings.rect;

  for (int scale = 1; scale <= 3; scale++)
    {
      const NfSize least = nf_min_size (&a->settings, scale);
      const NfSize sizes[] = {
        { 1, 1 },
        { least.w / 2 + 1, least.h + 9 },
        { least.w + 14, least.h * 2 / 3 + 1 },
        { least.w + 1, least.h + 1 },
        { own.w, own.h },
        { own.w * scale + 131, own.h + 37 },
        { own.w + 2, own.h * scale + 90 },
      };

      for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
        if (!draws_alike_at (a, b, sizes[i], scale))
          g_error ("%s differs at %d×%d, scale %d", name, sizes[i].w, sizes[i].h, scale);
    }
}

/* Returns how many slices became smaller. */
static int
compare (const NfProject *project, const NfPacking *packing)
{
  int smaller = 0;

  for (guint i = 0; i < project->state->slices->len; i++)
    {
      g_auto (NfArt) before = get_art (project, i);
      g_auto (NfArt) after = get_art (packing->levels->pdata[0], i);

      assert_draws_alike (((NfSliceEntry *) project->state->slices->pdata[i])->name, &before,
                          &after);
      smaller += !nf_art_same_pixels (&before, &after);
    }
  return smaller;
}

static void
check_project (const NfProject *project)
{
  NfPackOptions options = NF_PACK_DEFAULTS;

  for (options.shrink = FALSE; options.shrink <= TRUE; options.shrink++)
    {
      g_autoptr (NfPacking) packing = pack (project, options);
      const int smaller = compare (project, packing);

      g_test_message ("%d of %u slices shrank; the fill is %.3f", smaller,
                      project->state->slices->len, packing->fill);
      g_assert_true (options.shrink ? smaller > 0 : smaller == 0);
      g_assert_cmpfloat (packing->fill, >=, 0.85);
    }
}

static void
test_folder (gconstpointer name)
{
  const char *folder = test_corpus_path (name);
  g_autoptr (NfProject) project = folder != NULL ? open_project (folder) : NULL;

  if (project != NULL)
    check_project (project);
}

/* `row` is a file, a name, a rectangle and the borders. */
static void
add_recorded_slice (NfProject *project, const char *folder, GStrv row)
{
  g_autofree char *path = g_build_filename (folder, row[0], NULL);
  g_autoptr (NfImageSource) source = nf_image_source_new (path, 0);
  int n[8];

  for (gsize i = 0; i < G_N_ELEMENTS (n); i++)
    n[i] = (int) g_ascii_strtoll (row[2 + i], NULL, 10);
  g_ptr_array_add (
    project->state->slices,
    nf_slice_entry_new (row[0], source,
                        &(NfSlice){ { n[0], n[1], n[2], n[3] }, { n[4], n[5], n[6], n[7] } }));
}

static void
test_recorded_borders (void)
{
  const char *table = test_corpus_path ("panels/borders.tsv");
  g_autoptr (GPtrArray) rows = table != NULL ? test_read_table (table) : NULL;
  g_autoptr (NfProject) project = nf_project_new ("panels", NULL);

  if (rows == NULL)
    return;
  for (guint i = 0; i < rows->len; i++)
    add_recorded_slice (project, test_corpus_path ("panels"), rows->pdata[i]);
  check_project (project);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_data_func ("/corpus/nine-patches", "ninepatch", test_folder);
  g_test_add_data_func ("/corpus/panels", "panels", test_folder);
  g_test_add_func ("/corpus/recorded-borders", test_recorded_borders);
  return g_test_run ();
}
