#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/formats/ninefold/schema-parts.h"

/* Nobody else holds the origin yet, so names may be added to it. */
static NfOrigin *
share_origin (const NfSchemaReader *reader, const char *written)
{
  NfOrigin *origin = g_hash_table_lookup (reader->origins, written);

  if (origin == NULL)
    {
      g_autofree char *path = nf_schema_resolve (reader, written);
      g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

      origin = nf_origin_new (path, names);
      g_hash_table_insert (reader->origins, (gpointer) written, origin);
    }
  return origin;
}

static gboolean
read_names (const cJSON *list, GPtrArray *names, GError **error)
{
  const cJSON *item;

  if (!nf_json_expect_array (list, error))
    return FALSE;
  cJSON_ArrayForEach (item, list)
    {
      if (nf_json_to_string (item, error) == NULL)
        return nf_fail_in_key (error, list->string);
      g_ptr_array_add (names, g_strdup (item->valuestring));
    }
  return TRUE;
}

gboolean
nf_schema_read_origins (const NfSchemaReader *reader, const cJSON *root, GError **error)
{
  const cJSON *origins = nf_json_get (root, "known_names");
  const cJSON *list;

  if (origins != NULL && !nf_json_expect_object (origins, error))
    return FALSE;
  cJSON_ArrayForEach (list, origins)
    if (!read_names (list, share_origin (reader, list->string)->names, error))
      return nf_fail_in_key (error, origins->string);
  return TRUE;
}

/* An origin with one name needs no list: when that slice is deleted, the origin goes with it. */
void
nf_schema_write_origins (const NfSchemaWriter *writer, const GPtrArray *slices, cJSON *root)
{
  g_autoptr (GPtrArray) origins = nf_slices_origins (slices);
  cJSON *lists = NULL;

  for (guint i = 0; i < origins->len; i++)
    {
      const NfOrigin *origin = origins->pdata[i];

      if (origin->names->len < 2)
        continue;
      if (lists == NULL)
        lists = cJSON_AddObjectToObject (root, "known_names");
      cJSON_AddItemToObject (lists, nf_schema_spell (writer, origin->path),
                             cJSON_CreateStringArray ((const char *const *) origin->names->pdata,
                                                      (int) origin->names->len));
    }
}

static gboolean
read_tie (const NfSchemaReader *reader, const cJSON *object, NfSliceEntry *slice, GError **error)
{
  const char *file = nf_json_require_string (object, "file", error);
  const char *name = file != NULL ? nf_json_require_string (object, "name", error) : NULL;
  const cJSON *was = nf_json_get (object, "was");
  const cJSON *exports = nf_json_get (object, "exports");
  NfTie tie = { .name = (char *) name,
                .was = (char *) (cJSON_IsString (was) ? was->valuestring : "") };

  if (name == NULL ||
      (was != NULL && !cJSON_IsString (was) && nf_json_to_string (was, error) == NULL) ||
      (exports != NULL && !nf_json_to_int (exports, 0, NF_MAX_EXPORT_COUNT, &tie.exports, error)))
    return FALSE;
  tie.origin = share_origin (reader, file);
  nf_slice_entry_set_tie (slice, &tie);
  return TRUE;
}

gboolean
nf_schema_read_tie (const NfSchemaReader *reader,
                    const cJSON *object,
                    NfSliceEntry *slice,
                    GError **error)
{
  const cJSON *tie = nf_json_get (object, "tied_to");
  const cJSON *print = nf_json_get (object, "fingerprint");

  if (print != NULL && (nf_json_to_string (print, error) == NULL ||
                        !nf_fingerprint_parse (print->valuestring, &slice->fingerprint, error)))
    return FALSE;
  return tie == NULL || read_tie (reader, tie, slice, error);
}

void
nf_schema_write_tie (const NfSchemaWriter *writer, const NfSliceEntry *slice, cJSON *object)
{
  const NfTie *tie = slice->tie;
  g_autofree char *print =
    nf_slice_entry_has_fingerprint (slice) ? nf_fingerprint_print (&slice->fingerprint) : NULL;
  cJSON *item;

  if (print != NULL)
    cJSON_AddStringToObject (object, "fingerprint", print);
  if (tie == NULL)
    return;
  item = cJSON_AddObjectToObject (object, "tied_to");
  cJSON_AddStringToObject (item, "file", nf_schema_spell (writer, tie->origin->path));
  cJSON_AddStringToObject (item, "name", tie->name);
  if (*tie->was != '\0')
    cJSON_AddStringToObject (item, "was", tie->was);
  if (tie->exports > 0)
    cJSON_AddNumberToObject (item, "exports", tie->exports);
}
