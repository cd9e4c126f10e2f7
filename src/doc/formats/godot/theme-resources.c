#include "doc/formats/godot/theme-resources.h"

#include "doc/base/path.h"
#include "doc/formats/common/quoting.h"

typedef struct
{
  const NfSpanNode *section; /* NULL for a new one */
  char *id;                  /* as an NfThemeValue's */
  char *reference;
  int users;
  gboolean was_released, is_gone;
} Resource;

/* The file's ext_resource sections, or its sub_resource ones. */
typedef struct
{
  GHashTable *by_number; /* the id in its heading → Resource, which this owns */
  GHashTable *by_id;
  GString *added;
  guint last_number;
} Listing;

struct NfThemeResources
{
  NfTextPatch *patch;
  const NfSpanNode *root;
  gboolean is_godot3;
  GRegex *references;
  Listing files, helpers;
  int growth; /* in sections */
};

static void
free_resource (gpointer data)
{
  Resource *resource = data;

  g_free (resource->id);
  g_free (resource->reference);
  g_free (resource);
}

/* Takes `id`. `number` is as the heading spells it. */
static Resource *
list_resource (NfThemeResources *self, Listing *listing, const char *number, char *id)
{
  const char *gap = self->is_godot3 ? " " : "";
  char *key = nf_span_unquote (nf_span_of (number));
  Resource *resource = g_hash_table_lookup (listing->by_number, key);

  /* Godot refuses a file that has an id twice. */
  if (resource != NULL)
    {
      g_free (key);
      g_free (id);
      return resource;
    }
  resource = g_new0 (Resource, 1);
  resource->id = id;
  resource->reference =
    g_strconcat (listing == &self->files ? "Ext" : "Sub", "Resource(", gap, number, gap, ")", NULL);
  g_hash_table_insert (listing->by_number, key, resource);
  g_hash_table_insert (listing->by_id, id, resource);
  return resource;
}

/* With no project, a file can only be taken to lie beside the theme. */
static char *
identify_file (const NfSpanNode *section, const char *folder)
{
  g_autofree char *written = nf_span_node_dup_string (nf_tres_attribute (section, "path"));
  g_autofree char *path = nf_tres_resolve (folder, written);

  return path != NULL ? nf_path_relative (folder, path) : g_path_get_basename (written);
}

static void
list_section (NfThemeResources *self, const NfSpanNode *section, const char *folder)
{
  const NfSpanNode *id = nf_tres_attribute (section, "id");
  g_autofree char *number = id != NULL ? nf_span_dup (id->value) : NULL;

  if (number != NULL && nf_span_is (section->key, "ext_resource"))
    list_resource (self, &self->files, number, identify_file (section, folder))->section = section;
  else if (number != NULL)
    list_resource (self, &self->helpers, number,
                   nf_span_node_dup_string (nf_span_node_find (section, "resource_name")))
      ->section = section;
}

/* The listed resources that `text` refers to, once for each time. */
static GPtrArray *
find_references (const NfThemeResources *self, NfSpan text)
{
  GPtrArray *found = g_ptr_array_new ();
  g_autofree char *copy = nf_span_dup (text);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (self->references, copy, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *kind = g_match_info_fetch (match, 1);
      g_autofree char *number = g_match_info_fetch (match, 2);
      Resource *resource =
        g_hash_table_lookup ((*kind == 'E' ? self->files : self->helpers).by_number, number);

      if (resource != NULL)
        g_ptr_array_add (found, resource);
    }
  return found;
}

static void
count_users (const NfThemeResources *self, NfSpan text, int change)
{
  g_autoptr (GPtrArray) found = find_references (self, text);

  for (guint i = 0; i < found->len; i++)
    {
      Resource *resource = found->pdata[i];

      resource->users += change;
      resource->was_released |= change < 0;
    }
}

static Listing
new_listing (void)
{
  return (Listing){ g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_resource),
                    g_hash_table_new (g_str_hash, g_str_equal), g_string_new (NULL) };
}

NfThemeResources *
nf_theme_resources_new (NfTextPatch *patch, const NfSpanNode *root, const char *folder)
{
  NfThemeResources *self = g_new (NfThemeResources, 1);

  *self = (NfThemeResources){
    patch,
    root,
    nf_tres_is_godot3 (root->children),
    g_regex_new ("(Ext|Sub)Resource\\s*\\(\\s*\"?([^\"\\s)]+)", G_REGEX_RAW, 0, NULL),
    new_listing (),
    new_listing (),
  };
  for (const NfSpanNode *section = root->children; section != NULL; section = section->next)
    list_section (self, section, folder);
  count_users (self, root->value, 1);
  return self;
}

static void
clear_listing (Listing *listing)
{
  g_hash_table_unref (listing->by_id);
  g_hash_table_unref (listing->by_number);
  g_string_free (listing->added, TRUE);
}

void
nf_theme_resources_free (NfThemeResources *self)
{
  clear_listing (&self->files);
  clear_listing (&self->helpers);
  g_regex_unref (self->references);
  g_free (self);
}

char *
nf_theme_resources_identify (const NfThemeResources *self, const NfSpanNode *property)
{
  g_autoptr (GPtrArray) found = find_references (self, property->value);

  return found->len == 1 ? g_strdup (((const Resource *) found->pdata[0])->id)
                         : nf_theme_identify_literal (property);
}

static char *
choose_number (const NfThemeResources *self, Listing *listing)
{
  char number[sizeof "4294967295"];

  do
    g_snprintf (number, sizeof number, "%u", ++listing->last_number);
  while (g_hash_table_contains (listing->by_number, number));
  return self->is_godot3 ? g_strdup (number) : nf_quote (number, NF_QUOTE_JSON);
}

/* What a helper wraps is listed above it, and set first: in Godot 3 a texture resets the region. */
static Resource *
add_resource (NfThemeResources *self, Listing *listing, const NfThemeValue *value)
{
  const char *inner = value->inner != NULL ? nf_theme_resources_use (self, value->inner) : NULL;
  g_autofree char *number = choose_number (self, listing);
  g_autofree char *id = nf_quote (value->id, NF_QUOTE_JSON);

  if (value->form == NF_THEME_FILE)
    g_string_append_printf (listing->added, "[ext_resource type=\"%s\" path=%s id=%s]\n",
                            value->type, id, number);
  else
    g_string_append_printf (listing->added,
                            "[sub_resource type=\"%s\" id=%s]\nresource_name = %s\n", value->type,
                            number, id);
  if (inner != NULL)
    g_string_append_printf (listing->added, "%s = %s\n", value->inner_key, inner);
  if (value->form == NF_THEME_HELPER)
    g_string_append_printf (listing->added, "%s\n", value->text);
  self->growth++;
  return list_resource (self, listing, number, g_strdup (value->id));
}

const char *
nf_theme_resources_use (NfThemeResources *self, const NfThemeValue *value)
{
  Listing *listing = value->form == NF_THEME_FILE ? &self->files : &self->helpers;
  Resource *resource = g_hash_table_lookup (listing->by_id, value->id);

  if (value->form == NF_THEME_LITERAL)
    return value->text;
  if (resource == NULL)
    resource = add_resource (self, listing, value);
  resource->users++;
  return resource->reference;
}

void
nf_theme_resources_release (NfThemeResources *self, NfSpan text)
{
  count_users (self, text, -1);
}

/* Returns whether any went, since what they used may then go too. */
static gboolean
remove_unused (NfThemeResources *self, const Listing *listing)
{
  const int growth = self->growth;
  GHashTableIter iter;
  gpointer value;

  for (g_hash_table_iter_init (&iter, listing->by_number);
       g_hash_table_iter_next (&iter, NULL, &value);)
    {
      Resource *resource = value;
      NfSpan span;

      if (resource->users > 0 || !resource->was_released || resource->is_gone ||
          resource->section == NULL)
        continue;
      span = resource->section->value;
      nf_theme_resources_release (self, span);
      span.end += strspn (span.end, "\r\n");
      nf_text_patch_replace (self->patch, span, "");
      resource->is_gone = TRUE;
      self->growth--;
    }
  return self->growth != growth;
}

static void
insert_above (const NfThemeResources *self, const NfSpanNode *section, const GString *text)
{
  nf_text_patch_replace (self->patch, (NfSpan){ section->value.start, section->value.start },
                         text->str);
}

void
nf_theme_resources_write (NfThemeResources *self)
{
  const NfSpanNode *steps = nf_tres_attribute (self->root->children, "load_steps");
  const NfSpanNode *resource = nf_span_node_find (self->root, "resource");
  const NfSpanNode *helper = nf_span_node_find (self->root, "sub_resource");
  int count = 0;

  if (self->files.added->len > 0)
    insert_above (self, helper != NULL ? helper : resource,
                  g_string_append_c (self->files.added, '\n'));
  insert_above (self, resource, self->helpers.added);
  while (remove_unused (self, &self->helpers))
    continue;
  remove_unused (self, &self->files);
  if (steps != NULL && nf_span_to_int (steps->value, &count, NULL))
    nf_text_patch_set_int (self->patch, steps->value, count + self->growth);
}
