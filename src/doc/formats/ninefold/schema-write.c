#include "doc/base/path.h"
#include "doc/formats/ninefold/schema-parts.h"
#include "doc/model/properties.h"

#define OPEN_DEPTH 3

void
nf_schema_write_settings (cJSON *object, const NfSlice *settings, NfForm form)
{
  const NfPropertySet written =
    form == NF_FORM_LONG ? NF_ALL_PROPERTIES : nf_slice_compare (settings, &(NfSlice){ 0 });
  NfSlice normal = nf_slice_normalize (settings);

  if (form == NF_FORM_LONG)
    normal.fill = (NfFills){ normal.fill.x,
                             normal.fill.y,
                             nf_fill_x (settings, NF_TOP),
                             nf_fill_x (settings, NF_BOTTOM),
                             nf_fill_y (settings, NF_LEFT),
                             nf_fill_y (settings, NF_RIGHT) };
  for (NfPropertyId id = 0; id < NF_PROPERTY_COUNT; id++)
    if (written & 1U << id)
      nf_field_write (&nf_properties[id].field, object, &normal, form == NF_FORM_SHORT);
}

const char *
nf_schema_spell (const NfSchemaWriter *writer, const char *path)
{
  if (!g_hash_table_contains (writer->spellings, path))
    g_hash_table_insert (writer->spellings, g_strdup (path),
                         nf_path_relative (writer->folder, path));
  return g_hash_table_lookup (writer->spellings, path);
}

static cJSON *
write_slice (const NfSchemaWriter *writer, const NfSliceEntry *slice)
{
  static const char *const removable[] = { "rect", "padding", "packed", "tied_to" };
  cJSON *object = cJSON_CreateObject ();
  g_autoptr (cJSON) unknown = slice->unknown ? nf_json_parse (slice->unknown, NULL) : NULL;
  const NfSlice normal = nf_slice_normalize (&slice->settings);

  cJSON_AddStringToObject (object, "name", slice->name);
  nf_schema_write_source (writer, slice->source, object, unknown);
  nf_schema_write_settings (object, &slice->settings, NF_FORM_SHORT);
  if (slice->plain)
    cJSON_AddTrueToObject (object, "plain");
  if (slice->guessed)
    cJSON_AddTrueToObject (object, "guessed");
  nf_fields_write (nf_inferred_fields, object, slice, &(NfSliceEntry){ 0 });
  nf_schema_write_tie (writer, slice, object);

  /* What was inside one of these goes when the artist removes that. */
  for (gsize i = 0; unknown != NULL && i < G_N_ELEMENTS (removable); i++)
    if (!cJSON_HasObjectItem (object, removable[i]))
      cJSON_DeleteItemFromObject (unknown, removable[i]);
  nf_fields_restore (nf_slice_fields (), object, &normal, unknown);
  return object;
}

static cJSON *
write_preset (const NfExportPreset *preset, const char *folder)
{
  g_autofree char *path = nf_path_relative (folder, preset->folder);
  g_autoptr (cJSON) unknown = preset->unknown ? nf_json_parse (preset->unknown, NULL) : NULL;
  cJSON *object = cJSON_CreateObject ();

  cJSON_AddStringToObject (object, "target", preset->target);
  cJSON_AddStringToObject (object, "path", path);
  nf_fields_write (nf_preset_fields, object, preset, &(NfExportPreset){ 0 });
  if (preset->pack)
    nf_fields_write (nf_pack_fields, cJSON_AddObjectToObject (object, "pack"), &preset->packing,
                     &NF_PACK_DEFAULTS);
  else
    cJSON_DeleteItemFromObject (unknown, "pack");
  nf_fields_restore (nf_preset_fields, object, preset, unknown);
  return object;
}

cJSON *
nf_schema_new_document (cJSON **slices)
{
  cJSON *root = cJSON_CreateObject ();

  cJSON_AddNumberToObject (root, "ninefold", NF_DOCUMENT_VERSION);
  *slices = cJSON_AddArrayToObject (root, "slices");
  return root;
}

GString *
nf_schema_print (cJSON *document)
{
  GString *text = nf_json_print (document, OPEN_DEPTH);

  cJSON_Delete (document);
  return text;
}

GString *
nf_schema_write (const NfProject *project, const char *folder)
{
  g_autoptr (cJSON) unknown =
    project->state->unknown ? nf_json_parse (project->state->unknown, NULL) : NULL;
  g_autoptr (GHashTable) spellings =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  const NfSchemaWriter writer = { folder, spellings };
  cJSON *slices;
  cJSON *root = nf_schema_new_document (&slices);
  cJSON *presets;

  for (guint i = 0; i < project->state->slices->len; i++)
    cJSON_AddItemToArray (slices, write_slice (&writer, project->state->slices->pdata[i]));
  nf_schema_write_skin (&writer, project->state, root);
  if (project->state->font.path == NULL)
    cJSON_DeleteItemFromObject (unknown, "font");
  presets = project->state->exports->len > 0 ? cJSON_AddArrayToObject (root, "exports") : NULL;
  for (guint i = 0; i < project->state->exports->len; i++)
    cJSON_AddItemToArray (presets, write_preset (project->state->exports->pdata[i], folder));
  nf_fields_write (nf_document_fields, root, project->state, &(NfState){ 0 });
  nf_schema_write_origins (&writer, project->state->slices, root);
  nf_fields_restore (nf_document_fields, root, project->state, unknown);
  return nf_schema_print (root);
}
