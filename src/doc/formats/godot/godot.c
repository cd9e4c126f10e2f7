/* Godot 3 and 4: each StyleBoxTexture in a resource, theme or scene, and each NinePatchRect. */

#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/formats/godot/godot-resources.h"
#include "doc/formats/godot/godot-write.h"
#include "doc/formats/interface/format.h"

/* Indexed by Godot's AxisStretchMode. */
static const NfFill axis_modes[] = { NF_STRETCH, NF_TILE, NF_ROUND };

/* Godot leaves out a property that has its default, but people and older versions write it. */
static const struct
{
  const char *prefix;
  const char *neutral; /* a pattern for the values that lose nothing */
  const char *message;
} losses[] = {
  { "expand_margin", "^-?0(\\.0*)?$", N_ ("expand margins (“expand_margin”) were left out") },
  { "modulate_color", "^Color\\s*\\((\\s*1(\\.0*)?\\s*[,)]){3,4}$",
    N_ ("tints (“modulate_color”) were left out") },
  { "normal_map", "^null$", N_ ("normal maps (“normal_map”) were left out") },
};

typedef struct
{
  NfImport *import;
  NfResources *resources;
  GHashTable *uses; /* section → a name from where it is first used */
} Reader;

/* One StyleBoxTexture or NinePatchRect. */
typedef struct
{
  NfImport *import;
  const NfSpanNode *section;
  const char *name;
} Box;

/* Reads the four properties that start with `prefix`. A negative or absent one leaves its side. */
static gboolean
read_sides (const Box *box, const char *prefix, NfInsets *insets, bool *any, GError **error)
{
  int *const fields[] = { &insets->left, &insets->top, &insets->right, &insets->bottom };

  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    {
      g_autofree char *key = g_strconcat (prefix, nf_side_keys[i], NULL);
      double value = -1;

      if (!nf_span_node_get_number (box->section, key, box->import->input->text, &value, error))
        return FALSE;
      if (value >= 0)
        *fields[i] = nf_import_round (box->import, box->name, value);
      if (value >= 0 && any != NULL)
        *any = true;
    }
  return TRUE;
}

static gboolean
read_margins (const Box *box, NfSlice *settings, GError **error)
{
  NfInsets padding;

  if (nf_span_is (box->section->key, "node"))
    return read_sides (box, "patch_margin_", &settings->border, NULL, error);
  /* The first is Godot 3's name, and the second Godot 4's. */
  if (!read_sides (box, "margin_", &settings->border, NULL, error) ||
      !read_sides (box, "texture_margin_", &settings->border, NULL, error))
    return FALSE;
  padding = settings->border;
  if (!read_sides (box, "content_margin_", &padding, &settings->has_padding, error))
    return FALSE;
  if (settings->has_padding)
    settings->padding = padding;
  return TRUE;
}

static gboolean
read_fill (const Box *box, const char *key, NfFill *fill, GError **error)
{
  double mode = 0;

  if (!nf_span_node_get_number (box->section, key, box->import->input->text, &mode, error))
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (axis_modes); i++)
    if (mode == i)
      {
        *fill = axis_modes[i];
        return TRUE;
      }
  *fill = NF_STRETCH;
  nf_import_remark (box->import, box->name, _ ("an unknown “axis_stretch” mode became a stretch"));
  return TRUE;
}

static gboolean
matches (const char *pattern, NfSpan value)
{
  g_autofree char *text = nf_span_dup (value);

  return g_regex_match_simple (pattern, text, 0, 0);
}

static void
note_losses (const Box *box)
{
  for (const NfSpanNode *property = box->section->children; property != NULL;
       property = property->next)
    for (gsize i = 0; i < G_N_ELEMENTS (losses); i++)
      if (strncmp (property->key.start, losses[i].prefix, strlen (losses[i].prefix)) == 0 &&
          !matches (losses[i].neutral, property->value))
        nf_import_remark (box->import, box->name, _ (losses[i].message));
}

static gboolean
add_box (const Box *box, NfResources *resources, GError **error)
{
  const NfSpanNode *center = nf_span_node_find (box->section, "draw_center");
  const NfTexture *texture =
    nf_resources_texture (resources, nf_span_node_find (box->section, "texture"), error);
  NfSlice settings = { 0 };
  NfTexture region;

  if (texture == NULL)
    return FALSE;
  if (texture->source == NULL)
    {
      nf_import_remark (box->import, box->name,
                        _ ("boxes whose texture is not a PNG or Aseprite file were left out"));
      return TRUE;
    }
  region = *texture;
  if (!nf_resources_crop (resources, box->section, "region_rect", box->name, &region, error) ||
      !read_margins (box, &settings, error) ||
      !read_fill (box, "axis_stretch_horizontal", &settings.fill.x, error) ||
      !read_fill (box, "axis_stretch_vertical", &settings.fill.y, error))
    return FALSE;
  settings.hide = center != NULL && nf_span_is (center->value, "false") ? NF_HIDE (NF_MIDDLE) : 0;
  settings.filter = texture->filter;
  note_losses (box);
  if (region.is_whole)
    return nf_import_add (box->import, box->name, region.source, &settings, NF_BORDERS_GIVEN,
                          error);
  settings.rect = region.rect;
  return nf_import_add_clipped (box->import, box->name, region.source, &settings, NF_BORDERS_GIVEN,
                                error);
}

/* “Button/styles/hover” gives Button-hover, and so does “…/hover” on a node called Button. */
static char *
name_use (const char *node_name, const NfSpanNode *property)
{
  g_autofree char *key = nf_span_unquote (property->key);
  const char *slash = strrchr (key, '/');
  g_autofree char *owner =
    *node_name != '\0' ? g_strdup (node_name) : g_strndup (key, strcspn (key, "/"));

  return slash != NULL ? g_strconcat (owner, "-", slash + 1, NULL) : g_steal_pointer (&owner);
}

static void
find_uses (const Reader *reader, const NfSpanNode *section)
{
  g_autofree char *node_name = nf_span_node_dup_string (nf_tres_attribute (section, "name"));

  for (const NfSpanNode *property = section->children; property != NULL; property = property->next)
    {
      const NfSpanNode *used = nf_resources_follow (reader->resources, property);

      if (used != NULL && !g_hash_table_contains (reader->uses, used))
        g_hash_table_insert (reader->uses, (gpointer) used, name_use (node_name, property));
    }
}

static char *
name_box (const Reader *reader, const NfSpanNode *section)
{
  const char *stem = reader->import->project->stem;
  const NfSpanNode *own = nf_span_is (section->key, "node")
                            ? nf_tres_attribute (section, "name")
                            : nf_span_node_find (section, "resource_name");
  g_autofree char *id = nf_span_node_dup_string (nf_tres_attribute (section, "id"));

  if (nf_span_is (section->key, "resource"))
    return g_strdup (stem);
  if (own != NULL)
    return nf_span_node_dup_string (own);
  if (g_hash_table_contains (reader->uses, section))
    return g_strdup (g_hash_table_lookup (reader->uses, section));
  return g_strconcat (stem, "-", id, NULL);
}

static void
note_outside_box (NfImport *import, const NfSpanNode *section)
{
  g_autofree char *type = nf_span_node_dup_string (nf_tres_attribute (section, "type"));
  g_autofree char *path = nf_span_node_dup_string (nf_tres_attribute (section, "path"));

  if (g_str_equal (type, "StyleBox") || g_str_equal (type, "StyleBoxTexture"))
    nf_import_remark (import, path, _ ("style boxes in files of their own must be opened too"));
}

static gboolean
read_section (const Reader *reader, const NfSpanNode *section, GError **error)
{
  g_autofree char *name = NULL;

  if (nf_span_is (section->key, "ext_resource"))
    note_outside_box (reader->import, section);
  if (!nf_resources_is (reader->resources, section, "StyleBoxTexture") &&
      !nf_resources_is (reader->resources, section, "NinePatchRect"))
    return TRUE;
  name = name_box (reader, section);
  return add_box (&(Box){ reader->import, section, name }, reader->resources, error);
}

static gboolean
read_godot (NfImport *import, GError **error)
{
  const NfInput *input = import->input;
  g_autoptr (NfResources) resources = nf_resources_new (import, input->path, input->text, error);
  g_autoptr (GHashTable) uses = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  const Reader reader = { import, resources, uses };

  if (resources == NULL)
    return FALSE;
  for (const NfSpanNode *section = nf_resources_sections (resources); section;
       section = section->next)
    find_uses (&reader, section);
  for (const NfSpanNode *section = nf_resources_sections (resources); section;
       section = section->next)
    if (!read_section (&reader, section, error))
      return FALSE;
  return import->project->state->slices->len > 0 ||
         nf_fail (
           error, NF_ERROR_INVALID,
           _ (
             "there is no StyleBoxTexture or NinePatchRect whose texture is a PNG or Aseprite file"));
}

/* It reads the files of both versions. */
const NfFormat nf_format_godot4 = {
  .id = "godot4",
  .title = N_("Godot 4"),
  .suffixes = { ".tres", ".tscn" },
  .syntax = NF_SYNTAX_TEXT,
  .read = read_godot,
  .write = nf_godot4_write,
  .reaches = nf_godot_reaches,
  .abilities = {
    .fills = NF_ALSO_ROUNDS,
    .fill_scope = NF_FILL_PER_AXIS,
    .hiding = NF_HIDES_CENTER,
    .filter = NF_PER_SLICE,
    .small = NF_SMALL_FAVORS_FIRST,
    .has_regions = TRUE,
    .carries = NF_PROPERTY (PADDING),
    .samples_neighbors = TRUE,
  },
  .is_engine = TRUE,
};

const NfFormat nf_format_godot3 = {
  .id = "godot3",
  .title = N_("Godot 3"),
  .write = nf_godot3_write,
  .reaches = nf_godot_reaches,
  .abilities = {
    .fills = NF_ALSO_ROUNDS,
    .fill_scope = NF_FILL_PER_AXIS,
    .hiding = NF_HIDES_CENTER,
    .filter = NF_PER_IMAGE,
    .small = NF_SMALL_SHRINKS_EARLY,
    .has_regions = TRUE,
    .carries = NF_PROPERTY (PADDING),
    .samples_neighbors = TRUE,
  },
  .is_engine = TRUE,
};
