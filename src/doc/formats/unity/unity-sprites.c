#include "doc/formats/unity/unity-sprites.h"

#include "doc/formats/common/template.h"
#include "doc/model/slice-ops.h"

#define SINGLE_SPRITE_ID "21300000"
#define SPRITE_CLASS "213"

/* The tables that pair ids with names; which of them a file has depends on Unity's version. */
typedef enum
{
  ID_LIST,
  NAME_MAP,
  OLD_ID_MAP,
  TABLE_COUNT,
} TableKind;

static const char *const entry_templates[TABLE_COUNT] = {
  [ID_LIST] = "- first:\n    " SPRITE_CLASS ": ${id}\n  second: ${name}\n",
  [NAME_MAP] = "${name}: ${id}\n",
  [OLD_ID_MAP] = "${id}: ${name}\n",
};

typedef struct
{
  NfSpan id, name;
} Entry;

typedef struct
{
  const NfSpanNode *node;
  GHashTable *entries; /* name → Entry */
  GString *additions;
} Table;

typedef struct
{
  const NfUnityMeta *meta;
  GHashTable *by_name;  /* → the node of a sprite that a slice names */
  GHashTable *by_rect;  /* → a spare sprite's node */
  GHashTable *ids;      /* all that the file has, as text */
  GHashTable *live_ids; /* those of its sprites */
  Table tables[TABLE_COUNT];
  GString *additions;
  gboolean single_id_is_free;
} Sheet;

static const char *const rect_keys[] = { "x", "y", "width", "height" };

static GHashTable *
new_text_table (GDestroyNotify free_value)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_value);
}

static NfSpan
find_value (const NfSpanNode *parent, const char *key)
{
  const NfSpanNode *node = nf_span_node_find (parent, key);

  return node != NULL ? node->value : (NfSpan){ 0 };
}

static Entry
read_entry (TableKind kind, const NfSpanNode *node)
{
  if (kind == ID_LIST)
    return (Entry){ find_value (nf_span_node_find (node, "first"), SPRITE_CLASS),
                    find_value (node, "second") };
  return kind == NAME_MAP ? (Entry){ node->value, node->key } : (Entry){ node->key, node->value };
}

static void
open_table (Sheet *self, TableKind kind, const NfSpanNode *node)
{
  self->tables[kind] = (Table){ node, new_text_table (g_free), g_string_new (NULL) };
  for (const NfSpanNode *child = node != NULL ? node->children : NULL; child != NULL;
       child = child->next)
    {
      const Entry entry = read_entry (kind, child);

      if (entry.id.start == NULL || entry.name.start == NULL)
        continue;
      g_hash_table_add (self->ids, nf_span_unquote (entry.id));
      g_hash_table_insert (self->tables[kind].entries, nf_span_unquote (entry.name),
                           g_memdup2 (&entry, sizeof entry));
    }
}

static gboolean
close_table (const Sheet *self, const Table *table)
{
  g_autoptr (GString) additions = table->additions;

  g_hash_table_unref (table->entries);
  return table->node == NULL || nf_yaml_append (self->meta->patch, table->node, additions->str);
}

/* Makes each table pair `id`, which may be empty, with `name`. The entry may be under `old_name`.
 */
static void
enter (Sheet *self, const char *old_name, const char *name, const char *id)
{
  g_autofree char *quoted = nf_yaml_quote (name);

  for (TableKind kind = 0; kind < TABLE_COUNT; kind++)
    {
      const Table *table = &self->tables[kind];
      const Entry *same = g_hash_table_lookup (table->entries, name);
      const Entry *old = g_hash_table_lookup (table->entries, old_name);

      if (same != NULL && *id != '\0')
        nf_text_patch_set_numbers (self->meta->patch, same->id, id);
      else if (old != NULL)
        nf_text_patch_replace (self->meta->patch, old->name, quoted);
      else if (*id != '\0' && g_str_equal (old_name, name))
        nf_template_append (table->additions, entry_templates[kind], NULL, "name", quoted, "id", id,
                            NULL);
    }
}

static char *
describe_rect (const NfSpanNode *sprite)
{
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (rect_keys); i++)
    {
      g_autofree char *number =
        nf_span_unquote (find_value (nf_span_node_find (sprite, "rect"), rect_keys[i]));

      g_string_append_printf (text, "%s ", number);
    }
  return g_string_free (text, FALSE);
}

static gboolean
update_sprite (const Sheet *self, const NfSpanNode *sprite, const NfSlice *flipped)
{
  const int values[] = { flipped->rect.x, flipped->rect.y, flipped->rect.w, flipped->rect.h };
  const NfSpanNode *rect = nf_span_node_find (sprite, "rect");
  g_autofree char *border = nf_template_expand (NF_UNITY_BORDER, flipped, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (rect_keys); i++)
    {
      g_autofree char *value = g_strdup_printf ("%d", values[i]);

      if (rect == NULL || !nf_yaml_set_numbers (self->meta->patch, rect, rect_keys[i], value))
        return FALSE;
    }
  return nf_yaml_set_numbers (self->meta->patch, sprite, "border", border);
}

static void
rename_sprite (Sheet *self, const NfSpanNode *sprite, const char *name)
{
  g_autofree char *old_name = nf_span_unquote (find_value (sprite, "name"));
  g_autofree char *id = nf_span_unquote (find_value (sprite, "internalID"));
  g_autofree char *quoted = nf_yaml_quote (name);

  nf_text_patch_replace (self->meta->patch, find_value (sprite, "name"), quoted);
  enter (self, old_name, name, id);
}

/* Unity remembers the id of a deleted sprite, so that references return when it does. */
static char *
recall_id (Sheet *self, const char *name)
{
  for (TableKind kind = 0; kind < TABLE_COUNT; kind++)
    {
      const Entry *entry = g_hash_table_lookup (self->tables[kind].entries, name);

      if (entry != NULL && g_hash_table_add (self->live_ids, nf_span_unquote (entry->id)))
        return nf_span_unquote (entry->id);
    }
  return NULL;
}

/* Spreads numbers by Knuth's multiplicative hash. The result has 31 bits, so it is positive and far
 * above the ids that Unity counts up from SINGLE_SPRITE_ID. */
static guint32
scatter (guint32 number)
{
  return (number * 2654435761U >> 2) | 1U << 30;
}

/* A new id follows from the name, so that every machine makes the same. */
static char *
choose_id (Sheet *self, const NfExportSlice *slice)
{
  char *recalled;

  if (self->single_id_is_free &&
      nf_rect_equal (slice->settings.rect, nf_image_bounds (self->meta->image->image)))
    {
      self->single_id_is_free = FALSE;
      return g_strdup (SINGLE_SPRITE_ID);
    }
  recalled = recall_id (self, slice->name);
  for (guint32 number = g_str_hash (slice->name); recalled == NULL; number++)
    {
      g_autofree char *id = g_strdup_printf ("%u", scatter (number));

      if (g_hash_table_add (self->ids, g_strdup (id)))
        return g_steal_pointer (&id);
    }
  return recalled;
}

static void
add_sprite (Sheet *self, const NfExportSlice *slice, const NfSlice *flipped)
{
  g_autofree char *id = choose_id (self, slice);
  g_autofree char *name = nf_yaml_quote (slice->name);
  g_autofree char *seed = g_strconcat (self->meta->image->file, "/", id, NULL);
  g_autofree char *sprite_id = g_compute_checksum_for_string (G_CHECKSUM_MD5, seed, -1);

  nf_template_append (self->additions,
                      "- serializedVersion: 2\n"
                      "  name: ${name}\n"
                      "  rect:\n"
                      "    serializedVersion: 2\n"
                      "    x: ${x}\n    y: ${y}\n    width: ${w}\n    height: ${h}\n"
                      "  alignment: 0\n"
                      "  pivot: {x: 0.5, y: 0.5}\n"
                      "  border: " NF_UNITY_BORDER "\n"
                      "  spriteID: ${sprite_id}\n"
                      "  internalID: ${id}\n",
                      flipped, "name", name, "sprite_id", sprite_id, "id", id, NULL);
  enter (self, slice->name, slice->name, id);
}

static gboolean
set_sprite (Sheet *self, const NfExportSlice *slice)
{
  const NfSlice flipped = nf_export_flip (self->meta->export, slice);
  g_autofree char *rect = nf_template_expand ("${x} ${y} ${w} ${h} ", &flipped, NULL);
  const NfSpanNode *sprite = g_hash_table_lookup (self->by_name, slice->name);

  if (sprite == NULL && g_hash_table_contains (self->by_rect, rect))
    {
      sprite = g_hash_table_lookup (self->by_rect, rect);
      g_hash_table_remove (self->by_rect, rect);
      rename_sprite (self, sprite, slice->name);
    }
  if (sprite != NULL)
    return update_sprite (self, sprite, &flipped);
  add_sprite (self, slice, &flipped);
  return TRUE;
}

static void
index_sprites (Sheet *self, const NfSpanNode *list)
{
  g_autoptr (GHashTable) wanted = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < self->meta->members->len; i++)
    g_hash_table_add (wanted, (gpointer) nf_unity_slice (self->meta, i)->name);
  for (NfSpanNode *sprite = list != NULL ? list->children : NULL; sprite != NULL;
       sprite = sprite->next)
    {
      g_autofree char *name = nf_span_unquote (find_value (sprite, "name"));

      g_hash_table_add (self->ids, nf_span_unquote (find_value (sprite, "internalID")));
      g_hash_table_add (self->live_ids, nf_span_unquote (find_value (sprite, "internalID")));
      if (!g_hash_table_contains (wanted, name) && *name != '\0')
        g_hash_table_insert (self->by_rect, describe_rect (sprite), sprite);
      else if (!g_hash_table_contains (self->by_name, name))
        g_hash_table_insert (self->by_name, g_steal_pointer (&name), sprite);
    }
}

gboolean
nf_unity_set_sprites (const NfUnityMeta *meta, gboolean was_single)
{
  const NfSpanNode *sheet = nf_span_node_find (meta->importer, "spriteSheet");
  g_autoptr (GHashTable) by_name = new_text_table (NULL);
  g_autoptr (GHashTable) by_rect = new_text_table (NULL);
  g_autoptr (GHashTable) ids = new_text_table (NULL);
  g_autoptr (GHashTable) live_ids = new_text_table (NULL);
  g_autoptr (GString) additions = g_string_new (sheet != NULL ? "" : "sprites:\n");
  Sheet self = { meta, by_name, by_rect, ids, live_ids, .additions = additions };
  gboolean ok = TRUE;

  index_sprites (&self, nf_span_node_find (sheet, "sprites"));
  self.single_id_is_free = was_single && !g_hash_table_contains (live_ids, SINGLE_SPRITE_ID);
  open_table (&self, ID_LIST, nf_span_node_find (meta->importer, "internalIDToNameTable"));
  open_table (&self, NAME_MAP, nf_span_node_find (sheet, "nameFileIdTable"));
  open_table (&self, OLD_ID_MAP, nf_span_node_find (meta->importer, "fileIDToRecycleName"));
  for (guint i = 0; i < meta->members->len; i++)
    ok &= set_sprite (&self, nf_unity_slice (meta, i));
  for (TableKind kind = 0; kind < TABLE_COUNT; kind++)
    ok &= close_table (&self, &self.tables[kind]);
  return ok && nf_yaml_append_under (meta->patch, sheet ? sheet : meta->importer,
                                     sheet ? "sprites" : "spriteSheet", additions->str);
}
