#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/base/path.h"
#include "doc/base/rect.h"
#include "doc/formats/ninefold/schema-parts.h"
#include "doc/model/properties.h"

gboolean
nf_schema_find_unknown (const NfSchemaReader *reader,
                        const NfField *fields,
                        const cJSON *object,
                        cJSON *unknown,
                        GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  if (!nf_fields_find_unknown (fields, object, unknown, names, error))
    return FALSE;
  for (guint i = 0; i < names->len; i++)
    if (g_hash_table_add (reader->reported, g_strdup (names->pdata[i])))
      nf_import_note (reader->import, _ ("the key “%s” is unknown; it has no effect, and is kept"),
                      (const char *) names->pdata[i]);
  return TRUE;
}

gboolean
nf_schema_keep_unknown (const NfSchemaReader *reader,
                        const NfField *fields,
                        const cJSON *object,
                        cJSON *found,
                        GRefString **kept,
                        GError **error)
{
  g_autoptr (cJSON) unknown = found != NULL ? found : cJSON_CreateObject ();

  if (!nf_schema_find_unknown (reader, fields, object, unknown, error))
    return FALSE;
  if (unknown->child != NULL)
    {
      g_autoptr (GString) text = nf_json_print (unknown, 0);

      *kept = g_ref_string_new (text->str);
    }
  return TRUE;
}

gboolean
nf_schema_check_rect (const cJSON *object, NfRect rect, GError **error)
{
  return nf_json_get (object, "rect") == NULL || nf_rect_area (rect) > 0 ||
         nf_fail (error, NF_ERROR_INVALID, _ ("“rect” is empty"));
}

static gboolean
read_settings (const cJSON *object, NfSlice *settings, GError **error)
{
  *settings = nf_slice_normalize (&(NfSlice){ 0 });
  for (const NfProperty *row = nf_properties; row < nf_properties + NF_PROPERTY_COUNT; row++)
    {
      const cJSON *item = nf_json_get (object, row->field.key);

      /* Members that are left out keep the value that was in force. */
      if (item != NULL && row->presence != 0)
        {
          *settings = nf_slice_normalize (settings);
          G_STRUCT_MEMBER (bool, settings, row->presence) = true;
        }
      if (item != NULL && !nf_field_read (&row->field, item, settings, error))
        return FALSE;
    }
  return nf_schema_check_rect (object, settings->rect, error);
}

/* JSON reads the lone backslash in "art\tile.png" as a tab. */
char *
nf_schema_resolve (const NfSchemaReader *reader, const char *written)
{
  char *path = nf_path_resolve (reader->folder, written);

  if (strpbrk (written, "\b\f\n\r\t") != NULL && !g_file_test (path, G_FILE_TEST_EXISTS))
    {
      g_autofree char *shown = g_strescape (written, NULL);

      nf_import_note (reader->import,
                      _ ("the path “%s” holds a control character; write “/” between folders"),
                      shown);
    }
  return path;
}

static gboolean
read_slice (const NfSchemaReader *reader, const cJSON *object, GError **error)
{
  GPtrArray *slices = reader->import->project->state->slices;
  const char *name = nf_json_require_string (object, "name", error);
  const cJSON *plain = nf_json_get (object, "plain");
  const cJSON *guessed = cJSON_GetObjectItem (object, "guessed");
  g_autoptr (cJSON) unknown = cJSON_CreateObject ();
  g_autoptr (NfImageSource) source =
    name != NULL ? nf_schema_read_source (reader, object, unknown, error) : NULL;
  NfSlice settings;
  NfSliceEntry *slice;

  if (name == NULL)
    {
      /* Translators: this comes before the cause of an error. */
      g_prefix_error (error, _ ("slice number %u: "), slices->len + 1);
      return FALSE;
    }
  if (source == NULL || !read_settings (object, &settings, error))
    return nf_fail_in_slice (error, name);
  if (g_hash_table_contains (reader->names, name))
    {
      nf_fail (error, NF_ERROR_INVALID, _ ("an earlier slice has the same “name”"));
      return nf_fail_in_slice (error, name);
    }

  slice = nf_slice_entry_new (name, source, &settings);
  g_ptr_array_add (slices, slice);
  g_hash_table_insert (reader->names, (gpointer) name, GUINT_TO_POINTER (slice->id));
  if ((guessed != NULL && !nf_json_to_boolean (guessed, &slice->guessed, error)) ||
      (plain != NULL && !nf_json_to_boolean (plain, &slice->plain, error)) ||
      !nf_fields_read (nf_inferred_fields, object, slice, error) ||
      !nf_schema_read_tie (reader, object, slice, error) ||
      !nf_schema_keep_unknown (reader, nf_slice_fields (), object, g_steal_pointer (&unknown),
                               &slice->unknown, error))
    return nf_fail_in_slice (error, name);
  slice->inferred &= NF_PROPERTY (PADDING) | NF_PROPERTY (OUTSET);
  return nf_slice_entry_validate (slice, NULL, error);
}

static gboolean
read_packing (const cJSON *item, NfExportPreset *preset, GError **error)
{
  if (!cJSON_IsObject (item))
    return item == NULL || nf_json_to_boolean (item, &preset->pack, error);
  preset->pack = TRUE;
  return nf_fields_read (nf_pack_fields, item, &preset->packing, error) ||
         nf_fail_in_key (error, item->string);
}

static gboolean
read_preset (const NfSchemaReader *reader, const cJSON *object, GError **error)
{
  GPtrArray *presets = reader->import->project->state->exports;
  const char *target = nf_json_require_string (object, "target", error);
  const char *path = target != NULL ? nf_json_require_string (object, "path", error) : NULL;
  g_autofree char *folder = path ? nf_schema_resolve (reader, path) : NULL;
  g_autoptr (NfExportPreset) preset = folder != NULL ? nf_export_preset_new (target, folder) : NULL;

  if (preset == NULL || !nf_fields_read (nf_preset_fields, object, preset, error) ||
      !read_packing (nf_json_get (object, "pack"), preset, error) ||
      !nf_schema_keep_unknown (reader, nf_preset_fields, object, NULL, &preset->unknown, error))
    {
      /* Translators: this comes before the cause of an error. */
      g_prefix_error (error, _ ("export number %u: "), presets->len + 1);
      return FALSE;
    }
  g_ptr_array_add (presets, g_steal_pointer (&preset));
  return TRUE;
}

static gboolean
read_each (const NfSchemaReader *reader,
           const cJSON *list,
           gboolean (*read_one) (const NfSchemaReader *, const cJSON *, GError **),
           GError **error)
{
  const cJSON *item;

  if (list != NULL && !nf_json_expect_array (list, error))
    return FALSE;
  cJSON_ArrayForEach (item, list)
    if (!read_one (reader, item, error))
      return FALSE;
  return TRUE;
}

static gboolean
check_version (const cJSON *root, GError **error)
{
  const cJSON *item = nf_json_require (root, "ninefold", error);
  int version;

  if (item == NULL || !nf_json_to_int (item, 1, G_MAXINT, &version, error))
    return FALSE;
  return version <= NF_DOCUMENT_VERSION ||
         nf_fail (
           error, NF_ERROR_UNSUPPORTED,
           _ ("the document has format %d, which needs a newer Ninefold; this one reads format %d"),
           version, NF_DOCUMENT_VERSION);
}

gboolean
nf_schema_read (NfImport *import, GError **error)
{
  const cJSON *root = import->input->json;
  const cJSON *slices =
    check_version (root, error) ? nf_json_require (root, "slices", error) : NULL;
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) widget_names = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) reported = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) sources =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) nf_image_source_unref);
  g_autoptr (GHashTable) origins =
    g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) nf_origin_unref);
  g_autofree char *real = nf_path_follow_link (import->input->path);
  g_autofree char *folder = g_path_get_dirname (real);
  const NfSchemaReader reader = { import, folder, names, widget_names, sources, origins, reported };

  /* It tells a text editor where the JSON Schema is, so it is kept without a word. */
  g_hash_table_add (reported, g_strdup ("$schema"));
  return slices != NULL && nf_check_slice_count (cJSON_GetArraySize (slices), error) &&
         nf_fields_read (nf_document_fields, root, import->project->state, error) &&
         nf_schema_keep_unknown (&reader, nf_document_fields, root, NULL,
                                 &import->project->state->unknown, error) &&
         nf_schema_read_origins (&reader, root, error) &&
         read_each (&reader, slices, read_slice, error) &&
         read_each (&reader, nf_json_get (root, "widgets"), nf_schema_read_widget, error) &&
         nf_schema_read_font (&reader, nf_json_get (root, "font"), error) &&
         read_each (&reader, nf_json_get (root, "exports"), read_preset, error);
}
