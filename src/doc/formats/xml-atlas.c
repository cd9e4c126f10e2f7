/* The TextureAtlas XML of Starling and Sparrow, in which Kenney's packs come. */

#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/base/text.h"
#include "doc/formats/common/atlas.h"
#include "doc/formats/interface/format.h"

#define MAX_DEPTH 64

typedef struct
{
  NfImport *import;
  NfImageSource *sheet;
} Reader;

typedef struct
{
  const char **names, **values;
} Attributes;

static gboolean
recognize (const NfInput *input)
{
  g_autofree char *lower = g_ascii_strdown (input->text, -1);

  return strstr (lower, "textureatlas") != NULL;
}

static const char *
get_attribute (const Attributes *attributes, const char *name)
{
  for (int i = 0; attributes->names[i] != NULL; i++)
    if (g_ascii_strcasecmp (attributes->names[i], name) == 0)
      return attributes->values[i];
  return NULL;
}

static gboolean
read_rect (NfImport *import,
           const char *name,
           const Attributes *attributes,
           const char *const keys[4],
           NfRect *rect,
           GError **error)
{
  int values[4];

  for (int i = 0; i < 4; i++)
    {
      const char *text = get_attribute (attributes, keys[i]);
      double value = 0;

      if (!nf_span_to_number (nf_span_trim (nf_span_of (text != NULL ? text : "")), &value, error))
        return nf_fail_in_key (error, keys[i]);
      values[i] = nf_import_round (import, name, value);
    }
  *rect = (NfRect){ values[0], values[1], values[2], values[3] };
  return TRUE;
}

static gboolean
read_frame (
  NfImport *import, const char *name, const Attributes *attributes, NfFrame *frame, GError **error)
{
  static const char *const rect_keys[] = { "x", "y", "width", "height" };
  static const char *const trim_keys[] = { "frameX", "frameY", "frameWidth", "frameHeight" };
  const char *rotated = get_attribute (attributes, "rotated");
  const gboolean is_turned = rotated != NULL && g_ascii_strcasecmp (rotated, "true") == 0;
  NfRect stored = { 0 };
  NfRect whole = { 0 };

  if (!read_rect (import, name, attributes, rect_keys, &stored, error) ||
      (get_attribute (attributes, "frameWidth") != NULL &&
       !read_rect (import, name, attributes, trim_keys, &whole, error)))
    return FALSE;
  *frame = nf_frame_plain (is_turned ? (NfRect){ stored.x, stored.y, stored.h, stored.w } : stored);
  frame->turns = is_turned;
  if (whole.w > 0 && whole.h > 0)
    frame->trim = (NfRect){ -whole.x, -whole.y, whole.w, whole.h };
  return TRUE;
}

static gboolean
add_sprite (const Reader *reader, const Attributes *attributes, GError **error)
{
  const char *written = get_attribute (attributes, "name");
  g_autofree char *name = nf_atlas_name (written != NULL ? written : "");
  NfFrame frame;

  if (!read_frame (reader->import, name, attributes, &frame, error))
    return nf_fail_in_slice (error, name);
  if (get_attribute (attributes, "pivotX") != NULL || get_attribute (attributes, "pivotY") != NULL)
    nf_import_lose (reader->import, name, _ ("pivots were left out"));
  return nf_atlas_add (reader->import, name, reader->sheet, &frame, &(NfSlice){ 0 },
                       NF_BORDERS_UNKNOWN, error);
}

static void
start_element (GMarkupParseContext *context,
               const char *element,
               const char **names,
               const char **values,
               gpointer data,
               GError **error)
{
  const Attributes attributes = { names, values };
  Reader *reader = data;

  if (g_slist_nth ((GSList *) g_markup_parse_context_get_element_stack (context), MAX_DEPTH))
    nf_fail (error, NF_ERROR_LIMIT, _ ("the nesting is too deep"));
  else if (g_ascii_strcasecmp (element, "TextureAtlas") == 0)
    {
      g_clear_pointer (&reader->sheet, nf_image_source_unref);
      reader->sheet =
        nf_atlas_find_sheet (reader->import, get_attribute (&attributes, "imagePath"), TRUE);
    }
  else if (g_ascii_strcasecmp (element, "SubTexture") == 0 && reader->sheet != NULL)
    add_sprite (reader, &attributes, error);
}

static gboolean
read_xml (NfImport *import, GError **error)
{
  static const GMarkupParser parser = { start_element };
  Reader reader = { import };
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (
    &parser, G_MARKUP_PREFIX_ERROR_POSITION | G_MARKUP_IGNORE_QUALIFIED, &reader, NULL);
  g_autoptr (GError) failure = NULL;
  g_autofree char *message = NULL;

  if (g_markup_parse_context_parse (context, import->input->text, -1, &failure))
    g_markup_parse_context_end_parse (context, &failure);
  g_clear_pointer (&reader.sheet, nf_image_source_unref);
  if (failure == NULL)
    return TRUE;
  /* GMarkup may quote just the first byte of a character. */
  message = g_utf8_make_valid (failure->message, -1);
  return nf_fail (error, failure->domain == NF_ERROR ? failure->code : NF_ERROR_INVALID, "%s",
                  message);
}

const NfFormat nf_format_xml_atlas = {
  .id = "xml-atlas",
  .title = N_ ("TextureAtlas XML"),
  .suffixes = { ".xml" },
  .syntax = NF_SYNTAX_TEXT,
  .recognize = recognize,
  .read = read_xml,
};
