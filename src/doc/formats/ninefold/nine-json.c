/* Ninefold's own JSON: the document, and the export that writes every key in full for game code. */

#include <glib/gi18n.h>

#include "doc/base/path.h"
#include "doc/formats/interface/format.h"
#include "doc/formats/ninefold/schema.h"
#include "doc/model/properties.h"

static gboolean
is_document (const NfInput *input)
{
  return nf_path_has_suffix (input->path, NF_DOCUMENT_SUFFIX);
}

static gboolean
recognize (const NfInput *input)
{
  return is_document (input) || nf_json_get (input->json, "ninefold") != NULL;
}

static gboolean
read_json (NfImport *import, GError **error)
{
  if (is_document (import->input))
    {
      import->project->path = g_strdup (import->input->path);
      import->project->contents = g_bytes_ref (import->input->bytes);
    }
  import->project->is_native = TRUE;
  return nf_schema_read (import, error);
}

static cJSON *
new_uv (NfRect rect, const NfImage *image)
{
  cJSON *uv = cJSON_CreateObject ();

  cJSON_AddNumberToObject (uv, "u0", (double) rect.x / image->width);
  cJSON_AddNumberToObject (uv, "v0", (double) rect.y / image->height);
  cJSON_AddNumberToObject (uv, "u1", (double) (rect.x + rect.w) / image->width);
  cJSON_AddNumberToObject (uv, "v1", (double) (rect.y + rect.h) / image->height);
  return uv;
}

static cJSON *
new_pieces (const NfSlice *settings)
{
  cJSON *pieces = cJSON_CreateObject ();

  for (NfPiece piece = 0; piece < NF_PIECE_COUNT; piece++)
    cJSON_AddItemToObjectCS (pieces, nf_piece_keywords[piece],
                             nf_json_new_rect (nf_piece_rect (settings, piece)));
  return pieces;
}

static cJSON *
new_slice (const NfExportSlice *slice, const NfExportImage *image)
{
  const NfSize min = nf_min_size (&slice->settings, 1);
  cJSON *object = cJSON_CreateObject ();

  cJSON_AddStringToObject (object, "name", slice->name);
  cJSON_AddStringToObject (object, "image", image->file);
  cJSON_AddNumberToObject (object, "frame", 0);
  nf_schema_write_settings (object, &slice->settings, NF_FORM_LONG);
  cJSON_AddBoolToObject (object, "plain", slice->plain);
  cJSON_AddItemToObjectCS (object, "image_size",
                           nf_json_new_size (image->image->width, image->image->height));
  cJSON_AddItemToObjectCS (object, "min_size", nf_json_new_size (min.w, min.h));
  cJSON_AddItemToObjectCS (object, "uv", new_uv (slice->settings.rect, image->image));
  cJSON_AddItemToObjectCS (object, "pieces", new_pieces (&slice->settings));
  return object;
}

/* A part that draws nothing is null. */
static cJSON *
new_widget (const NfExportWidget *widget)
{
  const NfWidgetEntry *entry = widget->art->entry;
  cJSON *object = cJSON_CreateObject ();
  cJSON *text, *parts;

  cJSON_AddStringToObject (object, "name", entry->name);
  cJSON_AddStringToObject (object, "kind", nf_widget_kind_keywords[entry->kind]);
  cJSON_AddBoolToObject (object, "vertical", entry->vertical);
  text = cJSON_AddObjectToObject (object, "text");
  parts = cJSON_AddObjectToObject (object, "parts");
  NF_FOR_PARTS (part, nf_widget_parts (entry->kind))
    {
      const NfWidgetPart shown = nf_widget_shown_part (&widget->widget, part);

      cJSON_AddStringToObject (text, nf_widget_part_keywords[part],
                               nf_spell_color (widget->widget.text[part]).text);
      cJSON_AddItemToObjectCS (parts, nf_widget_part_keywords[part],
                               shown != NF_PART_COUNT
                                 ? cJSON_CreateString (widget->art->slices[shown]->name)
                                 : cJSON_CreateNull ());
    }
  return object;
}

static gboolean
write_json (NfExport *export, GError **error)
{
  cJSON *slices;
  cJSON *root = nf_schema_new_document (&slices);
  cJSON *widgets = export->widgets->len > 0 ? cJSON_AddArrayToObject (root, "widgets") : NULL;

  for (guint i = 0; i < export->widgets->len; i++)
    cJSON_AddItemToArray (widgets, new_widget (nf_export_widget (export, i)));
  if (export->font.file != NULL)
    nf_schema_write_font (root, export->font.file, export->font.size);
  for (guint i = 0; i < export->slices->len; i++)
    cJSON_AddItemToArray (slices,
                          new_slice (nf_export_slice (export, i), nf_export_image_of (export, i)));
  nf_export_add_text (export, export->stem, ".json", nf_schema_print (root));
  nf_export_add_images (export);
  nf_export_add_font (export);
  return TRUE;
}

const NfFormat nf_format_json = {
  .id = "json",
  .suffixes = { NF_DOCUMENT_SUFFIX, ".json" },
  .syntax = NF_SYNTAX_JSON,
  .recognize = recognize,
  .read = read_json,
  .is_no_origin = TRUE,
  .write = write_json,
  .abilities = NF_ALL_ABILITIES (NF_ALL_PROPERTIES),
  .widgets = &(const NfWidgetAbilities){ .lacks_font = FALSE },
  .title = N_ ("JSON"),
};
