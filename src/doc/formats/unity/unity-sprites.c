#include "doc/formats/unity/unity-sprites.h"

#include "doc/formats/common/template.h"
#include "doc/formats/unity/yaml-edit.h"
#include "doc/model/slice-ops.h"

#define SINGLE_SPRITE_ID "21300000"
#define SPRITE_CLASS "213"

/* In the record, what comes before a sprite's name; and its rectangle and border. */
#define SPRITE_PART "sprite/"
#define SPRITE_VALUE "${x},${y},${w},${h},${left},${bottom},${right},${top}"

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
  const NfSpanNode *node;
} Entry;

typedef struct
{
  const NfSpanNode *node;
  GHashTable *entries; /* name → Entry */
  GString *additions;
} Table;

typedef struct
{
  NfUnityMeta *meta;
  GHashTable *by_name;  /* → the node of a sprite that a slice names */
  GHashTable *by_rect;  /* → a spare sprite's node */
  GHashTable *stale;    /* the nodes to remove */
  GHashTable *ids;      /* all that the file has, as text */
  GHashTable *live_ids; /* those of its sprites */
  Table tables[TABLE_COUNT];
  GString *additions;
  gboolean single_id_is_free;
} Sheet;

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
                    find_value (node, "second"), node };
  return kind == NAME_MAP ? (Entry){ node->value, node->key, node }
                          : (Entry){ node->key, node->value, node };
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
  return table->node == NULL ||
         nf_yaml_edit_entries (self->meta->patch, table->node, self->stale, additions->str);
}

/* Makes each table pair `id`, which may be empty, with `name`. The entry may be under `old_name`.
 */
static void
set_table_entries (Sheet *self, const char *old_name, const char *name, const char *id)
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

static void
append_numbers (GString *text, const NfSpanNode *node, const char *const keys[4])
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  for (int i = 0; i < 4; i++)
    g_string_append_printf (
      text, "%s%s", text->len > 0 ? "," : "",
      g_ascii_dtostr (number, sizeof number, nf_unity_get_number (node, keys[i], -1)));
}

static char *
describe_sprite (const NfSpanNode *sprite, gboolean with_border)
{
  GString *text = g_string_new (NULL);

  append_numbers (text, nf_span_node_find (sprite, "rect"), nf_unity_rect_keys);
  if (with_border)
    append_numbers (text, nf_span_node_find (sprite, "border"), nf_unity_border_keys);
  return g_string_free (text, FALSE);
}

/* A sprite whose pivot has been set is no longer as we made it. */
static NfOwnership
find_owner (const Sheet *self, const NfSpanNode *sprite, const char *source)
{
  g_autofree char *name = nf_span_unquote (find_value (sprite, "name"));
  g_autofree char *part = g_strconcat (SPRITE_PART, name, NULL);
  g_autofree char *value = describe_sprite (sprite, TRUE);
  const NfOwnership owned = nf_unity_find_owner (self->meta, part, value, source);

  return nf_unity_get_number (sprite, "alignment", 0) == 0 ? owned : owned & ~NF_OWNED_PRISTINE;
}

static gboolean
update_sprite (const Sheet *self,
               const NfSpanNode *sprite,
               const NfExportSlice *slice,
               const NfSlice *flipped)
{
  const int values[] = { flipped->rect.x, flipped->rect.y, flipped->rect.w, flipped->rect.h };
  const NfSpanNode *rect = nf_span_node_find (sprite, "rect");

  for (gsize i = 0; i < G_N_ELEMENTS (nf_unity_rect_keys); i++)
    {
      g_autofree char *value = g_strdup_printf ("%d", values[i]);

      if (rect == NULL ||
          !nf_yaml_set_numbers (self->meta->patch, rect, nf_unity_rect_keys[i], value))
        return FALSE;
    }
  return nf_unity_set_border (self->meta, sprite, "border", slice);
}

static void
rename_sprite (Sheet *self, const NfSpanNode *sprite, const char *name)
{
  g_autofree char *old_name = nf_span_unquote (find_value (sprite, "name"));
  g_autofree char *id = nf_span_unquote (find_value (sprite, "internalID"));
  g_autofree char *quoted = nf_yaml_quote (name);

  nf_text_patch_replace (self->meta->patch, find_value (sprite, "name"), quoted);
  set_table_entries (self, old_name, name, id);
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

  if (self->single_id_is_free && nf_unity_covers_image (self->meta, slice))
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
  set_table_entries (self, slice->name, slice->name, id);
}

static gboolean
set_sprite (Sheet *self, const NfExportSlice *slice)
{
  const NfSlice flipped = nf_export_flip (self->meta->export, slice);
  g_autofree char *rect = nf_template_expand ("${x},${y},${w},${h}", &flipped, NULL);
  g_autofree char *value = nf_template_expand (SPRITE_VALUE, &flipped, NULL);
  g_autofree char *part = g_strconcat (SPRITE_PART, slice->name, NULL);
  const NfSpanNode *sprite = g_hash_table_lookup (self->by_name, slice->name);
  NfOwnership owned;

  if (sprite == NULL && g_hash_table_contains (self->by_rect, rect))
    {
      sprite = g_hash_table_lookup (self->by_rect, rect);
      g_hash_table_remove (self->by_rect, rect);
      g_hash_table_remove (self->stale, sprite);
      rename_sprite (self, sprite, slice->name);
    }
  owned = sprite != NULL ? find_owner (self, sprite, slice->source) : NF_OWNED_PRISTINE;
  if ((owned & NF_OWNED_RIVAL_HOLDS) && !(owned & NF_OWNED_UNCHANGED) && self->meta->clash == NULL)
    self->meta->clash = g_strdup (slice->name);
  nf_unity_claim (self->meta, part, value, slice->source, (owned & NF_OWNED_PRISTINE) != 0);
  if (sprite != NULL)
    return update_sprite (self, sprite, slice, &flipped);
  add_sprite (self, slice, &flipped);
  return TRUE;
}

/* A sprite that no slice names may be renamed or removed, unless another document exported it. */
static void
index_spare (Sheet *self, NfSpanNode *sprite)
{
  const NfOwnership owned = find_owner (self, sprite, NULL);

  if (owned & NF_OWNED_RIVAL)
    return;
  g_hash_table_insert (self->by_rect, describe_sprite (sprite, FALSE), sprite);
  if ((owned & NF_OWNED_CLAIMED) && (owned & NF_OWNED_PRISTINE) &&
      self->meta->export->record->document != NULL)
    g_hash_table_add (self->stale, sprite);
}

static void
drop_stale_entries (Sheet *self, const NfSpanNode *list)
{
  for (const NfSpanNode *sprite = list != NULL ? list->children : NULL; sprite != NULL;
       sprite = sprite->next)
    if (g_hash_table_contains (self->stale, sprite))
      {
        g_autofree char *name = nf_span_unquote (find_value (sprite, "name"));

        for (TableKind kind = 0; kind < TABLE_COUNT; kind++)
          {
            const Entry *entry = g_hash_table_lookup (self->tables[kind].entries, name);

            if (entry != NULL)
              g_hash_table_add (self->stale, (gpointer) entry->node);
          }
        g_ptr_array_add (self->meta->removed, g_steal_pointer (&name));
      }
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
        index_spare (self, sprite);
      else if (!g_hash_table_contains (self->by_name, name))
        g_hash_table_insert (self->by_name, g_steal_pointer (&name), sprite);
    }
}

gboolean
nf_unity_set_sprites (NfUnityMeta *meta, gboolean was_single, const NfExportSlice *kept)
{
  const NfSpanNode *sheet = nf_span_node_find (meta->importer, "spriteSheet");
  g_autoptr (GHashTable) by_name = new_text_table (NULL);
  g_autoptr (GHashTable) by_rect = new_text_table (NULL);
  const NfSpanNode *list = nf_span_node_find (sheet, "sprites");
  g_autoptr (GHashTable) stale = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) ids = new_text_table (NULL);
  g_autoptr (GHashTable) live_ids = new_text_table (NULL);
  g_autoptr (GString) additions = g_string_new (sheet != NULL ? "" : "sprites:\n");
  Sheet self = { meta, by_name, by_rect, stale, ids, live_ids, .additions = additions };
  gboolean ok = TRUE;

  index_sprites (&self, list);
  self.single_id_is_free = was_single && !g_hash_table_contains (live_ids, SINGLE_SPRITE_ID);
  open_table (&self, ID_LIST, nf_span_node_find (meta->importer, "internalIDToNameTable"));
  open_table (&self, NAME_MAP, nf_span_node_find (sheet, "nameFileIdTable"));
  open_table (&self, OLD_ID_MAP, nf_span_node_find (meta->importer, "fileIDToRecycleName"));
  if (kept != NULL)
    add_sprite (&self, kept, &kept->settings);
  for (guint i = 0; i < meta->members->len; i++)
    ok &= set_sprite (&self, nf_unity_slice (meta, i));
  drop_stale_entries (&self, list);
  for (TableKind kind = 0; kind < TABLE_COUNT; kind++)
    ok &= close_table (&self, &self.tables[kind]);
  if (list != NULL)
    return ok && nf_yaml_edit_entries (meta->patch, list, stale, additions->str);
  return ok && nf_yaml_append_under (meta->patch, sheet ? sheet : meta->importer,
                                     sheet ? "sprites" : "spriteSheet", additions->str);
}
