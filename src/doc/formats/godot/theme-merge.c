#include "doc/formats/godot/theme-merge.h"

#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/formats/common/quoting.h"
#include "doc/formats/common/text-patch.h"
#include "doc/formats/godot/theme-resources.h"

static const char *const blanks[] = {
  "[gd_resource type=\"Theme\" format=3]\n\n[resource]\nmetadata/" NF_THEME_MARK " = {}\n",
  "[gd_resource type=\"Theme\" format=2]\n\n[resource]\n__meta__ = {\n\"" NF_THEME_MARK
  "\": {}\n}\n",
};

typedef struct
{
  const NfTheme *theme;
  NfExport *export;
  NfTextPatch *patch;
  const NfSpanNode *resource;
  NfThemeResources *resources;
  GHashTable *present; /* key → property */
  GHashTable *given;   /* key → the id that the last export gave it */
} Merge;

NfTheme *
nf_theme_new (gboolean is_godot3)
{
  NfTheme *self = g_new (NfTheme, 1);

  *self = (NfTheme){
    is_godot3,
    g_ptr_array_new (),
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) nf_theme_value_free),
    g_string_new (NULL),
  };
  return self;
}

void
nf_theme_free (NfTheme *self)
{
  g_ptr_array_unref (self->keys);
  g_hash_table_unref (self->values);
  g_string_free (self->widgets, TRUE);
  g_free (self);
}

void
nf_theme_add (NfTheme *self, char *key, NfThemeValue *value)
{
  if (value != NULL && !g_hash_table_contains (self->values, key))
    {
      g_ptr_array_add (self->keys, key);
      g_hash_table_insert (self->values, key, value);
      return;
    }
  g_clear_pointer (&value, nf_theme_value_free);
  g_free (key);
}

static gboolean
has_id (const Merge *self, const NfSpanNode *property, const char *id)
{
  g_autofree char *own = nf_theme_resources_identify (self->resources, property);

  return g_strcmp0 (own, id) == 0;
}

/* Returns whether the key then has our value. */
static gboolean
set_key (const Merge *self, const char *key)
{
  const NfThemeValue *value = g_hash_table_lookup (self->theme->values, key);
  const NfSpanNode *property = g_hash_table_lookup (self->present, key);
  g_autofree char *line = NULL;

  if (property == NULL)
    {
      line = g_strconcat (key, " = ", nf_theme_resources_use (self->resources, value), NULL);
      nf_text_patch_add_below (self->patch, self->resource->children->value.end, line);
      return TRUE;
    }
  if (has_id (self, property, value->id))
    return TRUE;
  if (!has_id (self, property, g_hash_table_lookup (self->given, key)) &&
      !nf_span_is (property->value, "null"))
    return FALSE;
  nf_text_patch_replace (self->patch, property->value,
                         nf_theme_resources_use (self->resources, value));
  nf_theme_resources_release (self->resources, property->value);
  return TRUE;
}

static void
set_keys (const Merge *self)
{
  g_autoptr (GPtrArray) kept = g_ptr_array_new ();
  g_autofree char *names = NULL;

  for (guint i = 0; i < self->theme->keys->len; i++)
    if (!set_key (self, self->theme->keys->pdata[i]))
      g_ptr_array_add (kept, self->theme->keys->pdata[i]);
  names = nf_export_list_names (kept);
  if (kept->len > 0)
    nf_export_note (self->export,
                    _ ("theme items that were set in Godot stay until you remove them: %s"), names);
}

static void
remove_if_stale (gpointer key, gpointer id, gpointer data)
{
  const Merge *self = data;
  const NfSpanNode *property = g_hash_table_lookup (self->present, key);
  const char *end;

  if (property == NULL || g_hash_table_contains (self->theme->values, key) ||
      !has_id (self, property, id))
    return;
  end = property->value.end;
  nf_text_patch_replace (self->patch, (NfSpan){ property->key.start, end + strspn (end, "\r\n") },
                         "");
  nf_theme_resources_release (self->resources, property->value);
}

/* An unchanged mark keeps Godot's spelling. cJSON would take quadratic time to compare its keys. */
static void
set_mark (const Merge *self, const cJSON *old)
{
  g_autoptr (GString) text = g_string_new ("{\n\"keys\": {");
  g_autoptr (cJSON) parsed = NULL;
  gboolean is_same = g_hash_table_size (self->given) == self->theme->keys->len;

  for (guint i = 0; i < self->theme->keys->len; i++)
    {
      const char *key = self->theme->keys->pdata[i];
      const NfThemeValue *value = g_hash_table_lookup (self->theme->values, key);
      g_autofree char *id = nf_quote (value->id, NF_QUOTE_JSON);

      g_string_append_printf (text, "%s\n\"%s\": %s", i > 0 ? "," : "", key, id);
      is_same &= g_strcmp0 (g_hash_table_lookup (self->given, key), value->id) == 0;
    }
  g_string_append_printf (text, "\n},\n\"widgets\": [%s]\n}", self->theme->widgets->str);
  parsed = nf_json_parse (text->str, NULL);
  if (!is_same ||
      !cJSON_Compare (nf_json_get (old, "widgets"), nf_json_get (parsed, "widgets"), TRUE))
    nf_text_patch_replace (self->patch, nf_theme_find_mark (self->resource), text->str);
}

static GHashTable *
index_given (const cJSON *mark)
{
  GHashTable *given = g_hash_table_new (g_str_hash, g_str_equal);
  const cJSON *keys = nf_json_get (mark, "keys");
  const cJSON *item;

  cJSON_ArrayForEach (item, keys)
    if (item->string != NULL && cJSON_IsString (item))
      g_hash_table_insert (given, item->string, item->valuestring);
  return given;
}

static void
merge_keys (Merge self, const NfSpanNode *root, const cJSON *mark)
{
  g_autoptr (NfThemeResources) resources =
    nf_theme_resources_new (self.patch, root, self.export->preset->folder);
  g_autoptr (GHashTable) present = nf_theme_index_keys (self.resource);
  g_autoptr (GHashTable) given = index_given (mark);

  self.resources = resources;
  self.present = present;
  self.given = given;
  set_keys (&self);
  g_hash_table_foreach (given, remove_if_stale, &self);
  set_mark (&self, mark);
  nf_theme_resources_write (resources);
}

static gboolean
update_theme (NfTextPatch *patch, gpointer data, GError **error)
{
  const Merge *self = data;
  g_autoptr (NfSpanNode) root = nf_tres_parse (patch->text, error);
  const NfSpanNode *resource = nf_span_node_find (root, "resource");
  g_autoptr (cJSON) mark = nf_theme_parse_mark (resource);

  if (root == NULL || !nf_tres_check_resource (root, "Theme", self->theme->is_godot3, error))
    return FALSE;
  if (mark == NULL)
    return nf_fail (error, NF_ERROR_CONFLICT, _ ("Ninefold did not make this theme"));
  merge_keys ((Merge){ self->theme, self->export, patch, resource }, root, mark);
  return TRUE;
}

void
nf_theme_merge (const NfTheme *self, NfExport *export, const char *name)
{
  nf_export_add_patched (export, name, blanks[self->is_godot3], update_theme,
                         &(Merge){ self, export });
}
