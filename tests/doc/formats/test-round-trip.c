/* What a writer wrote, its reader finds again. */

#include "doc/base/path.h"
#include "doc/formats/registry.h"
#include "doc/formats/samples.h"
#include "doc/model/slice-ops.h"
#include "doc/project-io/open.h"

static NfProject *
open_path (const char *path)
{
  g_autoptr (GError) error = NULL;
  NfProject *project = nf_open ((const char *const[]){ path, NULL }, &(NfOpenOptions){ 0 }, &error);

  g_assert_no_error (error);
  return project;
}

/* Larger than the art, so that the fills show. */
static char *
fingerprint (const NfFormat *format, const NfImage *art, const NfSlice *slice)
{
  NfSlice kept = nf_nearest_slice (format, slice);
  const int scale = (int) MAX (kept.scale, 1);
  const NfSize size = { kept.rect.w * scale + 23, kept.rect.h * scale + 18 };
  const NfRect content = nf_content_rect (&kept, (NfRect){ 0, 0, size.w, size.h }, 0);
  g_autoptr (NfImage) drawn = NULL;
  g_autofree char *pixels = NULL;

  kept.filter = NF_NEAREST;
  if (format->abilities.sets_fill_outside)
    kept = (NfSlice){ kept.rect, kept.border, .scale = scale };
  drawn = nf_image_render (art, &kept, size, (NfDrawOptions){ 0 }, NULL);
  pixels = g_compute_checksum_for_data (G_CHECKSUM_MD5, &drawn->pixels->r,
                                        sizeof (NfColor) * size.w * size.h);
  return g_strdup_printf ("%s %d %d %d %d", pixels, content.x, content.y, content.w, content.h);
}

static void
add_fingerprints (GPtrArray *prints, const NfFormat *format, const NfProject *project)
{
  for (guint i = 0; i < project->state->slices->len; i++)
    {
      NfSlice slice;
      g_autoptr (NfImage) art =
        nf_project_resolve (project, project->state->slices->pdata[i], &slice, NULL);

      /* It becomes an ordinary PNG, which says nothing of itself. */
      if (!((const NfSliceEntry *) project->state->slices->pdata[i])->plain ||
          !g_str_equal (format->id, "android"))
        g_ptr_array_add (prints, fingerprint (format, art, &slice));
    }
}

static int
compare_texts (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

/* A Godot theme only refers to the slices of other files. */
static gboolean
has_slices (const NfOutputFile *file)
{
  static const char *const others[] = { ".import", ".theme.tres", NULL };

  return file->image == NULL ? !nf_path_has_any_suffix (file->path, others)
                             : nf_path_has_suffix (file->path, ".9.png");
}

static void
check_round_trip (const NfFormat *format, const NfProject *project, const char *folder)
{
  g_autoptr (NfExport) export = sample_export (project, format->id, folder);
  g_autoptr (GPtrArray) before = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) after = g_ptr_array_new_with_free_func (g_free);

  add_fingerprints (before, format, project);
  for (guint i = 0; i < export->output->files->len; i++)
    if (has_slices (sample_file (export, i)))
      {
        g_autoptr (NfProject) read = open_path (sample_file (export, i)->path);

        add_fingerprints (after, format, read);
      }
  g_assert_cmpuint (after->len, ==, before->len);
  g_ptr_array_sort (before, compare_texts);
  g_ptr_array_sort (after, compare_texts);
  for (guint i = 0; i < before->len; i++)
    g_assert_cmpstr (after->pdata[i], ==, before->pdata[i]);
}

static void
test_random (gconstpointer id)
{
  g_autoptr (NfProject) project = sample_project ("ui", 120);

  check_round_trip (nf_format_find_target (id, NULL), project, "out");
}

static void
test_corpus (gconstpointer id)
{
  static const char *const files[] = {
    "atlases/godot4-rpg/theme/theme.tres",
    "atlases/libgdx-kenney-pixel/skin.atlas",
    "atlases/texturepacker-pixijs/sheet-9slice.json",
    "atlases/unity-kenney-sheet/KenneyPRGUI.png.meta",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (files) && test_corpus_path ("") != NULL; i++)
    {
      g_autoptr (NfProject) project = open_path (test_corpus_path (files[i]));

      /* Themes have tests of their own. */
      g_ptr_array_set_size (project->state->widgets, 0);
      check_round_trip (nf_format_find_target (id, NULL), project, project->stem);
    }
}

/* These targets take any text as a name. */
static void
test_names (gconstpointer id)
{
  g_autoptr (NfProject) project = sample_project ("ui", g_strv_length ((char **) sample_odd_names));
  g_autoptr (NfExport) export = sample_export (project, id, "out");
  guint count = 0;

  for (guint i = 0; sample_file (export, i)->bytes != NULL; i++)
    {
      g_autoptr (NfProject) read = open_path (sample_file (export, i)->path);

      for (const char *const *name = sample_odd_names; *name != NULL; name++)
        count += nf_slices_find_name (read->state->slices, *name) >= 0;
    }
  g_assert_cmpuint (count, ==, project->state->slices->len);
}

static void
add_each (const char *path, GTestDataFunc test, const char *const *ids)
{
  for (; *ids != NULL; ids++)
    {
      g_autofree char *full = g_strconcat (path, *ids, NULL);

      g_test_add_data_func (full, *ids, test);
    }
}

int
main (int argc, char **argv)
{
  static const char *const readable[] = {
    "json", "godot4", "godot3", "unity", "libgdx", "android", "texturepacker", "rgame", NULL,
  };

  test_init (&argc, &argv);
  add_each ("/round-trip/random/", test_random, readable);
  add_each ("/round-trip/corpus/", test_corpus, readable);
  add_each ("/round-trip/names/", test_names,
            (const char *const[]){ "json", "unity", "rgame", NULL });
  return g_test_run ();
}
