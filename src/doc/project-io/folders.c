#include "doc/project-io/folders.h"

#include <glib/gi18n.h>

#include "doc/base/names.h"
#include "doc/base/path.h"
#include "doc/base/text.h"
#include "doc/codecs/codecs.h"
#include "doc/files/ownership.h"
#include "doc/formats/common/quoting.h"
#include "doc/pack/page-names.h"

/* A folder of this name is a cache where `marker`, which counts from it, exists. */
static const struct
{
  const char *name, *marker;
} caches[] = {
  { "Library", "../Assets" },     { "Temp", "../Assets" },
  { "obj", "../Assets" },         { "node_modules", "." },
  { "build", "../build.gradle" }, { "build", "../build.gradle.kts" },
  { "build", "../game.project" }, { "target", "../Cargo.toml" },
};

/* A project has many files of these types that say nothing about art. Those that do hold one of the
 * words. */
static const struct
{
  const char *suffixes[3];
  const char *words[6];
} descriptions[] = {
  { { ".tres", ".tscn" },
    { "StyleBoxTexture", "NinePatchRect", "nine_patch_stretch",
      "[gd_resource type=\"AtlasTexture\"", "[gd_resource type=\"Theme\"" } },
  { { ".json" }, { "\"frame\"", "\"nine_slices\"" } },
  { { ".xml" }, { "<TextureAtlas" } },
  { { ".atlas" }, { "xy:", "bounds:" } },
};

/* Android's qualifiers, from the least dense. */
static const char *const densities[] = { "ldpi",  "mdpi",   "tvdpi",  "hdpi",
                                         "xhdpi", "xxhdpi", "xxxhdpi" };

static gboolean
is_export (const GPtrArray *records, const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  return nf_export_records_created (records, name) || nf_pack_is_page (path);
}

static gboolean
is_cache (const char *folder)
{
  g_autofree char *name = g_path_get_basename (folder);

  for (gsize i = 0; i < G_N_ELEMENTS (caches); i++)
    {
      g_autofree char *marker = g_build_filename (folder, caches[i].marker, NULL);

      if (g_str_equal (name, caches[i].name) && g_file_test (marker, G_FILE_TEST_EXISTS))
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_description (const char *path, gboolean with_exports)
{
  for (gsize i = 0; i < G_N_ELEMENTS (descriptions); i++)
    {
      g_autoptr (GBytes) bytes = nf_path_has_any_suffix (path, descriptions[i].suffixes)
                                   ? nf_path_read (path, NF_MAX_TEXT_MIB, NULL)
                                   : NULL;
      const char *text = bytes != NULL ? g_bytes_get_data (bytes, NULL) : NULL;

      if (text == NULL || strstr (text, "\"ninefold\"") != NULL ||
          (!with_exports && strstr (text, NF_EXPORT_BANNER) != NULL))
        continue;
      for (const char *const *word = descriptions[i].words; *word != NULL; word++)
        if (strstr (text, *word) != NULL)
          return TRUE;
    }
  return FALSE;
}

static void
list (const char *folder, gboolean with_exports, const NfFolderListing *listing)
{
  g_autoptr (GPtrArray) records = nf_export_records_read (folder);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  g_autoptr (GPtrArray) children = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (name[0] != '.' && (with_exports || !is_export (records, folder, name)))
      g_ptr_array_add (children, g_build_filename (folder, name, NULL));
  nf_sort_names (children);

  for (guint i = 0; i < children->len && listing->images->len <= NF_MAX_SLICES; i++)
    {
      const char *child = children->pdata[i];

      if (g_file_test (child, G_FILE_TEST_IS_DIR))
        {
          if (!g_file_test (child, G_FILE_TEST_IS_SYMLINK) && !is_cache (child))
            list (child, with_exports, listing);
        }
      else if (nf_is_image_name (child))
        g_ptr_array_add (listing->images, g_strdup (child));
      else if (is_description (child, with_exports))
        g_ptr_array_add (listing->descriptions, g_strdup (child));
    }
}

/* What is the same for an Android drawable at every density, or NULL for any other image. */
static char *
name_drawable (const char *path, int *density)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *kind = g_path_get_basename (folder);
  g_autofree char *parent = g_path_get_dirname (folder);
  g_autofree char *stem = nf_path_stem (path);
  g_auto (GStrv) qualifiers = g_strsplit (kind, "-", -1);
  g_autoptr (GString) name = g_string_new (parent);

  if (g_strcmp0 (qualifiers[0], "drawable") != 0 && g_strcmp0 (qualifiers[0], "mipmap") != 0)
    return NULL;
  *density = 1;
  for (char **qualifier = qualifiers; *qualifier != NULL; qualifier++)
    {
      gsize rank = 0;

      while (rank < G_N_ELEMENTS (densities) && !g_str_equal (*qualifier, densities[rank]))
        rank++;
      /* A build adds “v4” to every folder that has a density. */
      if (rank < G_N_ELEMENTS (densities))
        *density = (int) rank;
      else if (!g_str_equal (*qualifier, "v4"))
        g_string_append_printf (name, "/%s", *qualifier);
    }
  return g_strconcat (name->str, "/", stem, NULL);
}

gboolean
nf_is_drawable (const char *path)
{
  int density;
  g_autofree char *name = name_drawable (path, &density);

  return name != NULL;
}

static void
keep_densest (GPtrArray *images)
{
  g_autoptr (GHashTable) best = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  int density = 0;

  for (guint i = 0; i < images->len; i++)
    {
      g_autofree char *name = name_drawable (images->pdata[i], &density);

      if (name != NULL && density >= GPOINTER_TO_INT (g_hash_table_lookup (best, name)))
        g_hash_table_insert (best, g_steal_pointer (&name), GINT_TO_POINTER (density));
    }
  for (guint i = images->len; i > 0 && g_hash_table_size (best) > 0; i--)
    {
      g_autofree char *name = name_drawable (images->pdata[i - 1], &density);

      if (name != NULL && density < GPOINTER_TO_INT (g_hash_table_lookup (best, name)))
        g_ptr_array_remove_index (images, i - 1);
    }
}

gboolean
nf_list_folder (const char *folder, NfFolderListing *listing, GError **error)
{
  *listing = (NfFolderListing){ g_ptr_array_new_with_free_func (g_free),
                                g_ptr_array_new_with_free_func (g_free) };
  list (folder, FALSE, listing);
  /* Whoever opens a folder of nothing but exports wants those. */
  if (listing->images->len + listing->descriptions->len == 0)
    list (folder, TRUE, listing);
  if (listing->images->len + listing->descriptions->len == 0)
    nf_fail (error, NF_ERROR_INVALID, _ ("there are no images in this folder"));
  else if (nf_check_slice_count (listing->images->len, error))
    {
      keep_densest (listing->images);
      return TRUE;
    }
  return nf_fail_in (error, folder);
}

void
nf_folder_listing_clear (NfFolderListing *self)
{
  g_clear_pointer (&self->images, g_ptr_array_unref);
  g_clear_pointer (&self->descriptions, g_ptr_array_unref);
}
