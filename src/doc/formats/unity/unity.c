/* The .meta file that Unity keeps beside a texture. Its y runs up from the bottom. */

#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/base/rect.h"
#include "doc/formats/interface/format.h"
#include "doc/formats/unity/unity-meta.h"
#include "doc/formats/unity/unity-write.h"
#include "doc/formats/unity/yaml.h"

typedef struct
{
  NfImport *import;
  const char *text;
  const NfImageSource *source;
  int height;
  NfSlice shared; /* the settings that the texture gives all of its sprites */
} Texture;

static gboolean
fail_missing (const Texture *texture, const NfSpanNode *node, const char *key, GError **error)
{
  nf_fail (error, NF_ERROR_INVALID, _ ("“%s” is missing"), key);
  return nf_fail_at (error, texture->text, node->key.start);
}

static gboolean
read_four (const Texture *texture,
           const char *name,
           const NfSpanNode *node,
           const char *const keys[4],
           int values[4],
           GError **error)
{
  for (int i = 0; i < 4; i++)
    {
      double value = 0;

      if (nf_span_node_find (node, keys[i]) == NULL)
        return fail_missing (texture, node, keys[i], error);
      if (!nf_span_node_get_number (node, keys[i], texture->text, &value, error))
        return FALSE;
      values[i] = nf_import_round (texture->import, name, value);
    }
  return TRUE;
}

/* Reads what a lone sprite and one of many have in common. */
static gboolean
read_sprite (const Texture *texture,
             const char *name,
             const NfSpanNode *sprite,
             const NfSpanNode *border,
             NfSlice *settings,
             GError **error)
{
  const NfSpanNode *alignment = nf_span_node_find (sprite, "alignment");
  int sides[4] = { 0 };

  if (border != NULL && !read_four (texture, name, border, nf_unity_border_keys, sides, error))
    return FALSE;
  settings->border = (NfInsets){ sides[0], sides[3], sides[2], sides[1] };
  if (alignment != NULL && !nf_span_is (alignment->value, "0"))
    nf_import_lose (texture->import, name, _ ("pivots were left out"));
  return TRUE;
}

static NfBorders
judge_borders (const NfSlice *settings)
{
  return nf_insets_equal (settings->border, (NfInsets){ 0 }) ? NF_BORDERS_NONE : NF_BORDERS_GIVEN;
}

static gboolean
add_single (const Texture *texture, const NfSpanNode *importer, gboolean is_sprite, GError **error)
{
  const NfSpanNode *border = is_sprite ? nf_span_node_find (importer, "spriteBorder") : NULL;
  const char *name = texture->source->name;
  NfSlice settings = texture->shared;

  return read_sprite (texture, name, importer, border, &settings, error) &&
         nf_import_add (texture->import, name, texture->source, &settings,
                        judge_borders (&settings), error);
}

static gboolean
add_one_of_many (const Texture *texture, const NfSpanNode *sprite, GError **error)
{
  g_autofree char *name = nf_span_node_dup_string (nf_span_node_find (sprite, "name"));
  const NfSpanNode *rect = nf_span_node_find (sprite, "rect");
  const NfSpanNode *border = nf_span_node_find (sprite, "border");
  NfSlice settings = texture->shared;
  int place[4] = { 0 };

  if (rect == NULL)
    return fail_missing (texture, sprite, "rect", error);
  if (!read_four (texture, name, rect, nf_unity_rect_keys, place, error) ||
      !read_sprite (texture, name, sprite, border, &settings, error))
    return FALSE;
  settings.rect = (NfRect){ place[0], texture->height - place[1] - place[3], place[2], place[3] };
  return nf_import_add_clipped (texture->import, name, texture->source, &settings,
                                judge_borders (&settings), error);
}

static gboolean
read_importer (Texture *texture, const NfSpanNode *importer, GError **error)
{
  const NfSpanNode *sampling = nf_span_node_find (importer, "textureSettings");
  const NfSpanNode *sprites =
    nf_span_node_find (nf_span_node_find (importer, "spriteSheet"), "sprites");
  double pixels_per_unit = NF_UNITY_PIXELS_PER_UNIT;
  double mode = NF_UNITY_NO_SPRITE;
  double filter = 0;

  if (!nf_span_node_get_number (importer, "spriteMode", texture->text, &mode, error) ||
      !nf_span_node_get_number (importer, "spritePixelsToUnits", texture->text, &pixels_per_unit,
                                error) ||
      !nf_span_node_get_number (sampling, "filterMode", texture->text, &filter, error))
    return FALSE;
  texture->shared.filter = filter != 0 ? NF_LINEAR : NF_NEAREST;
  texture->shared.scale =
    nf_import_scale (texture->import, "spritePixelsToUnits",
                     pixels_per_unit > 0 ? NF_UNITY_PIXELS_PER_UNIT / pixels_per_unit : 0);
  if (mode != NF_UNITY_MULTIPLE_SPRITES || sprites == NULL || sprites->children == NULL)
    return add_single (texture, importer, nf_unity_is_single (mode), error);

  for (const NfSpanNode *sprite = sprites->children; sprite != NULL; sprite = sprite->next)
    if (!add_one_of_many (texture, sprite, error))
      return FALSE;
  return TRUE;
}

static gboolean
read_unity (NfImport *import, GError **error)
{
  const NfInput *input = import->input;
  g_autoptr (NfSpanNode) root = nf_yaml_parse (input->text, error);
  const NfSpanNode *importer = nf_span_node_find (root, "TextureImporter");
  g_autofree char *path =
    g_strndup (input->path, strlen (input->path) - strlen (NF_UNITY_META_SUFFIX));
  g_autoptr (NfImageSource) source = nf_import_texture (path);
  g_autoptr (NfImage) image = NULL;

  if (root == NULL)
    return FALSE;
  if (importer == NULL)
    return nf_fail (error, NF_ERROR_UNSUPPORTED,
                    _ ("there is no “TextureImporter”, so this is not the .meta file of an image"));
  image = nf_image_cache_load (import->project->cache, source, error);
  return image != NULL &&
         read_importer (&(Texture){ import, input->text, source, image->height }, importer, error);
}

static const NfWidgetAbilities widget_abilities = {
  .lacks_vertical = { [NF_WIDGET_BAR] = TRUE },
  .carries = NF_PROPERTY (PADDING),
  .swaps_focus = { [NF_WIDGET_BUTTON] = TRUE, [NF_WIDGET_FIELD] = TRUE },
};

const NfFormat nf_format_unity = {
  .id = "unity",
  .title = N_("Unity"),
  .suffixes = { ".png" NF_UNITY_META_SUFFIX, NF_UNITY_META_SUFFIX },
  .syntax = NF_SYNTAX_TEXT,
  .read = read_unity,
  .write = nf_unity_write,
  .reaches = nf_unity_reaches,
  .abilities = {
    .fills = NF_STRETCHES_OR_TILES,
    .tile_start = NF_TILES_FROM_BOTTOM_LEFT,
    .hiding = NF_HIDES_CENTER,
    .scale = NF_PER_IMAGE,
    .filter = NF_PER_IMAGE,
    .small = NF_SMALL_SHRINKS,
    .has_regions = TRUE,
    .needs_middle = TRUE,
    .sets_fill_outside = TRUE,
    .samples_neighbors = TRUE,
  },
  .widgets = &widget_abilities,
  .is_engine = TRUE,
};
