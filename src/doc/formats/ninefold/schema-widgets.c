/* The document's “widgets” and “font”. */

#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/base/text.h"
#include "doc/formats/ninefold/schema-parts.h"

/* The part that the key of `item` names. `seen` holds those of the earlier keys. */
static gboolean
read_part_key (const cJSON *item, NfWidgetKind kind, NfPartSet *seen, int *part, GError **error)
{
  const char *keywords[NF_PART_COUNT + 1] = { NULL };
  NfWidgetPart parts[NF_PART_COUNT];
  int count = 0;

  NF_FOR_PARTS (allowed, nf_widget_parts (kind))
    {
      keywords[count] = nf_widget_part_keywords[allowed];
      parts[count++] = allowed;
    }
  if (count == 0 || !nf_keyword_parse (keywords, item->string, part, error))
    return FALSE;
  *part = parts[*part];
  if (*seen & 1U << *part)
    return nf_fail (error, NF_ERROR_INVALID, _ ("“%s” is given twice"), item->string);
  *seen |= 1U << *part;
  return TRUE;
}

static gboolean
read_slice_name (const NfSchemaReader *reader, const cJSON *item, guint *id, GError **error)
{
  const char *name = nf_json_to_string (item, error);

  if (name == NULL)
    return FALSE;
  *id = GPOINTER_TO_UINT (g_hash_table_lookup (reader->names, name));
  return *id != 0 || nf_fail (error, NF_ERROR_INVALID, _ ("there is no slice called “%s”"), name);
}

static gboolean
read_parts (const NfSchemaReader *reader, const cJSON *parts, NfWidgetEntry *widget, GError **error)
{
  NfPartSet seen = 0;
  const cJSON *item;
  int part;

  if (parts == NULL || !nf_json_expect_object (parts, error))
    return FALSE;
  cJSON_ArrayForEach (item, parts)
    if (!read_part_key (item, widget->kind, &seen, &part, error) ||
        (!cJSON_IsNull (item) && !read_slice_name (reader, item, &widget->parts[part], error)))
      return nf_fail_in_key (error, parts->string);
  return TRUE;
}

static gboolean
read_color (const cJSON *item, NfPartSet parts, NfWidgetEntry *widget, GError **error)
{
  g_autofree char *text = g_strdup (cJSON_IsString (item) ? item->valuestring : "");

  NF_FOR_PARTS (part, parts)
    if (!nf_color_parse (g_strstrip (text), &widget->text[part]))
      {
        nf_fail (error, NF_ERROR_INVALID, _ ("a colour is text such as \"fff1e8\""));
        return nf_fail_in_key (error, item->string);
      }
  widget->has_text |= parts;
  return TRUE;
}

/* The other parts take their colour from the base part. */
static gboolean
read_text (const cJSON *text, NfWidgetEntry *widget, GError **error)
{
  NfPartSet seen = 0;
  const cJSON *item;
  int part;

  if (!cJSON_IsObject (text))
    return text == NULL ||
           read_color (text, 1U << nf_widget_kind_get_base (widget->kind), widget, error);
  cJSON_ArrayForEach (item, text)
    if (!read_part_key (item, widget->kind, &seen, &part, error) ||
        (!cJSON_IsNull (item) && !read_color (item, 1U << part, widget, error)))
      return nf_fail_in_key (error, text->string);
  return TRUE;
}

static gboolean
read_keys (const NfSchemaReader *reader, const cJSON *object, NfWidgetEntry *widget, GError **error)
{
  const char *keyword = nf_json_require_string (object, "kind", error);
  int kind;

  if (keyword == NULL)
    return FALSE;
  if (!nf_keyword_parse (nf_widget_kind_keywords, keyword, &kind, error))
    return nf_fail_in_key (error, "kind");
  widget->kind = kind;
  if (!g_hash_table_add (reader->widget_names, widget->name))
    return nf_fail (error, NF_ERROR_INVALID, _ ("an earlier widget has the same “name”"));
  return nf_fields_read (nf_widget_fields, object, widget, error) &&
         read_parts (reader, nf_json_require (object, "parts", error), widget, error) &&
         read_text (nf_json_get (object, "text"), widget, error) &&
         nf_schema_keep_unknown (reader, nf_widget_fields, object, NULL, &widget->unknown, error);
}

gboolean
nf_schema_read_widget (const NfSchemaReader *reader, const cJSON *object, GError **error)
{
  GPtrArray *widgets = reader->import->project->state->widgets;
  const char *name = nf_json_require_string (object, "name", error);

  if (name == NULL)
    {
      /* Translators: this comes before the cause of an error. */
      g_prefix_error (error, _ ("widget number %u: "), widgets->len + 1);
      return FALSE;
    }
  if (widgets->len == NF_MAX_SLICES)
    return nf_fail (error, NF_ERROR_LIMIT, _ ("there are more widgets than the limit of %d"),
                    NF_MAX_SLICES);
  g_ptr_array_add (widgets, nf_widget_entry_new (name, NF_WIDGET_PANEL));
  return read_keys (reader, object, widgets->pdata[widgets->len - 1], error) ||
         nf_fail_in_widget (error, name);
}

gboolean
nf_schema_read_font (const NfSchemaReader *reader, const cJSON *font, GError **error)
{
  const char *file = font != NULL ? nf_json_require_string (font, "file", error) : NULL;
  const cJSON *size = file != NULL ? nf_json_require (font, "size", error) : NULL;
  NfFont *result = &reader->import->project->state->font;
  g_autofree char *path = NULL;

  if (font == NULL)
    return TRUE;
  if (size == NULL || !nf_json_to_int (size, 1, NF_MAX_FONT_SIZE, &result->size, error))
    return nf_fail_in_key (error, font->string);
  path = nf_schema_resolve (reader, file);
  result->path = g_ref_string_new (path);
  return TRUE;
}

static void
write_text (const NfWidgetEntry *widget, cJSON *object)
{
  const NfWidgetPart base = nf_widget_kind_get_base (widget->kind);
  cJSON *colors =
    widget->has_text & ~(1U << base) ? cJSON_AddObjectToObject (object, "text") : NULL;

  NF_FOR_PARTS (part, widget->has_text)
    cJSON_AddStringToObject (colors != NULL ? colors : object,
                             colors != NULL ? nf_widget_part_keywords[part] : "text",
                             nf_spell_color (widget->text[part]).text);
}

static cJSON *
write_widget (const NfWidgetEntry *widget, const GPtrArray *slices, GHashTable *indices)
{
  g_autoptr (cJSON) unknown = widget->unknown ? nf_json_parse (widget->unknown, NULL) : NULL;
  cJSON *object = cJSON_CreateObject ();
  cJSON *parts;

  cJSON_AddStringToObject (object, "name", widget->name);
  cJSON_AddStringToObject (object, "kind", nf_widget_kind_keywords[widget->kind]);
  nf_fields_write (nf_widget_fields, object, widget, &(NfWidgetEntry){ 0 });
  write_text (widget, object);
  parts = cJSON_AddObjectToObject (object, "parts");
  NF_FOR_PARTS (part, nf_widget_entry_get_parts (widget))
    {
      const int index = nf_slices_look_up (indices, widget->parts[part]);

      if (index >= 0)
        cJSON_AddStringToObject (parts, nf_widget_part_keywords[part],
                                 nf_slices_at (slices, index)->name);
    }
  nf_fields_restore (nf_widget_fields, object, widget, unknown);
  return object;
}

void
nf_schema_write_font (cJSON *root, const char *file, int size)
{
  cJSON *font = cJSON_AddObjectToObject (root, "font");

  cJSON_AddStringToObject (font, "file", file);
  cJSON_AddNumberToObject (font, "size", size);
}

void
nf_schema_write_skin (const NfSchemaWriter *writer, const NfState *state, cJSON *root)
{
  cJSON *widgets = state->widgets->len > 0 ? cJSON_AddArrayToObject (root, "widgets") : NULL;
  g_autoptr (GHashTable) indices = widgets != NULL ? nf_slices_index (state->slices) : NULL;

  for (guint i = 0; i < state->widgets->len; i++)
    cJSON_AddItemToArray (widgets, write_widget (state->widgets->pdata[i], state->slices, indices));
  if (state->font.path != NULL)
    nf_schema_write_font (root, nf_schema_spell (writer, state->font.path), state->font.size);
}
