#include "doc/formats/libgdx/skin-resources.h"

#include "doc/base/text.h"

/* How far a parent or a drawable is followed. A drawable may name itself. */
#define MAX_STEPS 32

/* A style's parent may be of a class that its own extends. */
static const struct
{
  const char *type, *super;
} supers[] = {
  { "CheckBoxStyle", "TextButtonStyle" }, { "ImageTextButtonStyle", "TextButtonStyle" },
  { "TextButtonStyle", "ButtonStyle" },   { "ImageButtonStyle", "ButtonStyle" },
  { "SliderStyle", "ProgressBarStyle" },
};

/* The drawables that are made from another, and the key that names it. */
static const struct
{
  const char *type, *key;
} wrappers[] = {
  { "TintedDrawable", "name" },
  { "TenPatchDrawable", "region" },
  { "TiledDrawable", "region" },
  { "TextureRegionDrawable", "region" },
};

const NfGdxResource *
nf_gdx_resources_find (const NfGdxResources *self, const char *type, const char *name)
{
  g_autofree char *key = g_strjoin (" ", type, name, NULL);

  return name != NULL ? g_hash_table_lookup (self->by_key, key) : NULL;
}

static const NfGdxResource *
find_parent (const NfGdxResources *self, const char *type, const char *name)
{
  const NfGdxResource *parent = nf_gdx_resources_find (self, type, name);

  for (gsize i = 0; parent == NULL && i < G_N_ELEMENTS (supers); i++)
    if (g_str_equal (type, supers[i].type))
      parent = find_parent (self, supers[i].super, name);
  return parent;
}

static const char *
shorten_type (const char *type)
{
  const char *start = type + strlen (type);

  while (start > type && start[-1] != '.' && start[-1] != '$')
    start--;
  return start;
}

/* As in libGDX, a name means what it meant at that point of the file. */
static void
add (NfGdxResources *self, const char *type, const cJSON *entry)
{
  const cJSON *parent = cJSON_IsString (entry) ? entry : nf_json_get (entry, "parent");
  NfGdxResource *resource = g_new (NfGdxResource, 1);

  *resource = (NfGdxResource){ type, entry->string, entry,
                               find_parent (self, type, cJSON_GetStringValue (parent)) };
  resource->is_alias = resource->parent != NULL && cJSON_GetArraySize (entry) <= 1;
  g_ptr_array_add (self->all, resource);
  g_hash_table_insert (self->by_key, g_strjoin (" ", type, entry->string, NULL), resource);
}

NfGdxResources *
nf_gdx_resources_new (const cJSON *root)
{
  NfGdxResources *self = g_new (NfGdxResources, 1);

  *self = (NfGdxResources){ g_ptr_array_new_with_free_func (g_free),
                            g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
  for (const cJSON *section = cJSON_IsObject (root) ? root->child : NULL; section != NULL;
       section = section->next)
    for (const cJSON *entry = cJSON_IsObject (section) ? section->child : NULL; entry != NULL;
         entry = entry->next)
      if (cJSON_IsObject (entry) || cJSON_IsString (entry))
        add (self, shorten_type (section->string), entry);
  return self;
}

void
nf_gdx_resources_free (NfGdxResources *self)
{
  g_ptr_array_unref (self->all);
  g_hash_table_unref (self->by_key);
  g_free (self);
}

const cJSON *
nf_gdx_resource_get (const NfGdxResource *self, const char *key)
{
  for (int step = 0; self != NULL && step < MAX_STEPS; step++, self = self->parent)
    if (cJSON_HasObjectItem (self->fields, key))
      return nf_json_get (self->fields, key);
  return NULL;
}

const char *
nf_gdx_resources_find_region (const NfGdxResources *self,
                              const cJSON *drawable,
                              gboolean *is_tinted)
{
  const char *name = cJSON_GetStringValue (drawable);

  for (int step = 0; name != NULL && step < MAX_STEPS; step++)
    for (gsize i = 0; i < G_N_ELEMENTS (wrappers); i++)
      {
        const NfGdxResource *wrapper = nf_gdx_resources_find (self, wrappers[i].type, name);
        NfColor tint;

        if (wrapper == NULL)
          continue;
        if (nf_gdx_resources_find_color (self, nf_gdx_resource_get (wrapper, "color"), &tint))
          *is_tinted |= (tint.r & tint.g & tint.b & tint.a) != 255;
        name = cJSON_GetStringValue (nf_gdx_resource_get (wrapper, wrappers[i].key));
      }
  return name;
}

static guint8
read_channel (const NfGdxResource *color, const char *key, double value)
{
  const char *text = cJSON_GetStringValue (nf_gdx_resource_get (color, key));

  if (text != NULL)
    nf_span_to_number (nf_span_of (text), &value, NULL);
  return (guint8) (CLAMP (value, 0, 1) * 255 + 0.5);
}

gboolean
nf_gdx_resources_find_color (const NfGdxResources *self, const cJSON *value, NfColor *color)
{
  const NfGdxResource given = { .fields = value };
  const NfGdxResource *found =
    cJSON_IsObject (value) ? &given
                           : nf_gdx_resources_find (self, "Color", cJSON_GetStringValue (value));
  const char *hex = cJSON_GetStringValue (nf_gdx_resource_get (found, "hex"));

  if (found == NULL || hex != NULL)
    return found != NULL && nf_color_parse (hex, color);
  *color = (NfColor){ read_channel (found, "r", 0), read_channel (found, "g", 0),
                      read_channel (found, "b", 0), read_channel (found, "a", 1) };
  return TRUE;
}
