#include "doc/base/path.h"
#include "doc/formats/ninefold/schema-keys.h"
#include "doc/formats/ninefold/schema.h"
#include "doc/model/keywords.h"
#include "doc/model/slice-ops.h"

#define OPEN_DEPTH 3

static NfRecord
make_record (int frame, const NfSlice *settings, NfForm form)
{
  NfRecord record = { frame, *settings };
  NfFills *fill = &record.settings.fill;

  record.settings.scale = MAX (settings->scale, 1);
  record.settings.padding = settings->has_padding || form == NF_FORM_LONG
                              ? nf_slice_padding (settings)
                              : nf_default_record.settings.padding;
  fill->x = nf_fill_x (settings, NF_MIDDLE);
  fill->y = nf_fill_y (settings, NF_MIDDLE);
  if (form == NF_FORM_LONG)
    *fill = (NfFills){ fill->x,
                       fill->y,
                       nf_fill_x (settings, NF_TOP),
                       nf_fill_x (settings, NF_BOTTOM),
                       nf_fill_y (settings, NF_LEFT),
                       nf_fill_y (settings, NF_RIGHT) };
  return record;
}

static void
write_hide (cJSON *object, unsigned hide)
{
  cJSON *list = cJSON_AddArrayToObject (object, "hide");

  for (NfPiece piece = 0; piece < NF_PIECE_COUNT; piece++)
    if (hide & NF_HIDE (piece))
      cJSON_AddItemToArray (list, cJSON_CreateStringReference (nf_piece_keywords[piece]));
}

static void
write_pins (cJSON *object, const NfPins *pins, NfForm form)
{
  const NfBands *const axes[] = { &pins->x, &pins->y };
  cJSON *both = cJSON_AddObjectToObject (object, "pins");

  for (int axis = 0; axis < 2; axis++)
    if (axes[axis]->count > 0 || form == NF_FORM_LONG)
      {
        cJSON *list = cJSON_AddArrayToObject (both, nf_axis_keys[axis]);

        for (int i = 0; i < axes[axis]->count; i++)
          cJSON_AddItemToArray (list,
                                cJSON_CreateIntArray ((const int *) &axes[axis]->bands[i], 2));
      }
}

cJSON *
nf_schema_new_slice (
  const char *name, const char *image, int frame, const NfSlice *settings, NfForm form)
{
  const NfRecord record = make_record (frame, settings, form);
  cJSON *object = cJSON_CreateObject ();

  cJSON_AddStringToObject (object, "name", name);
  cJSON_AddStringToObject (object, "image", image);
  nf_fields_write (nf_slice_fields, object, &record,
                   form == NF_FORM_SHORT ? &nf_default_record : NULL);
  if (settings->hide != 0 || form == NF_FORM_LONG)
    write_hide (object, settings->hide);
  if (settings->pins.x.count + settings->pins.y.count > 0 || form == NF_FORM_LONG)
    write_pins (object, &settings->pins, form);
  return object;
}

static cJSON *
write_slice (const NfSliceEntry *slice, const char *image)
{
  const int frame = slice->source->frame;
  cJSON *object = nf_schema_new_slice (slice->name, image, frame, &slice->settings, NF_FORM_SHORT);
  g_autoptr (cJSON) unknown = slice->unknown ? nf_json_parse (slice->unknown, NULL) : NULL;
  const NfRecord record = make_record (frame, &slice->settings, NF_FORM_SHORT);

  if (slice->guessed)
    cJSON_AddTrueToObject (object, "guessed");

  /* What was inside a rectangle or a padding goes when the artist removes that. */
  if (nf_slice_entry_is_whole (slice))
    cJSON_DeleteItemFromObject (unknown, "rect");
  if (!slice->settings.has_padding)
    cJSON_DeleteItemFromObject (unknown, "padding");
  nf_fields_restore (nf_slice_fields, object, &record, unknown);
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
  g_autoptr (cJSON) unknown = project->unknown ? nf_json_parse (project->unknown, NULL) : NULL;
  cJSON *slices;
  cJSON *root = nf_schema_new_document (&slices);
  cJSON *presets = project->exports->len > 0 ? cJSON_AddArrayToObject (root, "exports") : NULL;

  write_slices (slices, project->slices, folder);
  for (guint i = 0; i < project->exports->len; i++)
    cJSON_AddItemToArray (presets, write_preset (project->exports->pdata[i], folder));
  nf_fields_write (nf_document_fields, root, project, &(NfProject){ 0 });
  nf_fields_restore (nf_document_fields, root, project, unknown);
  return nf_schema_print (root);
}
