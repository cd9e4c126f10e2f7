#include "doc/formats/godot/theme-read.h"

#include "doc/base/path.h"
#include "doc/formats/godot/theme-font.h"
#include "doc/formats/godot/theme-roles.h"

#define MAX_DEPTH 8 /* of variations of variations */
#define BASE_KEY "base_type"

typedef struct
{
  NfImport *import;
  NfResources *resources;
  GHashTable *keys;  /* key → property */
  GHashTable *ids;   /* section → the id of its slice */
  GHashTable *types; /* those that have been read */
  GHashTable *looks; /* of the controls so far, each as a text */
} Reader;

/* A slice of this file, or the file of one. With neither, the key shows no art. */
typedef struct
{
  guint id;
  char *path;
} Art;

typedef struct
{
  const NfThemeControl *control;
  const char *type;
  Art parts[NF_PART_COUNT];
  NfColor text[NF_PART_COUNT];
  NfPartSet has_text;
} Look;

static void
look_clear (Look *self)
{
  for (int part = 0; part < NF_PART_COUNT; part++)
    g_free (self->parts[part].path);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Look, look_clear)

static const NfSpanNode *
find_key (const Reader *self, const char *type, const char *name)
{
  g_autofree char *key = g_strjoin ("/", type, name, NULL);
  const NfSpanNode *property = g_hash_table_lookup (self->keys, key);

  return property != NULL && !nf_span_is (property->value, "null") ? property : NULL;
}

/* The type that `type` is a variation of, or NULL. */
static char *
find_base (const Reader *self, const char *type)
{
  const NfSpanNode *property = find_key (self, type, BASE_KEY);

  return property != NULL ? nf_theme_identify_literal (property) : NULL;
}

/* A theme that was converted may still have the other version's names. */
static const NfSpanNode *
find_item (const Reader *self, const char *own_type, const NfThemeItem *item)
{
  g_autofree char *type = g_strdup (own_type);

  for (int depth = 0; type != NULL && depth < MAX_DEPTH; depth++)
    {
      g_autofree char *searched = g_steal_pointer (&type);

      for (gsize i = 0; i < G_N_ELEMENTS (item->keys); i++)
        if (item->keys[i] != NULL && find_key (self, searched, item->keys[i]) != NULL)
          return find_key (self, searched, item->keys[i]);
      type = find_base (self, searched);
    }
  return item->owner != NULL ? find_key (self, item->owner, item->keys[0]) : NULL;
}

static Art
find_art (const Reader *self, const NfSpanNode *property)
{
  const NfSpanNode *section = nf_resources_follow (self->resources, property);
  const guint id = GPOINTER_TO_UINT (g_hash_table_lookup (self->ids, section));
  g_autofree char *file = nf_theme_get_helper_file (section);
  char *path;

  if (id != 0 || section == NULL)
    return (Art){ id };
  if (file != NULL && *file != '\0')
    {
      path = nf_path_resolve (self->import->input->folder, file);
      if (!g_ptr_array_find_with_equal_func (self->import->linked, path, g_str_equal, NULL))
        g_ptr_array_add (self->import->linked, g_strdup (path));
      return (Art){ 0, path };
    }
  return (Art){ 0,
                nf_span_is (section->key, "ext_resource")
                  ? nf_resources_locate (self->resources, nf_tres_attribute (section, "path"), NULL)
                  : NULL };
}

static Look
read_look (const Reader *self, const NfThemeControl *control, const char *type)
{
  Look look = { control, type };

  for (const NfThemeItem *item = control->items; item->use != NF_THEME_END; item++)
    {
      const NfSpanNode *property =
        nf_theme_item_is_read (control, item) ? find_item (self, type, item) : NULL;

      if (property != NULL && (item->use == NF_THEME_STYLE || item->use == NF_THEME_ICON))
        look.parts[item->part] = find_art (self, property);
      else if (item->use == NF_THEME_TEXT &&
               nf_theme_parse_color (property, &look.text[item->part]))
        look.has_text |= 1U << item->part;
    }
  return look;
}

/* A state that repeats the part which it stands in for is a missing state. */
static NfPartSet
list_parts (const Look *look)
{
  const Art *base = &look->parts[nf_widget_kind_get_base (look->control->kind)];
  NfPartSet parts = 0;

  NF_FOR_PARTS (part, nf_widget_parts (look->control->kind))
    {
      const Art *art = &look->parts[part];
      const gboolean is_repeat = (NF_STATE_PARTS & ~NF_PART (FOCUS) & 1U << part) &&
                                 art->id == base->id && g_strcmp0 (art->path, base->path) == 0;

      parts |= (art->id != 0 || art->path != NULL) && !is_repeat ? 1U << part : 0;
    }
  return parts;
}

/* NULL where a required part has no art. */
static NfWidgetEntry *
add_widget (const Reader *self, const Look *look, const char *name)
{
  const NfPartSet parts = list_parts (look);
  NfWidgetEntry *widget;

  g_hash_table_add (self->types, g_strdup (look->type));
  if (nf_widget_required_parts (look->control->kind) & ~parts)
    return NULL;
  widget = nf_import_add_widget (self->import, name, look->control->kind);
  widget->vertical = look->control->vertical;
  widget->has_text = look->has_text;
  memcpy (widget->text, look->text, sizeof widget->text);
  NF_FOR_PARTS (part, parts)
    {
      widget->parts[part] = look->parts[part].id;
      if (look->parts[part].path != NULL)
        nf_import_link_part (self->import, widget, part, look->parts[part].path, NULL);
    }
  return widget;
}

/* Returns whether no control before it has looked the same. */
static gboolean
remember_look (const Reader *self, const Look *look)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%u %d", look->control->kind, look->control->vertical);
  NF_FOR_PARTS (part, list_parts (look))
    g_string_append_printf (text, "\n%u %u %s", part, look->parts[part].id,
                            look->parts[part].path != NULL ? look->parts[part].path : "");
  return g_hash_table_add (self->looks, g_string_free (text, FALSE));
}

static int
find_keyword (const char *const *keywords, const cJSON *item)
{
  for (int i = 0; keywords[i] != NULL; i++)
    if (g_strcmp0 (keywords[i], cJSON_GetStringValue (item)) == 0)
      return i;
  return -1;
}

/* Of a widget's colours, those that its document gave. The rest were chosen for the art. */
static NfPartSet
read_text_parts (const cJSON *list)
{
  NfPartSet parts = 0;
  const cJSON *item;

  cJSON_ArrayForEach (item, list)
    {
      const int part = find_keyword (nf_widget_part_keywords, item);

      if (part >= 0)
        parts |= 1U << part;
    }
  return parts;
}

/* One that our own metadata lists. */
static void
read_listed (const Reader *self, const cJSON *item)
{
  const int kind = find_keyword (nf_widget_kind_keywords, nf_json_get (item, "kind"));
  const char *name = cJSON_GetStringValue (nf_json_get (item, "name"));
  const char *type = cJSON_GetStringValue (nf_json_get (item, "type"));
  const gboolean vertical = cJSON_IsTrue (nf_json_get (item, "vertical"));
  g_auto (Look) look = { 0 };
  NfWidgetEntry *widget;

  if (kind < 0 || name == NULL || *name == '\0' || type == NULL)
    return;
  look = read_look (self, nf_theme_find_main (kind, vertical), type);
  look.has_text &= read_text_parts (nf_json_get (item, "text"));
  remember_look (self, &look);
  widget = add_widget (self, &look, name);
  if (widget != NULL)
    widget->vertical = vertical && (nf_widget_parts (kind) & NF_PART (TRACK));
}

static void
read_control (const Reader *self, const NfThemeControl *control, const char *type)
{
  g_auto (Look) look = read_look (self, control, type);

  if (remember_look (self, &look) && !g_hash_table_contains (self->types, type))
    add_widget (self, &look, type);
}

static void
read_variation (const Reader *self, const char *type)
{
  g_autofree char *base = find_base (self, type);
  const NfThemeControl *control = NULL;
  g_auto (Look) look = { 0 };

  for (int depth = 0; base != NULL && control == NULL && depth < MAX_DEPTH; depth++)
    {
      g_autofree char *searched = g_steal_pointer (&base);

      control = nf_theme_find_control (searched);
      base = find_base (self, searched);
    }
  if (control == NULL || control->rank == NF_CONTROL_FOLLOWER ||
      g_hash_table_contains (self->types, type))
    return;
  look = read_look (self, control, type);
  add_widget (self, &look, type);
}

static void
read_widgets (const Reader *self, const NfSpanNode *resource)
{
  g_autoptr (cJSON) mark = nf_theme_parse_mark (resource);
  const cJSON *listed = nf_json_get (mark, "widgets");
  const cJSON *item;

  cJSON_ArrayForEach (item, listed)
    read_listed (self, item);
  for (const NfThemeControl *control = nf_theme_controls; control->items != NULL; control++)
    for (gsize i = 0; control->rank != NF_CONTROL_FOLLOWER && i < G_N_ELEMENTS (control->types);
         i++)
      read_control (self, control, control->types[i]);
  for (const NfSpanNode *property = resource->children->next; property != NULL;
       property = property->next)
    {
      g_autofree char *key = nf_span_unquote (property->key);
      g_autofree char *type = g_strndup (key, strcspn (key, "/"));

      if (*type != '\0' && g_str_equal (key + strlen (type), "/" BASE_KEY))
        read_variation (self, type);
    }
}

void
nf_theme_read (NfImport *import, NfResources *resources, const GArray *boxes)
{
  const NfSpanNode *resource = nf_resources_get_main (resources);
  const gboolean is_theme = resource != NULL && nf_resources_is (resources, resource, "Theme");
  g_autoptr (GHashTable) keys = is_theme ? nf_theme_index_keys (resource) : NULL;
  g_autoptr (GHashTable) ids = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) types = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) looks = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  if (!is_theme)
    return;
  for (guint i = 0; i < boxes->len; i++)
    g_hash_table_insert (ids, (gpointer) g_array_index (boxes, NfGodotBox, i).section,
                         GUINT_TO_POINTER (nf_slices_at (import->project->state->slices, i)->id));
  read_widgets (&(Reader){ import, resources, keys, ids, types, looks }, resource);
  if (import->project->state->widgets->len > 0)
    nf_theme_read_font (import, resources, resource);
}
