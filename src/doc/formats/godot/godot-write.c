#include "doc/formats/godot/godot-write.h"

#include <glib/gi18n.h>

#include "doc/base/json.h"
#include "doc/base/path.h"
#include "doc/formats/common/quoting.h"
#include "doc/formats/common/template.h"
#include "doc/formats/common/text-patch.h"
#include "doc/formats/godot/godot-filter.h"
#include "doc/formats/godot/godot-origins.h"
#include "doc/formats/godot/godot-values.h"
#include "doc/formats/godot/theme-write.h"
#include "doc/formats/godot/tres.h"
#include "doc/model/slice-ops.h"

#define MAX_NAMES_LISTED 3

/* How one major version spells things, as templates. */
typedef struct
{
  gboolean is_godot3;
  const char *blank, *texture, *reference, *usage;
} Dialect;

static const Dialect godot3 = {
  .is_godot3 = TRUE,
  .blank = "[gd_resource type=\"${type}\" load_steps=1 format=2]\n\n[resource]\n",
  .texture = "[ext_resource path=${path} type=\"Texture\" id=${id}]",
  .reference = "ExtResource( ${id} )",
  .usage = "$Panel.add_stylebox_override(\"panel\", preload(${path}))",
};

static const Dialect godot4 = {
  .blank = "[gd_resource type=\"${type}\" load_steps=2 format=3]\n\n"
           "[sub_resource type=\"CanvasTexture\" id=\"filtered\"]\n\n"
           "[resource]\n${key} = SubResource(\"filtered\")\n",
  .texture = "[ext_resource type=\"Texture2D\" path=${path} id=${id}]",
  .reference = "ExtResource(${id})",
  .usage = "$Panel.add_theme_stylebox_override(\"panel\", preload(${path}))",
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
  const Dialect *dialect;
  ImageUse *uses;
  GPtrArray *unfiltered; /* names of the files that could not be given their filter */

  /* The slice or image whose file is being written. */
  guint index;
  const char *name;
} Writer;

/* One file on its way. */
typedef struct
{
  const Dialect *dialect;
  const NfExport *export;
  const NfSlice *slice;
  const NfExportImage *image;
  NfTextPatch *patch;
  const NfSpanNode *sections, *resource;
  const NfGodotKind *kind;
  const char *folder; /* that the file is in */
} Box;

/* Whether the resource that `section` lists is the file at `path`. With no project, the end of the
 * path has to do. */
static gboolean
lists_file (const Box *box, const NfSpanNode *section, const char *path)
{
  g_autofree char *written = nf_span_node_dup_string (nf_tres_attribute (section, "path"));
  g_autofree char *found = nf_tres_resolve (box->folder, written);

  return found != NULL ? g_str_equal (found, path)
                       : g_str_has_suffix (path, strchr (written, '/') + 1);
}

static const NfSpanNode *
find_file (const Box *box, const char *path)
{
  for (const NfSpanNode *section = box->sections; path != NULL && section != NULL;
       section = section->next)
    if (nf_span_is (section->key, "ext_resource") && nf_tres_attribute (section, "id") != NULL &&
        lists_file (box, section, path))
      return section;
  return NULL;
}

static const NfSpanNode *
find_id (const Box *box, const char *tag, const char *id)
{
  for (const NfSpanNode *section = box->sections; section != NULL; section = section->next)
    {
      const NfSpanNode *own = nf_tres_attribute (section, "id");

      if (nf_span_is (section->key, tag) && own != NULL && nf_span_is (own->value, id))
        return section;
    }
  return NULL;
}

/* The CanvasTexture within the file that is the box's texture, or NULL. */
static const NfSpanNode *
find_canvas (const Box *box)
{
  const NfSpan argument =
    nf_tres_arguments (nf_span_node_find (box->resource, box->kind->textures[0]), "SubResource");
  g_autofree char *id = argument.start != NULL ? nf_span_dup (argument) : NULL;
  const NfSpanNode *section = id != NULL ? find_id (box, "sub_resource", id) : NULL;

  return nf_tres_has_type (section, "CanvasTexture") ? section : NULL;
}

/* Lists the exported image, in place of the section `replaced` if that is given. */
static void
list_texture (const Box *box, const char *image, const char *id, const NfSpanNode *replaced)
{
  g_autofree char *relative = nf_path_relative (box->folder, image);
  g_autofree char *path = nf_quote (relative, NF_QUOTE_JSON);
  g_autofree char *heading =
    nf_template_expand (box->dialect->texture, NULL, "path", path, "id", id, NULL);
  g_autofree char *lines = g_strconcat ("\n", heading, NULL);
  const NfSpanNode *steps = nf_tres_attribute (box->sections, "load_steps");
  g_autofree char *more =
    steps ? g_strdup_printf ("%u", (guint) g_ascii_strtoull (steps->value.start, NULL, 10) + 1)
          : NULL;

  if (replaced != NULL)
    {
      nf_text_patch_replace (box->patch, replaced->value, heading);
      return;
    }
  nf_text_patch_add_below (box->patch, box->sections->value.end, lines);
  if (steps != NULL)
    nf_text_patch_replace (box->patch, steps->value, more);
}

/* The id of the old texture, where nothing else in the file uses it; otherwise a new id. */
static char *
choose_id (const Box *box, const NfSpanNode *texture)
{
  const NfSpan argument = nf_tres_arguments (texture, "ExtResource");
  g_autofree char *use = argument.start != NULL ? nf_span_dup (texture->value) : NULL;

  if (use != NULL && strstr (box->patch->text, use) == g_strrstr (box->patch->text, use))
    return nf_span_dup (argument);
  for (guint number = 1;; number++)
    {
      g_autofree char *id = g_strdup_printf (box->dialect->is_godot3 ? "%u" : "\"%u\"", number);

      if (find_id (box, "ext_resource", id) == NULL)
        return g_steal_pointer (&id);
    }
}

/* Returns whether the file needs the exported image: it may already use the artist's own. */
static gboolean
set_texture (const Box *box)
{
  g_autofree char *path = nf_path_resolve (box->export->preset->folder, box->image->file);
  const NfSpanNode *canvas = find_canvas (box);
  const NfSpanNode *holder = canvas != NULL ? canvas : box->resource;
  const char *key = canvas != NULL ? "diffuse_texture" : box->kind->textures[0];
  const NfSpanNode *texture = nf_span_node_find (holder, key);
  const NfSpanNode *exported = find_file (box, path);
  const NfSpanNode *listed = exported != NULL ? exported : find_file (box, box->image->original);
  g_autofree char *id =
    listed ? nf_span_dup (nf_tres_attribute (listed, "id")->value) : choose_id (box, texture);
  g_autofree char *reference = nf_template_expand (box->dialect->reference, NULL, "id", id, NULL);
  g_autofree char *line = g_strconcat (key, " = ", reference, NULL);

  if (listed == NULL)
    list_texture (box, path, id, find_id (box, "ext_resource", id));
  /* It comes first, because setting it resets the region in Godot 3. */
  if (texture == NULL)
    nf_text_patch_add_below (box->patch, holder->children->value.end, line);
  else
    nf_text_patch_set_numbers (box->patch, texture->value, reference);
  return listed == exported;
}

/* Returns whether the file then sets the slice's filter. One that inherits its filter opens as
 * nearest, so nearest is no change to it. */
static gboolean
set_filter (const Box *box)
{
  const NfSpanNode *canvas = find_canvas (box);
  NfFilter old = NF_NEAREST;
  const gboolean was_set = nf_godot_canvas_get_filter (canvas, &old);

  if (canvas == NULL || (old == box->slice->filter && !box->patch->is_new))
    return was_set;
  nf_godot_set_filter (box->patch, canvas, box->slice->filter);
  return TRUE;
}

static void
set_settings (const Box *box)
{
  const NfGodotEdit edit = { box->patch, box->resource, box->kind, box->dialect->is_godot3 };
  const NfRect rect = box->slice->rect;

  nf_godot_set_region (&edit, rect, nf_rect_equal (rect, nf_image_bounds (box->image->image)));
  nf_godot_set_settings (&edit, box->slice, NF_ALL_PROPERTIES);
}

static const NfGodotKind *
choose_kind (const NfExport *export, guint index)
{
  const NfExportSlice *slice = nf_export_slice (export, index);

  return nf_godot_is_sprite (&slice->settings, slice->plain) ? &nf_godot_sprite
                                                             : &nf_godot_style_box;
}

static ImageUse *
use_image (const Writer *self, guint index)
{
  const NfExportSlice *slice = nf_export_slice (self->export, index);
  ImageUse *use = &self->uses[slice->image];

  use->is_used = TRUE;
  use->filter = slice->settings.filter;
  return use;
}

/* A style box stays one even for a plain slice, since a theme may be using it. */
static gboolean
update_box (NfTextPatch *patch, gpointer data, GError **error)
{
  Writer *self = data;
  NfExport *export = self->export;
  ImageUse *use = use_image (self, self->index);
  g_autofree char *path = nf_export_path (export, self->name, "");
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (NfSpanNode) root = nf_tres_parse (patch->text, error);
  const NfSpanNode *first = root != NULL ? root->children : NULL;
  const Box box = {
    self->dialect,
    export,
    &nf_export_slice (export, self->index)->settings,
    nf_export_image_of (export, self->index),
    patch,
    first,
    nf_span_node_find (root, "resource"),
    nf_tres_has_type (first, nf_godot_style_box.types[0]) ? &nf_godot_style_box
                                                          : choose_kind (export, self->index),
    folder,
  };

  if (root == NULL ||
      !nf_tres_check_resource (root, box.kind->types[0], self->dialect->is_godot3, error))
    return FALSE;
  use->is_needed |= set_texture (&box);
  use->has_new_user |= patch->is_new;
  if (!self->dialect->is_godot3 && !set_filter (&box))
    g_ptr_array_add (self->unfiltered, g_strdup (self->name));
  set_settings (&box);
  return TRUE;
}

static void
write_box (Writer *self, guint index, const char *name)
{
  const NfGodotKind *kind = choose_kind (self->export, index);
  g_autofree char *blank = nf_template_expand (self->dialect->blank, NULL, "type", kind->types[0],
                                               "key", kind->textures[0], NULL);

  self->index = index;
  self->name = name;
  nf_export_tie_to_slice (
    self->export, nf_export_add_patched (self->export, name, blank, update_box, self), index);
}

/* Godot 3 keeps the filter beside the image, whichever file the box is in. */
static void
settle_filter (const Writer *self, guint index, const NfGodotReturn *result)
{
  if (self->dialect->is_godot3 && nf_export_image_of (self->export, index)->original != NULL)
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

/* Godot 3. The document's own image gets none for old boxes alone, whose look that would change. */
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

static char *
list_names (const GPtrArray *names)
{
  return nf_list_names ((const char *const *) names->pdata, names->len, MAX_NAMES_LISTED);
}

static void
note_unfiltered (const Writer *self)
{
  g_autofree char *names = list_names (self->unfiltered);

  g_ptr_array_add (
    self->export->notes,
    g_strdup_printf (
      _ ("files that were there already keep their own filter: choose it in Godot for %s"), names));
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
  if (slices->len == 0)
    return;
  names = list_names (slices);
  g_ptr_array_add (
    export->notes,
    g_strdup_printf (
      _ ("Godot keeps content inside the layout box where the outset exceeds the padding: %s"),
      names));
}

/* `line` is a template that loads the export's file `name`. */
static char *
describe_usage (const NfExport *export, const char *line, const char *name)
{
  g_autofree char *way = nf_path_from_root (export->preset->folder, NF_GODOT_PROJECT);
  g_autofree char *path = g_strconcat (NF_GODOT_SCHEME, way != NULL ? way : "", name, NULL);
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
  const gboolean is_sprite = choose_kind (export, index) == &nf_godot_sprite;
  g_autofree char *name =
    result->is_whole_file ? g_strdup (result->origin) : g_strconcat (stem, ".tres", NULL);

  if (result->is_back)
    settle_filter (self, index, result);
  else
    write_box (self, index, name);
  if (result->is_back && !result->is_whole_file)
    return (NfThemeSlice){ NULL, is_sprite };
  if (export->usage == NULL)
    export->usage = describe_usage (
      export, is_sprite ? "$TextureRect.texture = preload(${path})" : self->dialect->usage, name);
  return (NfThemeSlice){ g_steal_pointer (&name), is_sprite };
}

static void
write_theme (const Writer *self, const char *stem, NfThemeSlice *slices)
{
  NfExport *export = self->export;
  g_autofree char *name = g_strconcat (stem, ".tres", NULL);

  nf_theme_write (export, self->dialect->is_godot3, name, slices);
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
  g_autoptr (GArray) returns = nf_godot_update_origins (export, self->dialect->is_godot3);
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

static gboolean
write_boxes (NfExport *export, const Dialect *dialect, GError **error)
{
  g_autofree ImageUse *uses = g_new0 (ImageUse, export->images->len);
  g_autoptr (GPtrArray) unfiltered = g_ptr_array_new_with_free_func (g_free);
  Writer self = { export, dialect, uses, unfiltered };

  write_resources (&self);
  for (guint i = 0; i < export->images->len; i++)
    {
      if (uses[i].is_needed)
        nf_export_add_own_image (export, i);
      if (dialect->is_godot3 && uses[i].is_used)
        write_import_file (&self, i);
    }
  if (unfiltered->len > 0)
    note_unfiltered (&self);
  note_content_outside (export);
  return TRUE;
}

gboolean
nf_godot3_write (NfExport *export, GError **error)
{
  return write_boxes (export, &godot3, error);
}

gboolean
nf_godot4_write (NfExport *export, GError **error)
{
  return write_boxes (export, &godot4, error);
}

gboolean
nf_godot_reaches (const char *folder, const char *path)
{
  g_autofree char *parent = g_path_get_dirname (path);
  g_autofree char *root = nf_path_find_root (folder, NF_GODOT_PROJECT);
  g_autofree char *own_root = root != NULL ? nf_path_find_root (parent, NF_GODOT_PROJECT) : NULL;
  g_autofree char *ignored = own_root != NULL ? nf_path_find_root (parent, ".gdignore") : NULL;
  g_autofree char *way = own_root != NULL ? nf_path_relative (own_root, path) : NULL;

  /* Godot imports nothing from a hidden folder, or from one that has a .gdignore. */
  return own_root != NULL && g_str_equal (root, own_root) && *way != '.' &&
         strstr (way, "/.") == NULL && (ignored == NULL || strlen (ignored) < strlen (root));
}
