#include "doc/formats/godot/godot-write.h"

#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/base/json.h"
#include "doc/base/path.h"
#include "doc/formats/common/quoting.h"
#include "doc/formats/common/template.h"
#include "doc/formats/common/text-patch.h"
#include "doc/formats/godot/godot-filter.h"
#include "doc/formats/godot/tres.h"
#include "doc/model/slice-ops.h"

#define MAX_NAMES_LISTED 3

/* How one major version spells things, as templates. */
typedef struct
{
  gboolean is_godot3;
  const char *blank, *texture, *reference, *region, *border_key, *usage;
} Dialect;

static const Dialect godot3 = {
  .is_godot3 = TRUE,
  .blank = "[gd_resource type=\"StyleBoxTexture\" load_steps=1 format=2]\n\n[resource]\n",
  .texture = "[ext_resource path=${path} type=\"Texture\" id=${id}]",
  .reference = "ExtResource( ${id} )",
  .region = "Rect2( ${x}, ${y}, ${w}, ${h} )",
  .border_key = "margin_",
  .usage = "$Panel.add_stylebox_override(\"panel\", preload(${path}))",
};

static const Dialect godot4 = {
  .blank = "[gd_resource type=\"StyleBoxTexture\" load_steps=2 format=3]\n\n"
           "[sub_resource type=\"CanvasTexture\" id=\"filtered\"]\n\n"
           "[resource]\ntexture = SubResource(\"filtered\")\n",
  .texture = "[ext_resource type=\"Texture2D\" path=${path} id=${id}]",
  .reference = "ExtResource(${id})",
  .region = "Rect2(${x}, ${y}, ${w}, ${h})",
  .border_key = "texture_margin_",
  .usage = "$Panel.add_theme_stylebox_override(\"panel\", preload(${path}))",
};

/* How the files use one of the export's images. */
typedef struct
{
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
} Box;

/* Godot leaves out a property that has its default, and so do we. */
static void
set_in_section (const Box *box,
                const NfSpanNode *section,
                const char *key,
                const char *value,
                gboolean is_default)
{
  const NfSpanNode *property = nf_span_node_find (section, key);
  g_autofree char *line = g_strconcat (key, " = ", value, NULL);

  if (property != NULL)
    nf_text_patch_set_numbers (box->patch, property->value, value);
  else if (!is_default)
    nf_text_patch_add_below (box->patch, section->value.end, line);
}

static void
set_property (const Box *box, const char *key, const char *value, gboolean is_default)
{
  set_in_section (box, box->resource, key, value, is_default);
}

/* A new file has all four sides, unless they are negative, which leaves them to Godot. */
static void
set_sides (const Box *box, const char *prefix, NfInsets insets, NfInsets defaults)
{
  const int values[] = { insets.left, insets.top, insets.right, insets.bottom };
  const int fallbacks[] = { defaults.left, defaults.top, defaults.right, defaults.bottom };

  for (gsize i = 0; i < G_N_ELEMENTS (values); i++)
    {
      g_autofree char *key = g_strconcat (prefix, nf_side_keys[i], NULL);
      g_autofree char *value = g_strdup_printf ("%d.0", values[i]);

      set_property (box, key, value,
                    values[i] < 0 || (values[i] == fallbacks[i] && !box->patch->is_new));
    }
}

static void
set_settings (const Box *box)
{
  static const char *const modes[] = { [NF_STRETCH] = "0", [NF_TILE] = "1", [NF_ROUND] = "2" };
  const NfSlice *slice = box->slice;
  const gboolean is_whole = nf_rect_equal (slice->rect, nf_image_bounds (box->image->image));
  g_autofree char *region = nf_template_expand (box->dialect->region, slice, NULL);

  set_property (box, "region_rect", region, is_whole && !box->patch->is_new);
  set_sides (box, box->dialect->border_key, slice->border, (NfInsets){ 0 });
  set_sides (box, "content_margin_",
             slice->has_padding ? slice->padding : (NfInsets){ -1, -1, -1, -1 }, slice->border);
  set_property (box, "axis_stretch_horizontal", modes[slice->fill.x], slice->fill.x == NF_STRETCH);
  set_property (box, "axis_stretch_vertical", modes[slice->fill.y], slice->fill.y == NF_STRETCH);
  set_property (box, "draw_center", slice->hide ? "false" : "true", !slice->hide);
}

/* Whether the resource that `section` lists is the file at `path`. */
static gboolean
lists_file (const Box *box, const NfSpanNode *section, const char *path)
{
  g_autofree char *written = nf_span_node_dup_string (nf_tres_attribute (section, "path"));
  g_autofree char *root = nf_path_find_root (box->export->preset->folder, NF_GODOT_PROJECT);
  g_autofree char *found = NULL;

  if (!g_str_has_prefix (written, NF_GODOT_SCHEME))
    found = nf_path_resolve (box->export->preset->folder, written);
  else if (root != NULL)
    found = nf_path_resolve (root, written + strlen (NF_GODOT_SCHEME));
  else /* with no project, the end of the path has to do */
    return g_str_has_suffix (path, strchr (written, '/') + 1);
  return g_str_equal (found, path);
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
    nf_tres_arguments (nf_span_node_find (box->resource, "texture"), "SubResource");
  g_autofree char *id = argument.start != NULL ? nf_span_dup (argument) : NULL;
  const NfSpanNode *section = id != NULL ? find_id (box, "sub_resource", id) : NULL;
  g_autofree char *type = nf_span_node_dup_string (nf_tres_attribute (section, "type"));

  return g_str_equal (type, "CanvasTexture") ? section : NULL;
}

/* Lists the exported image, in place of the section `replaced` if that is given. */
static void
list_texture (const Box *box, const char *id, const NfSpanNode *replaced)
{
  g_autofree char *path = nf_quote (box->image->file, NF_QUOTE_JSON);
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
  const char *key = canvas != NULL ? "diffuse_texture" : "texture";
  const NfSpanNode *texture = nf_span_node_find (holder, key);
  const NfSpanNode *exported = find_file (box, path);
  const NfSpanNode *listed = exported != NULL ? exported : find_file (box, box->image->original);
  g_autofree char *id =
    listed ? nf_span_dup (nf_tres_attribute (listed, "id")->value) : choose_id (box, texture);
  g_autofree char *reference = nf_template_expand (box->dialect->reference, NULL, "id", id, NULL);
  g_autofree char *line = g_strconcat (key, " = ", reference, NULL);

  if (listed == NULL)
    list_texture (box, id, find_id (box, "ext_resource", id));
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
  set_in_section (box, canvas, "texture_filter", nf_godot_canvas_spell_filter (box->slice->filter),
                  FALSE);
  return TRUE;
}

static gboolean
check_kind (const Box *box, GError **error)
{
  g_autofree char *type = nf_span_node_dup_string (nf_tres_attribute (box->sections, "type"));
  g_autofree char *format = nf_span_node_dup_string (nf_tres_attribute (box->sections, "format"));

  if (box->resource == NULL || !g_str_equal (type, "StyleBoxTexture"))
    return nf_fail (error, NF_ERROR_CONFLICT, _ ("this is another kind of resource"));
  if (box->dialect->is_godot3 != g_str_equal (format, "2"))
    return nf_fail (error, NF_ERROR_CONFLICT, _ ("this file is for another version of Godot"));
  return TRUE;
}

static gboolean
update_box (NfTextPatch *patch, gpointer data, GError **error)
{
  Writer *self = data;
  NfExport *export = self->export;
  ImageUse *use = &self->uses[nf_export_slice (export, self->index)->image];
  g_autoptr (NfSpanNode) root = nf_tres_parse (patch->text, error);
  const Box box = {
    self->dialect,
    export,
    &nf_export_slice (export, self->index)->settings,
    nf_export_image_of (export, self->index),
    patch,
    root != NULL ? root->children : NULL,
    nf_span_node_find (root, "resource"),
  };

  if (root == NULL || !check_kind (&box, error))
    return FALSE;
  use->is_needed |= set_texture (&box);
  use->has_new_user |= patch->is_new;
  use->filter = box.slice->filter;
  if (!self->dialect->is_godot3 && !set_filter (&box))
    g_ptr_array_add (self->unfiltered, g_strdup (self->name));
  set_settings (&box);
  return TRUE;
}

static void
write_box (Writer *self, guint index, const char *stem)
{
  g_autofree char *name = g_strconcat (stem, ".tres", NULL);

  self->index = index;
  self->name = name;
  nf_export_tie_to_slice (
    self->export,
    nf_export_add_patched (self->export, name, self->dialect->blank, update_box, self), index);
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
  if (use->has_new_user || (use->is_needed && !image->is_in_place) ||
      g_file_test (path, G_FILE_TEST_EXISTS))
    nf_export_add_patched (self->export, name, blank, update_import, self)->source =
      g_strdup ("settings");
  else if (use->filter == NF_NEAREST)
    g_ptr_array_add (self->unfiltered, g_path_get_basename (used));
}

static void
note_unfiltered (const Writer *self)
{
  g_autofree char *names = nf_list_names ((const char *const *) self->unfiltered->pdata,
                                          self->unfiltered->len, MAX_NAMES_LISTED);

  g_ptr_array_add (
    self->export->notes,
    g_strdup_printf (
      _ ("files that were there already keep their own filter: choose it in Godot for %s"), names));
}

static char *
describe_usage (const NfExport *export, const Dialect *dialect, const char *name)
{
  g_autofree char *way = nf_path_from_root (export->preset->folder, NF_GODOT_PROJECT);
  g_autofree char *path =
    g_strconcat (NF_GODOT_SCHEME, way != NULL ? way : "", name, ".tres", NULL);
  g_autofree char *quoted = nf_quote (path, NF_QUOTE_JSON);

  return nf_template_expand (dialect->usage, NULL, "path", quoted, NULL);
}

static gboolean
write_boxes (NfExport *export, const Dialect *dialect, GError **error)
{
  g_autoptr (GPtrArray) names = nf_export_map_names (export, &nf_file_names);
  g_autofree ImageUse *uses = g_new0 (ImageUse, export->images->len);
  g_autoptr (GPtrArray) unfiltered = g_ptr_array_new_with_free_func (g_free);
  Writer self = { export, dialect, uses, unfiltered };

  for (guint i = 0; i < export->slices->len; i++)
    write_box (&self, i, names->pdata[i]);
  for (guint i = 0; i < export->images->len; i++)
    {
      if (uses[i].is_needed)
        nf_export_add_own_image (export, i);
      if (dialect->is_godot3)
        write_import_file (&self, i);
    }
  if (unfiltered->len > 0)
    note_unfiltered (&self);
  export->usage = describe_usage (export, dialect, names->pdata[0]);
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
