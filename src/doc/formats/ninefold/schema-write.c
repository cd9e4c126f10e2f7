#include "doc/base/path.h"
#include "doc/formats/ninefold/schema.h"
#include "doc/model/properties.h"

#define OPEN_DEPTH 3

cJSON *
nf_schema_new_slice (
  const char *name, const char *image, int frame, const NfSlice *settings, NfForm form)
{
  const NfPropertySet written =
    form == NF_FORM_LONG ? NF_ALL_PROPERTIES : nf_slice_compare (settings, &(NfSlice){ 0 });
  NfSlice normal = nf_slice_normalize (settings);
  cJSON *object = cJSON_CreateObject ();

  if (form == NF_FORM_LONG)
    normal.fill = (NfFills){ normal.fill.x,
                             normal.fill.y,
                             nf_fill_x (settings, NF_TOP),
                             nf_fill_x (settings, NF_BOTTOM),
                             nf_fill_y (settings, NF_LEFT),
                             nf_fill_y (settings, NF_RIGHT) };
  cJSON_AddStringToObject (object, "name", name);
  cJSON_AddStringToObject (object, "image", image);
  if (frame > 0 || form == NF_FORM_LONG)
    cJSON_AddNumberToObject (object, "frame", frame);
  for (NfPropertyId id = 0; id < NF_PROPERTY_COUNT; id++)
    if (written & 1U << id)
      nf_field_write (&nf_properties[id].field, object, &normal, form == NF_FORM_SHORT);
  return object;
}

static cJSON *
write_slice (const NfSliceEntry *slice, const char *image)
{
  const int frame = slice->source->frame;
  cJSON *object = nf_schema_new_slice (slice->name, image, frame, &slice->settings, NF_FORM_SHORT);
  g_autoptr (cJSON) unknown = slice->unknown ? nf_json_parse (slice->unknown, NULL) : NULL;
  const NfSlice normal = nf_slice_normalize (&slice->settings);

  if (slice->guessed)
    cJSON_AddTrueToObject (object, "guessed");

  /* What was inside a rectangle or a padding goes when the artist removes that. */
  if (nf_slice_entry_is_whole (slice))
    cJSON_DeleteItemFromObject (unknown, "rect");
  if (!slice->settings.has_padding)
    cJSON_DeleteItemFromObject (unknown, "padding");
  nf_fields_restore (nf_slice_fields (), object, &normal, unknown);
  return object;
}

static void
write_slices (cJSON *list, const GPtrArray *slices, const char *folder)
{
  g_autoptr (GHashTable) spellings = nf_image_source_table_new (g_free);

  for (guint i = 0; i < slices->len; i++)
    {
      const NfSliceEntry *slice = slices->pdata[i];

      if (!g_hash_table_contains (spellings, slice->source))
        g_hash_table_insert (spellings, nf_image_source_ref (slice->source),
                             nf_path_relative (folder, slice->source->path));
      cJSON_AddItemToArray (list,
                            write_slice (slice, g_hash_table_lookup (spellings, slice->source)));
    }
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
  cJSON *slices;
  cJSON *root = nf_schema_new_document (&slices);
  cJSON *presets =
    project->state->exports->len > 0 ? cJSON_AddArrayToObject (root, "exports") : NULL;

  write_slices (slices, project->state->slices, folder);
  for (guint i = 0; i < project->state->exports->len; i++)
    cJSON_AddItemToArray (presets, write_preset (project->state->exports->pdata[i], folder));
  nf_fields_write (nf_document_fields, root, project->state, &(NfState){ 0 });
  nf_fields_restore (nf_document_fields, root, project->state, unknown);
  return nf_schema_print (root);
}
