#include "doc/project-io/origin-record.h"

#include "doc/base/path.h"
#include "doc/base/text.h"

int
nf_written_count_exports (const NfWritten *self)
{
  int count = 0;

  for (int item = 0; self != NULL && item < NF_VALUE_COUNT; item++)
    count = MAX (count, self->exports[item]);
  return count;
}

/* A document that is gone has been renamed, and has passed its record on. */
static gboolean
is_by (const NfWritten *self, const char *document)
{
  return g_strcmp0 (self->document, document) == 0 ||
         (self->document != NULL && !nf_path_exists (self->document));
}

NfValueSet
nf_written_find_new (const NfWritten *self, const char *document, int since)
{
  NfValueSet set = 0;

  for (int item = 0; self != NULL && item < NF_VALUE_COUNT; item++)
    set |= (guint) (self->exports[item] > since) << item;
  return set != 0 && is_by (self, document) ? set : 0;
}

char *
nf_origin_record_get_path (const char *origin)
{
  g_autofree char *folder = g_path_get_dirname (origin);
  g_autofree char *name = g_path_get_basename (origin);
  g_autofree char *hidden = g_strconcat (".", name, NULL);

  return nf_path_build (folder, hidden, ".ninefold");
}

static void
free_written (gpointer data)
{
  NfWritten *self = data;

  g_free (self->document);
  g_free (self->values);
  g_free (self);
}

static void
read_line (GHashTable *record, const cJSON *line, const char *folder)
{
  const char *name = cJSON_GetStringValue (nf_json_get (line, "name"));
  const char *document = cJSON_GetStringValue (nf_json_get (line, "document"));
  const char *values = cJSON_GetStringValue (nf_json_get (line, "wrote"));
  const cJSON *exports = nf_json_get (line, "exports");
  NfWritten *written;

  if (name == NULL || values == NULL)
    return;
  written = g_new (NfWritten, 1);
  *written = (NfWritten){ document != NULL ? nf_path_resolve (folder, document) : NULL,
                          cJSON_IsTrue (nf_json_get (line, "added")), g_strdup (values) };
  for (int item = 0; item < NF_VALUE_COUNT; item++)
    {
      const cJSON *number = nf_json_get (exports, nf_value_get_key (item));

      if (number != NULL)
        nf_json_to_int (number, 0, NF_MAX_EXPORT_COUNT, &written->exports[item], NULL);
    }
  g_hash_table_insert (record, g_strdup (name), written);
}

GHashTable *
nf_origin_record_read (const char *origin)
{
  g_autofree char *path = nf_origin_record_get_path (origin);
  g_autofree char *folder = g_path_get_dirname (origin);
  g_autoptr (GBytes) bytes = nf_path_read (path, NF_MAX_TEXT_MIB, NULL);
  const char *text = bytes != NULL ? nf_text_from_bytes (bytes, NULL) : NULL;
  g_autoptr (cJSON) lines = text != NULL ? nf_json_parse (text, NULL) : NULL;
  GHashTable *record = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_written);
  const cJSON *line;

  cJSON_ArrayForEach (line, lines)
    read_line (record, line, folder);
  return record;
}

NfWritten *
nf_origin_record_add (GHashTable *record,
                      const char *document,
                      const char *name,
                      const char *values,
                      NfValueSet set,
                      int since)
{
  const NfWritten *old = g_hash_table_lookup (record, name);
  const int number = MIN (MAX (since, nf_written_count_exports (old)) + 1, NF_MAX_EXPORT_COUNT);
  const gboolean goes_on = old != NULL && is_by (old, document);
  NfWritten *written = goes_on ? g_memdup2 (old, sizeof *old) : g_new0 (NfWritten, 1);

  written->document = g_strdup (document);
  written->values = nf_values_merge (goes_on ? old->values : "", values, set);
  for (int item = 0; item < NF_VALUE_COUNT; item++)
    if (set & 1U << item)
      written->exports[item] = number;
  g_hash_table_insert (record, g_strdup (name), written);
  return written;
}

static cJSON *
new_line (const char *name, const NfWritten *written, const char *folder)
{
  g_autofree char *document =
    written->document != NULL ? nf_path_relative (folder, written->document) : NULL;
  cJSON *line = cJSON_CreateObject ();
  cJSON *exports;

  cJSON_AddStringToObject (line, "name", name);
  if (document != NULL)
    cJSON_AddStringToObject (line, "document", document);
  if (written->is_added)
    cJSON_AddTrueToObject (line, "added");
  cJSON_AddStringToObject (line, "wrote", written->values);
  exports = cJSON_AddObjectToObject (line, "exports");
  for (int item = 0; item < NF_VALUE_COUNT; item++)
    if (written->exports[item] > 0)
      cJSON_AddNumberToObject (exports, nf_value_get_key (item), written->exports[item]);
  return line;
}

GString *
nf_origin_record_print (GHashTable *record, const char *origin)
{
  g_autofree char *folder = g_path_get_dirname (origin);
  g_autoptr (GList) names = g_list_sort (g_hash_table_get_keys (record), (GCompareFunc) strcmp);
  g_autoptr (cJSON) lines = cJSON_CreateArray ();

  for (const GList *link = names; link != NULL; link = link->next)
    cJSON_AddItemToArray (lines,
                          new_line (link->data, g_hash_table_lookup (record, link->data), folder));
  return nf_json_print (lines, 1);
}
