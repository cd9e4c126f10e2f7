#include "doc/formats/godot/godot-slice-file.h"

#include "doc/base/path.h"
#include "doc/base/rect.h"
#include "doc/formats/common/quoting.h"
#include "doc/formats/common/template.h"
#include "doc/formats/godot/godot-filter.h"
#include "doc/formats/godot/godot-values.h"
#include "doc/formats/godot/tres.h"

/* How one major version spells things, as templates. */
typedef struct
{
  const char *blank, *texture, *reference;
} Dialect;

static const Dialect godot3 = {
  .blank = "[gd_resource type=\"${type}\" load_steps=1 format=2]\n\n[resource]\n",
  .texture = "[ext_resource path=${path} type=\"Texture\" id=${id}]",
  .reference = "ExtResource( ${id} )",
};

static const Dialect godot4 = {
  .blank = "[gd_resource type=\"${type}\" load_steps=2 format=3]\n\n"
           "[sub_resource type=\"CanvasTexture\" id=\"filtered\"]\n\n"
           "[resource]\n${key} = SubResource(\"filtered\")\n",
  .texture = "[ext_resource type=\"Texture2D\" path=${path} id=${id}]",
  .reference = "ExtResource(${id})",
};

/* The file that is being written. */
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
  NfGodotSliceFile result;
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
      g_autofree char *id = g_strdup_printf (box->dialect == &godot3 ? "%u" : "\"%u\"", number);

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
  const NfGodotEdit edit = { box->patch, box->resource, box->kind, box->dialect == &godot3 };
  const NfRect rect = box->slice->rect;

  nf_godot_set_region (&edit, rect, nf_rect_equal (rect, nf_image_bounds (box->image->image)));
  nf_godot_set_settings (&edit, box->slice, NF_ALL_PROPERTIES);
}

static gboolean
update_box (NfTextPatch *patch, gpointer data, GError **error)
{
  g_autoptr (NfSpanNode) root = nf_tres_parse (patch->text, error);
  NfGodotSliceFile *result = &((Box *) data)->result;
  Box box = *(const Box *) data;

  if (root == NULL)
    return FALSE;
  box.patch = patch;
  box.sections = root->children;
  box.resource = nf_span_node_find (root, "resource");
  /* A style box stays one even for a plain slice, since a theme may be using it. */
  if (nf_tres_has_type (box.sections, nf_godot_style_box.types[0]))
    box.kind = &nf_godot_style_box;
  if (!nf_tres_check_resource (root, box.kind->types[0], box.dialect == &godot3, error))
    return FALSE;
  result->is_new = patch->is_new;
  result->needs_image = set_texture (&box);
  result->has_filter = box.dialect == &godot4 && set_filter (&box);
  set_settings (&box);
  return TRUE;
}

const NfGodotKind *
nf_godot_choose_kind (const NfExport *export, guint index)
{
  const NfExportSlice *slice = nf_export_slice (export, index);

  return nf_godot_is_sprite (&slice->settings, slice->plain) ? &nf_godot_sprite
                                                             : &nf_godot_style_box;
}

NfGodotSliceFile
nf_godot_add_slice_file (NfExport *export, guint index, const char *name, gboolean is_godot3)
{
  g_autofree char *path = nf_export_path (export, name, "");
  g_autofree char *folder = g_path_get_dirname (path);
  Box box = {
    .dialect = is_godot3 ? &godot3 : &godot4,
    .export = export,
    .slice = &nf_export_slice (export, index)->settings,
    .image = nf_export_image_of (export, index),
    .kind = nf_godot_choose_kind (export, index),
    .folder = folder,
  };
  g_autofree char *blank = nf_template_expand (box.dialect->blank, NULL, "type", box.kind->types[0],
                                               "key", box.kind->textures[0], NULL);

  nf_export_tie_to_slice (export, nf_export_add_patched (export, name, blank, update_box, &box),
                          index);
  return box.result;
}
