#include "doc/formats/godot/godot-boxes.h"

#include <glib/gi18n.h>
#include <math.h>

#include "doc/base/rect.h"
#include "doc/formats/godot/theme-roles.h"
#include "doc/formats/godot/theme-values.h"

/* Godot leaves out a property that has its default, but people and older versions write it. */
static const struct
{
  const char *key;
  const char *neutral; /* a pattern for the values that lose nothing */
  const char *message;
} losses[] = {
  { "modulate_color", "^Color\\s*\\((\\s*1(\\.0*)?\\s*[,)]){3,4}$",
    N_ ("tints (“modulate_color”) were left out") },
  { "normal_map", "^null$", N_ ("normal maps (“normal_map”) were left out") },
  { "margin", "^Rect2\\s*\\([0.,\\s]*\\)$", N_ ("the “margin” of an AtlasTexture was left out") },
};

typedef struct
{
  NfImport *import;
  NfResources *resources;
  GHashTable *uses; /* section → a name from where it is first used */
  GArray *boxes;
} Reader;

/* One slice that is being read. */
typedef struct
{
  NfImport *import;
  const NfGodotKind *kind;
  const NfSpanNode *section;
  const char *name;
} Box;

/* Reads the four properties that start with `prefix`. One that is absent, or below `least`, leaves
 * its side. */
static gboolean
read_sides (
  const Box *box, const char *prefix, double least, NfInsets *insets, bool *any, GError **error)
{
  int *const fields[] = { &insets->left, &insets->top, &insets->right, &insets->bottom };

  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    {
      g_autofree char *key = g_strconcat (prefix, nf_side_keys[i], NULL);
      double value = NAN;

      if (!nf_span_node_get_number (box->section, key, box->import->input->text, &value, error))
        return FALSE;
      if (value >= least)
        *fields[i] = nf_import_round (box->import, box->name, value);
      if (value >= least && any != NULL)
        *any = true;
    }
  return TRUE;
}

/* Godot counts content margins from the layout box, and our padding counts from the art's edge. */
static gboolean
read_margins (const Box *box, NfSlice *settings, GError **error)
{
  NfInsets content;

  for (gsize i = 0; i < G_N_ELEMENTS (box->kind->borders); i++)
    if (box->kind->borders[i] != NULL &&
        !read_sides (box, box->kind->borders[i], 0, &settings->border, NULL, error))
      return FALSE;
  if (!(box->kind->holds & NF_PROPERTY (PADDING)))
    return TRUE;
  content = settings->border;
  if (!read_sides (box, "content_margin_", 0, &content, &settings->has_padding, error) ||
      !read_sides (box, "expand_margin_", -INFINITY, &settings->outset, NULL, error))
    return FALSE;
  settings->has_padding |= !nf_insets_equal (settings->outset, (NfInsets){ 0 });
  if (settings->has_padding)
    settings->padding = nf_insets_add (content, settings->outset);
  return TRUE;
}

static gboolean
read_fill (const Box *box, const char *key, NfFill *fill, GError **error)
{
  double mode = 0;

  if (!nf_span_node_get_number (box->section, key, box->import->input->text, &mode, error))
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (nf_godot_fills); i++)
    if (mode == i)
      {
        *fill = nf_godot_fills[i];
        return TRUE;
      }
  *fill = NF_STRETCH;
  nf_import_lose (box->import, box->name, _ ("an unknown “axis_stretch” mode became a stretch"));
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
      if (nf_span_is (property->key, losses[i].key) &&
          !matches (losses[i].neutral, property->value))
        nf_import_lose (box->import, box->name, _ (losses[i].message));
}

static gboolean
has_value (const NfSpanNode *section, const char *key, const char *value)
{
  const NfSpanNode *property = nf_span_node_find (section, key);

  return property != NULL && nf_span_is (property->value, value);
}

static gboolean
add_slice (const Box *box, const NfTexture *region, GError **error)
{
  const NfBorders borders = box->kind->borders[0] == NULL ? NF_BORDERS_NONE : NF_BORDERS_GIVEN;
  NfSlice settings = { .filter = region->filter };

  if (!read_margins (box, &settings, error) ||
      !read_fill (box, "axis_stretch_horizontal", &settings.fill.x, error) ||
      !read_fill (box, "axis_stretch_vertical", &settings.fill.y, error))
    return FALSE;
  settings.hide = has_value (box->section, "draw_center", "false") ? NF_HIDE (NF_MIDDLE) : 0;
  note_losses (box);
  if (region->is_whole)
    return nf_import_add (box->import, box->name, region->source, &settings, borders, error);
  settings.rect = region->rect;
  return nf_import_add_clipped (box->import, box->name, region->source, &settings, borders, error);
}

static gboolean
add_box (const Reader *reader, const Box *box, const NfSpanNode *property, GError **error)
{
  const NfTexture *texture = nf_resources_texture (reader->resources, property, error);
  NfTexture region;

  if (texture == NULL)
    return FALSE;
  if (texture->source == NULL)
    {
      nf_import_lose (box->import, box->name, _ ("boxes with no texture that opens were left out"));
      return TRUE;
    }
  region = *texture;
  if ((box->kind->region != NULL &&
       !nf_resources_crop (reader->resources, box->section, box->kind->region, box->name, &region,
                           error)) ||
      !add_slice (box, &region, error))
    return FALSE;
  /* A region that lies outside its image gives no slice. */
  if (reader->boxes->len < box->import->project->state->slices->len)
    g_array_append_vals (reader->boxes,
                         &(NfGodotBox){ box->kind, box->section, texture, region.rect }, 1);
  return TRUE;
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
  g_autofree char *helped = nf_theme_get_helper_file (section);

  if (nf_span_is (section->key, "resource"))
    return g_strdup (stem);
  if (own != NULL && helped == NULL)
    return nf_span_node_dup_string (own);
  if (g_hash_table_contains (reader->uses, section))
    return g_strdup (g_hash_table_lookup (reader->uses, section));
  return g_strconcat (stem, "-", id, NULL);
}

/* Of several textures, “texture_under” on a node called Health gives Health-under. */
static gboolean
add_boxes (const Reader *reader, const NfGodotKind *kind, const NfSpanNode *section, GError **error)
{
  const gboolean has_several = kind->textures[1] != NULL;
  g_autofree char *owner = name_box (reader, section);

  for (const char *const *key = kind->textures; *key != NULL; key++)
    {
      const NfSpanNode *property = nf_span_node_find (section, *key);
      g_autofree char *name =
        g_strjoin ("-", owner, has_several ? *key + strlen ("texture_") : NULL, NULL);

      if ((property != NULL || !has_several) &&
          !add_box (reader, &(Box){ reader->import, kind, section, name }, property, error))
        return FALSE;
    }
  return TRUE;
}

/* An AtlasTexture within another resource is only a part of that. */
static gboolean
is_of_kind (const NfResources *resources, const NfSpanNode *section, const NfGodotKind *kind)
{
  return (nf_resources_is (resources, section, kind->types[0]) ||
          nf_resources_is (resources, section, kind->types[1])) &&
         (kind->switch_key == NULL || has_value (section, kind->switch_key, "true")) &&
         (kind != &nf_godot_sprite || nf_span_is (section->key, "resource"));
}

/* Whether a theme of ours made this from a slice that has a file of its own, which is read instead.
 */
static gboolean
is_adapted (const NfSpanNode *section)
{
  g_autofree char *file = nf_theme_get_helper_file (section);

  return file != NULL && *file != '\0';
}

/* Icons come only for the sake of widgets, so one that does not open is no loss. */
static void
add_icons (const Reader *reader, const NfSpanNode *theme)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  NfImport *import = reader->import;
  GHashTable *lost = g_steal_pointer (&import->lost);

  for (const NfSpanNode *property = theme->children; property != NULL; property = property->next)
    {
      const NfSpanNode *section = nf_resources_follow (reader->resources, property);
      g_autofree char *key = section != NULL ? nf_span_unquote (property->key) : NULL;
      g_autofree char *name = section != NULL ? name_use ("", property) : NULL;

      if (section != NULL && nf_theme_is_part_icon (key) && !is_adapted (section) &&
          g_hash_table_add (seen, (gpointer) section))
        add_box (reader, &(Box){ import, &nf_godot_icon, section, name }, property, NULL);
    }
  import->lost = lost;
}

GArray *
nf_godot_read_boxes (NfImport *import, NfResources *resources, GError **error)
{
  g_autoptr (GHashTable) uses = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (GArray) boxes = g_array_new (FALSE, FALSE, sizeof (NfGodotBox));
  const Reader reader = { import, resources, uses, boxes };
  const NfSpanNode *first = nf_resources_sections (resources);
  const NfSpanNode *whole = nf_resources_get_main (resources);

  for (const NfSpanNode *section = first; section != NULL; section = section->next)
    find_uses (&reader, section);
  for (const NfSpanNode *section = first; section != NULL; section = section->next)
    for (const NfGodotKind *const *kind = nf_godot_kinds; *kind != NULL; kind++)
      if (is_of_kind (resources, section, *kind) && !is_adapted (section) &&
          !add_boxes (&reader, *kind, section, error))
        return NULL;
  if (whole != NULL && nf_resources_is (resources, whole, "Theme"))
    add_icons (&reader, whole);
  return g_steal_pointer (&boxes);
}
