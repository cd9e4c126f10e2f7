#include "doc/formats/godot/godot-resources.h"

#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/base/path.h"
#include "doc/codecs/codecs.h"
#include "doc/formats/godot/godot-filter.h"
#include "doc/formats/godot/godot-image.h"

#define MAX_DEPTH 8

static const struct
{
  const char *tag, *function;
} references[] = {
  { "ext_resource", "ExtResource" },
  { "sub_resource", "SubResource" },
};

struct NfResources
{
  NfImport *import;
  const char *text;
  char *folder;
  NfSpanNode *root;
  GHashTable *sections[G_N_ELEMENTS (references)]; /* id → section */
  GHashTable *textures;                            /* section → NfTexture */
  char *project; /* the folder that has project.godot, once it is found */
  char *unread;
  int depth; /* of textures within textures */
};

static void
free_texture (gpointer data)
{
  NfTexture *texture = data;

  g_clear_pointer (&texture->source, nf_image_source_unref);
  g_free (texture);
}

NfResources *
nf_resources_new (NfImport *import, const char *path, const char *text, GError **error)
{
  NfSpanNode *root = nf_tres_parse (text, error);
  NfResources *self;

  if (root == NULL)
    return NULL;
  self = g_new (NfResources, 1);
  *self = (NfResources){ import, text, g_path_get_dirname (path), root };
  self->textures = g_hash_table_new_full (NULL, NULL, NULL, free_texture);
  for (gsize i = 0; i < G_N_ELEMENTS (references); i++)
    {
      self->sections[i] = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      for (NfSpanNode *section = root->children; section != NULL; section = section->next)
        if (nf_span_is (section->key, references[i].tag))
          g_hash_table_insert (self->sections[i],
                               nf_span_node_dup_string (nf_tres_attribute (section, "id")),
                               section);
    }
  return self;
}

void
nf_resources_free (NfResources *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (references); i++)
    g_hash_table_unref (self->sections[i]);
  g_hash_table_unref (self->textures);
  nf_span_node_free (self->root);
  g_free (self->folder);
  g_free (self->unread);
  g_free (self->project);
  g_free (self);
}

const NfSpanNode *
nf_resources_sections (const NfResources *self)
{
  return self->root->children;
}

const NfSpanNode *
nf_resources_get_main (const NfResources *self)
{
  return nf_span_node_find (self->root, "resource");
}

const NfSpanNode *
nf_resources_follow (const NfResources *self, const NfSpanNode *property)
{
  for (gsize i = 0; i < G_N_ELEMENTS (references); i++)
    {
      const NfSpan argument = nf_tres_arguments (property, references[i].function);
      g_autofree char *id = argument.start != NULL ? nf_span_unquote (argument) : NULL;

      if (id != NULL)
        return g_hash_table_lookup (self->sections[i], id);
    }
  return NULL;
}

gboolean
nf_resources_is (const NfResources *self, const NfSpanNode *section, const char *type)
{
  if (nf_span_is (section->key, "resource"))
    return nf_tres_has_type (self->root->children, type);
  return (nf_span_is (section->key, "sub_resource") || nf_span_is (section->key, "node")) &&
         nf_tres_has_type (section, type);
}

/* `relative` in the nearest of `folder` and its parents that has it, or NULL. */
static char *
find_upward (const char *folder, const char *relative)
{
  g_autofree char *root = nf_path_find_root (folder, relative);

  return root != NULL ? nf_path_resolve (root, relative) : NULL;
}

static const char *
find_project (NfResources *self)
{
  char *file = self->project == NULL ? find_upward (self->folder, NF_GODOT_PROJECT) : NULL;

  if (file != NULL)
    {
      self->project = g_path_get_dirname (file);
      g_ptr_array_add (self->import->project->inputs, file);
    }
  return self->project;
}

char *
nf_resources_locate (NfResources *self, const NfSpanNode *node, GError **error)
{
  g_autofree char *written = nf_span_node_dup_string (node);
  const char *relative;
  char *path;

  if (!g_str_has_prefix (written, NF_GODOT_SCHEME))
    return nf_path_resolve (self->folder, written);
  relative = written + strlen (NF_GODOT_SCHEME);
  relative += strspn (relative, "/");
  if (find_project (self) != NULL)
    return nf_path_resolve (self->project, relative);
  path = find_upward (self->folder, relative);
  if (path == NULL)
    nf_fail (error, NF_ERROR_IO, _ ("no folder above this file has a project.godot, or holds “%s”"),
             written);
  return path;
}

gboolean
nf_resources_crop (const NfResources *self,
                   const NfSpanNode *section,
                   const char *key,
                   const char *name,
                   NfTexture *texture,
                   GError **error)
{
  const NfSpanNode *property = nf_span_node_find (section, key);
  NfSpan rest = nf_tres_arguments (property, "Rect2");
  int values[4] = { 0 };

  for (int i = 0; property != NULL && i < 4; i++)
    {
      double value = 0;

      if (!nf_span_to_number (nf_span_split (&rest, ','), &value, error))
        {
          nf_fail_in_key (error, key);
          return nf_fail_at (error, self->text, property->value.start);
        }
      values[i] = nf_import_round (self->import, name, value);
    }
  if (values[2] == 0 && values[3] == 0)
    return TRUE;
  texture->rect =
    (NfRect){ texture->rect.x + values[0], texture->rect.y + values[1], values[2], values[3] };
  texture->is_whole = FALSE;
  return TRUE;
}

const char *
nf_resources_get_unread (const NfResources *self)
{
  return self->unread;
}

/* One odd file among a theme's textures is no reason to refuse the rest, so this returns TRUE. */
static gboolean
note_unread (NfResources *self, const char *name)
{
  nf_import_lose (self->import, name, _ ("these textures are of a kind that does not open"));
  if (self->unread == NULL)
    self->unread = g_strdup (name);
  return TRUE;
}

/* Makes `texture` the one that `section` has under `key`. */
static gboolean
load_inner (
  NfResources *self, const NfSpanNode *section, const char *key, NfTexture *texture, GError **error)
{
  const NfTexture *inner = nf_resources_texture (self, nf_span_node_find (section, key), error);

  if (inner == NULL || inner->source == NULL)
    return inner != NULL;
  *texture = *inner;
  texture->source = nf_image_source_ref (inner->source);
  return TRUE;
}

static gboolean
load_canvas (NfResources *self, const NfSpanNode *section, NfTexture *texture, GError **error)
{
  if (!load_inner (self, section, "diffuse_texture", texture, error))
    return FALSE;
  nf_godot_canvas_get_filter (section, &texture->filter);
  texture->canvas = section;
  if (texture->source != NULL && (nf_span_node_find (section, "normal_texture") != NULL ||
                                  nf_span_node_find (section, "specular_texture") != NULL))
    nf_import_lose (self->import, texture->source->name,
                    _ ("the normal and specular maps of a CanvasTexture were left out"));
  return TRUE;
}

static gboolean
load_atlas (NfResources *self, const NfSpanNode *section, NfTexture *texture, GError **error)
{
  if (!load_inner (self, section, "atlas", texture, error))
    return FALSE;
  if (texture->source == NULL)
    return TRUE;
  if (nf_span_node_find (section, "margin") != NULL)
    nf_import_lose (self->import, texture->source->name,
                    _ ("the “margin” of an AtlasTexture was left out"));
  return nf_resources_crop (self, section, "region", texture->source->name, texture, error);
}

static gboolean
load_pixels (NfResources *self, const NfSpanNode *section, NfTexture *texture, GError **error)
{
  g_autofree char *id = nf_span_node_dup_string (nf_tres_attribute (section, "id"));
  g_autofree char *name =
    g_strjoin ("-", self->import->project->stem, *id != '\0' ? id : "image", NULL);
  g_autoptr (GError) failure = NULL;
  g_autoptr (NfImage) image = nf_godot_image_decode (section, &failure);

  if (image != NULL)
    {
      *texture =
        (NfTexture){ nf_image_source_new_unsaved (name, image), nf_image_bounds (image), TRUE };
      return TRUE;
    }
  if (g_error_matches (failure, NF_ERROR, NF_ERROR_UNSUPPORTED))
    return note_unread (self, name);
  g_propagate_error (error, g_steal_pointer (&failure));
  return nf_fail_at (error, self->text, section->value.start);
}

/* A texture that the file itself defines. */
static gboolean
load_defined (NfResources *self, const NfSpanNode *section, NfTexture *texture, GError **error)
{
  g_autofree char *type = nf_span_node_dup_string (nf_tres_attribute (section, "type"));

  if (nf_resources_is (self, section, "CanvasTexture"))
    return load_canvas (self, section, texture, error);
  if (nf_resources_is (self, section, "AtlasTexture"))
    return load_atlas (self, section, texture, error);
  if (nf_resources_is (self, section, "ImageTexture"))
    return load_inner (self, section, "image", texture, error);
  if (nf_resources_is (self, section, "Image"))
    return load_pixels (self, section, texture, error);
  return *type == '\0' || note_unread (self, type);
}

static gboolean
load_resource_file (const NfResources *self, const char *path, NfTexture *texture, GError **error)
{
  g_autofree char *text = nf_read_text_file (path, error);
  g_autoptr (NfResources) other =
    text != NULL ? nf_resources_new (self->import, path, text, error) : NULL;
  const NfSpanNode *section = other != NULL ? nf_resources_get_main (other) : NULL;

  if (other == NULL)
    return text != NULL && nf_fail_in (error, path);
  g_ptr_array_add (self->import->project->inputs, g_strdup (path));
  other->project = g_strdup (self->project);
  other->depth = self->depth;
  if (section != NULL && !load_defined (other, section, texture, error))
    return nf_fail_in (error, path);
  texture->canvas = NULL;
  return TRUE;
}

/* Godot makes a missing or damaged import file anew, so neither is an error. */
static NfFilter
read_import_filter (NfImport *import, const char *image_path)
{
  g_autofree char *path = g_strconcat (image_path, NF_GODOT_IMPORT_SUFFIX, NULL);
  g_autofree char *text = nf_read_text_file (path, NULL);
  NfFilter filter = NF_NEAREST;

  if (text != NULL && nf_godot_import_get_filter (text, &filter))
    g_ptr_array_add (import->project->inputs, g_steal_pointer (&path));
  return filter;
}

static gboolean
load_image (NfImport *import, const char *path, NfTexture *texture, GError **error)
{
  g_autoptr (NfImageSource) source = nf_import_texture (path);
  g_autoptr (GError) failure = NULL;
  g_autoptr (NfImage) image = nf_image_cache_load (import->project->cache, source, &failure);

  if (image != NULL)
    *texture = (NfTexture){ nf_image_source_ref (source), nf_image_bounds (image), TRUE,
                            read_import_filter (import, path) };
  if (image != NULL ||
      (!nf_is_image_name (path) && g_error_matches (failure, NF_ERROR, NF_ERROR_UNSUPPORTED)))
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

static gboolean
load_file (NfResources *self, const NfSpanNode *section, NfTexture *texture, GError **error)
{
  g_autofree char *written = nf_span_node_dup_string (nf_tres_attribute (section, "path"));
  g_autofree char *path = nf_resources_locate (self, nf_tres_attribute (section, "path"), error);

  if (path == NULL)
    return FALSE;
  if (nf_path_has_suffix (path, ".tres") ? !load_resource_file (self, path, texture, error)
                                         : !load_image (self->import, path, texture, error))
    return FALSE;
  return texture->source != NULL || note_unread (self, written);
}

static gboolean
load_texture (NfResources *self, const NfSpanNode *section, NfTexture *texture, GError **error)
{
  if (self->depth > MAX_DEPTH)
    nf_fail (error, NF_ERROR_INVALID,
             _ ("textures refer to each other in a circle, or too deeply"));
  else if (!nf_span_is (section->key, "ext_resource"))
    return load_defined (self, section, texture, error);
  else if (load_file (self, section, texture, error))
    return TRUE;
  return nf_fail_at (error, self->text, section->value.start);
}

const NfTexture *
nf_resources_texture (NfResources *self, const NfSpanNode *property, GError **error)
{
  static const NfTexture none = { 0 };
  const NfSpanNode *section = nf_resources_follow (self, property);
  NfTexture *texture = g_hash_table_lookup (self->textures, section);
  gboolean ok;

  if (property == NULL || nf_span_is (property->value, "null"))
    return &none;
  if (texture != NULL)
    return texture;
  if (section == NULL)
    {
      nf_fail (error, NF_ERROR_INVALID, _ ("this is not a resource that the file lists"));
      nf_fail_at (error, self->text, property->value.start);
      return NULL;
    }

  texture = g_new0 (NfTexture, 1);
  self->depth++;
  ok = load_texture (self, section, texture, error);
  self->depth--;
  g_hash_table_insert (self->textures, (gpointer) section, texture);
  return ok ? texture : NULL;
}
