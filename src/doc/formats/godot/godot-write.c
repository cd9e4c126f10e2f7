#include "doc/formats/godot/godot-write.h"

#include <glib/gi18n.h>

#include "doc/base/path.h"
#include "doc/formats/common/quoting.h"
#include "doc/formats/common/template.h"
#include "doc/formats/common/text-patch.h"
#include "doc/formats/godot/godot-filter.h"
#include "doc/formats/godot/godot-origins.h"
#include "doc/formats/godot/godot-slice-file.h"
#include "doc/formats/godot/theme-write.h"
#include "doc/formats/godot/tres.h"
#include "doc/formats/interface/format.h"
#include "doc/model/slice-ops.h"

/* For Godot 4, then Godot 3. */
static const char *const box_usages[] = {
  "$Panel.add_theme_stylebox_override(\"panel\", preload(${path}))",
  "$Panel.add_stylebox_override(\"panel\", preload(${path}))",
};

/* How the files use one of the export's images. */
typedef struct
{
  gboolean is_used;
  gboolean is_needed; /* otherwise they all go on using the document's own */
  gboolean has_new_user;
  NfFilter filter;
} ImageUse;

typedef struct
{
  NfExport *export;
  gboolean is_godot3;
  ImageUse *uses;
  GPtrArray *unfiltered; /* names of the files that could not be given their filter */

  /* The image whose import file is being written, and that file. */
  guint index;
  const char *name;
} Writer;

static ImageUse *
use_image (const Writer *self, guint index)
{
  const NfExportSlice *slice = nf_export_slice (self->export, index);
  ImageUse *use = &self->uses[slice->image];

  use->is_used = TRUE;
  use->filter = slice->settings.filter;
  return use;
}

static void
write_box (const Writer *self, guint index, const char *name)
{
  const NfGodotSliceFile file =
    nf_godot_add_slice_file (self->export, index, name, self->is_godot3);
  ImageUse *use = use_image (self, index);

  use->is_needed |= file.needs_image;
  use->has_new_user |= file.is_new;
  if (!self->is_godot3 && !file.has_filter)
    g_ptr_array_add (self->unfiltered, g_strdup (name));
}

/* Godot 3 keeps the filter beside the image, whichever file the box is in. */
static void
track_origin_filter (const Writer *self, guint index, const NfGodotReturn *result)
{
  if (self->is_godot3 && nf_export_image_of (self->export, index)->original != NULL)
    use_image (self, index);
  else if (result->keeps_filter)
    g_ptr_array_add (self->unfiltered, g_strdup (nf_export_slice (self->export, index)->name));
}

/* The filter stays ours to change for as long as it has the value that we gave it. */
static gboolean
update_import (NfTextPatch *patch, gpointer data, GError **error)
{
  Writer *self = data;
  const NfFilter wanted = self->uses[self->index].filter;
  NfFilter filter = NF_LINEAR;
  NfClaim claim = { (char *) self->name, (char *) "filter", TRUE };

  nf_godot_import_get_filter (patch->text, &filter);
  claim.digest = (char *) nf_filter_keywords[filter];
  if (patch->is_new ||
      (nf_ownership_find (self->export->records, self->export->record, &claim) & NF_OWNED_PRISTINE))
    {
      nf_godot_import_set_filter (patch, wanted);
      claim.digest = (char *) nf_filter_keywords[wanted];
      nf_export_record_add (self->export->record, &claim);
    }
  else if (filter != wanted)
    g_ptr_array_add (self->unfiltered, nf_path_stem (self->name));
  return TRUE;
}

/* For Godot 3. An image that only existing boxes use gets no new file, which would change them. */
static void
write_import_file (Writer *self, guint index)
{
  const NfExportImage *image = nf_export_image (self->export, index);
  const ImageUse *use = &self->uses[index];
  g_autofree char *used = use->is_needed
                            ? g_strdup (image->file)
                            : nf_path_relative (self->export->preset->folder, image->original);
  g_autofree char *name = g_strconcat (used, NF_GODOT_IMPORT_SUFFIX, NULL);
  g_autofree char *path = nf_export_path (self->export, name, "");
  g_autofree char *blank = nf_godot_import_new (use->filter);

  self->index = index;
  self->name = name;
  if (use->has_new_user || (use->is_needed && !image->is_in_place) || nf_path_exists (path))
    nf_export_add_patched (self->export, name, blank, update_import, self)->source =
      g_strdup ("settings");
  else if (use->filter == NF_NEAREST)
    g_ptr_array_add (self->unfiltered, g_path_get_basename (used));
}

/* A negative content margin means the default in Godot. */
static void
note_content_outside (NfExport *export)
{
  g_autoptr (GPtrArray) slices = g_ptr_array_new ();
  g_autofree char *names = NULL;

  for (guint i = 0; i < export->slices->len; i++)
    {
      const NfSlice *slice = &nf_export_slice (export, i)->settings;

      if (!nf_insets_equal (nf_insets_add (nf_slice_box_padding (slice), slice->outset),
                            nf_slice_padding (slice)))
        g_ptr_array_add (slices, (gpointer) nf_export_slice (export, i)->name);
    }
  names = nf_export_list_names (slices);
  if (slices->len > 0)
    nf_export_note (
      export,
      _ ("Godot keeps content inside the layout box where the outset exceeds the padding: %s"),
      names);
}

/* `line` is a template that loads the export's file `name`. */
static char *
describe_usage (const NfExport *export, const char *line, const char *name)
{
  g_autofree char *relative = nf_path_from_root (export->preset->folder, NF_GODOT_PROJECT);
  g_autofree char *path =
    g_strconcat (NF_GODOT_SCHEME, relative != NULL ? relative : "", name, NULL);
  g_autofree char *quoted = nf_quote (path, NF_QUOTE_JSON);

  return nf_template_expand (line, NULL, "path", quoted, NULL);
}

/* The stem of each slice's own file, which never takes the name of an origin or the theme. */
static GPtrArray *
map_names (const NfExport *export, const GArray *returns, const char *theme)
{
  g_autoptr (GHashTable) stems = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree gpointer *reserved = NULL;
  NfNameStyle style = nf_file_names;

  for (guint i = 0; i < returns->len; i++)
    {
      const char *origin = g_array_index (returns, NfGodotReturn, i).origin;

      if (origin != NULL && strchr (origin, '/') == NULL && nf_path_has_suffix (origin, ".tres"))
        g_hash_table_add (stems, nf_path_stem (origin));
    }
  if (theme != NULL)
    g_hash_table_add (stems, g_strdup (theme));
  reserved = g_hash_table_get_keys_as_array (stems, NULL);
  style.reserved = (const char *const *) reserved;
  return nf_export_map_names (export, &style);
}

static NfThemeSlice
write_slice (Writer *self, guint index, const NfGodotReturn *result, const char *stem)
{
  NfExport *export = self->export;
  const gboolean is_sprite = nf_godot_choose_kind (export, index) == &nf_godot_sprite;
  g_autofree char *name =
    result->is_whole_file ? g_strdup (result->origin) : g_strconcat (stem, ".tres", NULL);

  if (result->is_back)
    track_origin_filter (self, index, result);
  else
    write_box (self, index, name);
  if (result->is_back && !result->is_whole_file)
    return (NfThemeSlice){ NULL, is_sprite };
  if (export->usage == NULL)
    export->usage = describe_usage (
      export, is_sprite ? "$TextureRect.texture = preload(${path})" : box_usages[self->is_godot3],
      name);
  return (NfThemeSlice){ g_steal_pointer (&name), is_sprite };
}

static void
write_theme (const Writer *self, const char *stem, NfThemeSlice *slices)
{
  NfExport *export = self->export;
  g_autofree char *name = g_strconcat (stem, ".tres", NULL);

  nf_theme_write (export, self->is_godot3, name, slices);
  for (guint i = 0; i < export->slices->len; i++)
    if (slices[i].uses_image)
      use_image (self, i)->is_needed = TRUE;
  if (export->widgets->len == 0)
    return;
  g_free (export->usage);
  export->usage = describe_usage (export, "theme = preload(${path})", name);
}

static void
write_resources (Writer *self)
{
  NfExport *export = self->export;
  g_autoptr (GArray) returns = nf_godot_update_origins (export, self->is_godot3);
  g_autofree char *theme = nf_theme_choose_stem (export);
  g_autoptr (GPtrArray) names = map_names (export, returns, theme);
  g_autofree NfThemeSlice *slices = g_new (NfThemeSlice, export->slices->len);

  for (guint i = 0; i < export->slices->len; i++)
    slices[i] = write_slice (self, i, &g_array_index (returns, NfGodotReturn, i), names->pdata[i]);
  if (theme != NULL)
    write_theme (self, theme, slices);
  for (guint i = 0; i < export->slices->len; i++)
    g_free (slices[i].file);
}

gboolean
nf_godot_write (NfExport *export, GError **error)
{
  const gboolean is_godot3 = g_str_equal (export->format->id, "godot3");
  g_autofree ImageUse *uses = g_new0 (ImageUse, export->images->len);
  g_autoptr (GPtrArray) unfiltered = g_ptr_array_new_with_free_func (g_free);
  Writer self = { export, is_godot3, uses, unfiltered };
  g_autofree char *names = NULL;

  write_resources (&self);
  for (guint i = 0; i < export->images->len; i++)
    {
      if (uses[i].is_needed)
        nf_export_add_own_image (export, i);
      if (is_godot3 && uses[i].is_used)
        write_import_file (&self, i);
    }
  names = nf_export_list_names (unfiltered);
  if (unfiltered->len > 0)
    nf_export_note (
      export, _ ("files that were there already keep their own filter: choose it in Godot for %s"),
      names);
  note_content_outside (export);
  return TRUE;
}

gboolean
nf_godot_reaches (const char *folder, const char *path)
{
  g_autofree char *parent = g_path_get_dirname (path);
  g_autofree char *root = nf_path_find_root (folder, NF_GODOT_PROJECT);
  g_autofree char *own_root = root != NULL ? nf_path_find_root (parent, NF_GODOT_PROJECT) : NULL;
  g_autofree char *ignored = own_root != NULL ? nf_path_find_root (parent, ".gdignore") : NULL;
  g_autofree char *relative = own_root != NULL ? nf_path_relative (own_root, path) : NULL;

  /* Godot imports nothing from a hidden folder, or from one that has a .gdignore. */
  return own_root != NULL && g_str_equal (root, own_root) && *relative != '.' &&
         strstr (relative, "/.") == NULL && (ignored == NULL || strlen (ignored) < strlen (root));
}
