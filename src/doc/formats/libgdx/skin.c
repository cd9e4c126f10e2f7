#include "doc/formats/libgdx/skin.h"

#include <glib/gi18n.h>

#include "doc/base/names.h"
#include "doc/base/path.h"
#include "doc/formats/interface/format.h"
#include "doc/formats/libgdx/loose-json.h"
#include "doc/formats/libgdx/records.h"
#include "doc/formats/libgdx/skin-styles.h"
#include "doc/formats/libgdx/skin-widgets.h"

#define ATLAS_SUFFIX ".atlas"

/* A section of a skin: one of libGDX's classes, by its full name or a style's short one. */
#define SECTION \
  "(com\\.badlogic\\.gdx\\.[\\w.$]{1,80}|(Button|Window|TextField|Bar|Slider|ScrollPane|CheckBox)Style)\"?\\s*:\\s*\\{"

/* The atlases that a skin may draw from. */
typedef struct
{
  GPtrArray *paths;
  GHashTable *regions; /* a region's name → one of `paths` */
  char *own;           /* the one with the skin's stem, or NULL */
} Atlases;

static void
clear_atlases (Atlases *self)
{
  g_clear_pointer (&self->paths, g_ptr_array_unref);
  g_clear_pointer (&self->regions, g_hash_table_unref);
  g_free (self->own);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Atlases, clear_atlases)

static gboolean
is_skin (const char *text)
{
  return g_regex_match_simple (SECTION, text, G_REGEX_RAW, 0);
}

static GPtrArray *
list_files (const char *folder, const char *suffix)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (*name != '.' && nf_path_has_suffix (name, suffix))
      g_ptr_array_add (paths, g_build_filename (folder, name, NULL));
  nf_sort_names (paths);
  return paths;
}

static gboolean
add_region (const NfGdxRecord *record, gboolean is_page, gpointer data, GError **error)
{
  const Atlases *self = data;

  if (!is_page)
    g_hash_table_insert (self->regions, nf_gdx_get_name (record),
                         self->paths->pdata[self->paths->len - 1]);
  return TRUE;
}

static void
add_atlas (Atlases *self, const char *path)
{
  g_autofree char *text = nf_read_text_file (path, NULL);

  if (text == NULL)
    return;
  g_ptr_array_add (self->paths, g_strdup (path));
  nf_gdx_visit_records (text, add_region, self, NULL);
}

static gboolean
has_stem (const char *path, const char *stem)
{
  g_autofree char *own = nf_path_stem (path);

  return g_str_equal (own, stem);
}

/* libGDX pairs a skin with the atlas of its stem. Where there is none, and for a skin of ours,
 * whose regions may have gone back into their origins, any in the folder will do. A later one wins.
 */
static void
find_atlases (Atlases *self, const char *folder, const char *skin)
{
  g_autoptr (GPtrArray) all = list_files (folder, ATLAS_SUFFIX);
  g_autofree char *stem = nf_path_stem (skin);
  g_autofree char *extra = nf_path_build (folder, stem, "-extra" ATLAS_SUFFIX);

  *self = (Atlases){ g_ptr_array_new_with_free_func (g_free),
                     g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
  for (guint i = 0; self->own == NULL && i < all->len; i++)
    if (has_stem (all->pdata[i], stem))
      self->own = g_ptr_array_steal_index (all, i);
  for (guint i = 0;
       (self->own == NULL || nf_path_has_suffix (skin, NF_GDX_SKIN_SUFFIX)) && i < all->len; i++)
    add_atlas (self, all->pdata[i]);
  if (self->own != NULL)
    add_atlas (self, self->own);
  add_atlas (self, extra);
}

static void
read_skin_beside (NfImport *import, const char *path)
{
  g_autofree char *text = nf_read_text_file (path, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (cJSON) root = NULL;
  g_autoptr (NfGdxWidgets) widgets = NULL;
  g_auto (Atlases) atlases = { 0 };

  if (text == NULL || !is_skin (text))
    return;
  find_atlases (&atlases, import->input->folder, path);
  if (!g_ptr_array_find_with_equal_func (atlases.paths, import->input->path, g_str_equal, NULL))
    return;
  root = nf_loose_json_parse (text, &error);
  if (root == NULL)
    {
      nf_fail_in (&error, path);
      nf_import_note (import, _ ("its skin was left out: %s"), error->message);
      return;
    }
  widgets = nf_gdx_widgets_read (root, atlases.regions);
  if (nf_gdx_widgets_use (widgets, import->input->path))
    nf_gdx_widgets_import (widgets, import);
}

/* A game has many other JSON files, and some are large, so only likely names are tried. */
void
nf_gdx_read_skins_beside (NfImport *import)
{
  g_autoptr (GPtrArray) paths = list_files (import->input->folder, ".json");
  g_autofree char *stem = nf_path_stem (import->input->path);

  for (guint i = 0; i < paths->len; i++)
    {
      g_autofree char *name = g_path_get_basename (paths->pdata[i]);
      g_autofree char *lower = g_ascii_strdown (name, -1);

      if (has_stem (name, stem) || strstr (lower, "skin") != NULL)
        read_skin_beside (import, paths->pdata[i]);
    }
}

static gboolean
recognize (const NfInput *input)
{
  return is_skin (input->text);
}

static gboolean
read_skin (NfImport *import, GError **error)
{
  const NfInput *input = import->input;
  g_autoptr (cJSON) root = nf_loose_json_parse (input->text, error);
  g_autoptr (NfGdxWidgets) widgets = NULL;
  g_auto (Atlases) atlases = { 0 };
  g_autofree char *stem = nf_path_stem (input->path);

  if (root == NULL)
    return FALSE;
  find_atlases (&atlases, input->folder, input->path);
  widgets = nf_gdx_widgets_read (root, atlases.regions);
  for (guint i = 0; i < atlases.paths->len; i++)
    {
      const char *path = atlases.paths->pdata[i];

      if ((g_strcmp0 (path, atlases.own) == 0 || nf_gdx_widgets_use (widgets, path)) &&
          !g_ptr_array_find_with_equal_func (import->linked, path, g_str_equal, NULL))
        g_ptr_array_add (import->linked, g_strdup (path));
    }
  if (import->linked->len == 0)
    return nf_fail (error, NF_ERROR_INVALID,
                    _ ("a libGDX skin needs its atlas beside it, and there is no “%s.atlas”"),
                    stem);
  nf_gdx_widgets_import (widgets, import);
  return TRUE;
}

const NfFormat nf_format_libgdx_skin = {
  .id = "libgdx-skin",
  .title = N_ ("libGDX skin"),
  .suffixes = { ".json" },
  .syntax = NF_SYNTAX_TEXT,
  .recognize = recognize,
  .read = read_skin,
  .is_no_origin = TRUE,
};
