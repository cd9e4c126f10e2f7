/* A C header of const tables, with ninefold.h beside it. */

#include "doc/formats/c-header.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/formats/common/quoting.h"
#include "doc/formats/common/template.h"
#include "doc/formats/interface/format.h"
#include "doc/model/slice-ops.h"
#include "doc/resources.h"

/* Compilers need gigabytes for an array much larger than this. */
#define MAX_EMBEDDED_MEGAPIXELS 16
#define PIXELS_PER_LINE 5

static const NfNameStyle constant_names = { nf_sanitize_upper, '_',
                                            (const char *const[]){ "COUNT", NULL } };

static char *
to_camel_case (const char *word)
{
  GString *camel = g_string_new (NULL);

  for (const char *p = word; *p != '\0'; p++)
    if (*p != '_')
      g_string_append_c (camel, p == word || p[-1] == '_' ? g_ascii_toupper (*p) : *p);
  return g_string_free (camel, FALSE);
}

void
nf_c_header_put (const NfCHeader *self, const char *code)
{
  nf_template_append (self->out, code, NULL, "p", self->lower, "P", self->upper, "T", self->camel,
                      NULL);
}

void
nf_c_header_put_string (const NfCHeader *self, const char *text)
{
  g_autofree char *literal = nf_quote (text, NF_QUOTE_C);

  g_string_append (self->out, literal);
}

/* C has no empty initializer, so a list with no pins gets one of zeros. */
static void
put_bands (GString *out, const NfBands *pins)
{
  g_string_append_printf (out, "{ %d, { ", pins->count);
  for (int i = 0; i < MAX (pins->count, 1); i++)
    g_string_append_printf (out, "%s{ %d, %d }", i > 0 ? ", " : "",
                            pins->count > 0 ? pins->bands[i].from : 0,
                            pins->count > 0 ? pins->bands[i].to : 0);
  g_string_append (out, " } }");
}

static void
put_keyword (GString *out, const NfProperty *property, int value)
{
  const char *keyword = property->field.keywords[value];
  g_autofree char *upper = g_strdelimit (g_ascii_strup (keyword, -1), "-", '_');

  if (g_strcmp0 (keyword, property->c_exception[0]) == 0)
    g_string_append (out, property->c_exception[1]);
  else
    g_string_append_printf (out, "NF_%s", upper);
}

static void
put_value (GString *out, const NfProperty *property, const NfSlice *slice, int index)
{
  const int *values = G_STRUCT_MEMBER_P (slice, property->field.offset);
  const NfFieldType type = property->field.type;

  if (type == NF_FIELD_BANDS)
    put_bands (out, (const NfBands *) values + index);
  else if (type == NF_FIELD_KEYWORD)
    put_keyword (out, property, values[index]);
  else if (type == NF_FIELD_FRACTION)
    nf_template_append (out, nf_scale_is_whole (slice->scale) ? "${scale}" : "${scale}f", slice,
                        NULL);
  else if (type != NF_FIELD_FLAGS || *values == 0)
    g_string_append_printf (out, "%d", values[index]);
  for (int bit = 0; type == NF_FIELD_FLAGS && *values >> bit != 0; bit++)
    if (*values & 1 << bit)
      {
        put_keyword (g_string_append (out, "NF_HIDE ("), property, bit);
        g_string_append (out, *values >> (bit + 1) ? ") | " : ")");
      }
}

static void
put_property (GString *out, const NfProperty *property, const NfSlice *slice)
{
  const NfField *field = &property->field;

  if (field->offset > 0)
    g_string_append (out, property->shares_c_line ? ", " : ",\n");
  if (!property->shares_c_line)
    g_string_append_printf (out, "    /* %-7s */ ", field->key);
  for (int i = 0; i < nf_field_count_values (field); i++)
    {
      g_string_append (out, i > 0 ? ", " : field->members != NULL ? "{ " : "");
      put_value (out, property, slice, i);
    }
  g_string_append (out, field->members != NULL ? " }" : "");
  if (property->presence != 0)
    g_string_append (out, G_STRUCT_MEMBER (bool, slice, property->presence) ? ", true" : ", false");
}

/* C++ before C++20 has no designated initializers, so every field is given, in order. */
static void
put_settings (GString *out, const NfSlice *slice)
{
  const NfSlice normal = nf_slice_normalize (slice);

  for (gsize offset = 0; offset < sizeof normal; offset += sizeof (int))
    for (const NfProperty *row = nf_properties; row < nf_properties + NF_PROPERTY_COUNT; row++)
      if (row->field.offset == offset)
        put_property (out, row, &normal);
  g_string_append_c (out, '\n');
}

static void
put_slices (const NfCHeader *header)
{
  const guint count = header->export->slices->len;

  nf_c_header_put (header, "typedef enum ${T}SliceId\n{\n");
  for (guint i = 0; i < count; i++)
    g_string_append_printf (header->out, "  %s_SLICE_%s,\n", header->upper,
                            (const char *) header->constants->pdata[i]);
  nf_c_header_put (header, "  ${P}_SLICE_COUNT\n} ${T}SliceId;\n\n"
                           "static const NfSlice ${p}_slices[${P}_SLICE_COUNT] = {\n");
  for (guint i = 0; i < count; i++)
    {
      g_string_append_printf (header->out, "  { /* %s_SLICE_%s */\n", header->upper,
                              (const char *) header->constants->pdata[i]);
      put_settings (header->out, &nf_export_slice (header->export, i)->settings);
      nf_c_header_put (header, "  },\n");
    }

  nf_c_header_put (header,
                   "};\n\n"
                   "/* Each slice's name, and the index of its image in ${p}_images. */\n"
                   "static const struct ${T}SliceInfo\n{\n  const char *name;\n  int image;\n"
                   "} ${p}_slice_info[${P}_SLICE_COUNT] = {\n");
  for (guint i = 0; i < count; i++)
    {
      nf_c_header_put (header, "  { ");
      nf_c_header_put_string (header, nf_export_slice (header->export, i)->name);
      g_string_append_printf (header->out, ", %u },\n", nf_export_slice (header->export, i)->image);
    }
  nf_c_header_put (header, "};\n\n");
}

/* printf would be slow for millions of these. */
static void
put_byte (GString *out, guint8 byte)
{
  if (byte >= 100)
    g_string_append_c (out, '0' + byte / 100);
  if (byte >= 10)
    g_string_append_c (out, '0' + byte / 10 % 10);
  g_string_append_c (out, '0' + byte % 10);
  g_string_append_c (out, ',');
}

static void
put_pixels (const NfCHeader *header, guint index)
{
  const NfImage *image = nf_export_image (header->export, index)->image;
  const guint8 *bytes = (const guint8 *) image->pixels;

  g_string_append_printf (header->out, "static const unsigned char %s_pixels_%u[%d * %d * 4] = {",
                          header->lower, index, image->width, image->height);
  for (int i = 0; i < image->width * image->height * 4; i++)
    {
      if (i % 4 == 0)
        g_string_append (header->out, i % (4 * PIXELS_PER_LINE) == 0 ? "\n  " : " ");
      put_byte (header->out, bytes[i]);
    }
  nf_c_header_put (header, "\n};\n\n");
}

static void
put_images (const NfCHeader *header)
{
  const NfExport *export = header->export;

  for (guint i = 0; export->preset->embed && i < export->images->len; i++)
    put_pixels (header, i);

  g_string_append_printf (header->out, "#define %s_IMAGE_COUNT %u\n\n", header->upper,
                          export->images->len);
  nf_c_header_put (
    header, "typedef struct ${T}ImageInfo\n{\n"
            "  const char *path; /* beside this header */\n"
            "  int width, height;\n"
            "  const unsigned char *pixels; /* straight RGBA, or NULL where not embedded */\n"
            "} ${T}ImageInfo;\n\n"
            "static const ${T}ImageInfo ${p}_images[${P}_IMAGE_COUNT] = {\n");
  for (guint i = 0; i < export->images->len; i++)
    {
      const NfExportImage *image = nf_export_image (export, i);

      nf_c_header_put (header, "  { ");
      nf_c_header_put_string (header, image->file);
      g_string_append_printf (header->out, ", %d, %d, ", image->image->width, image->image->height);
      if (export->preset->embed)
        g_string_append_printf (header->out, "%s_pixels_%u },\n", header->lower, i);
      else
        nf_c_header_put (header, "NULL },\n");
    }
  nf_c_header_put (header, "};\n\n");
}

static void
put_header (const NfCHeader *header)
{
  nf_c_header_put (
    header,
    "/* " NF_EXPORT_BANNER "\n"
    " *\n"
    " * Include it anywhere. In one source file, define NINEFOLD_IMPLEMENTATION first. */\n\n"
    "#ifndef ${P}_NINE_H\n#define ${P}_NINE_H\n\n#include \"ninefold.h\"\n\n");
  put_slices (header);
  put_images (header);
  nf_c_header_put (header, "static inline const NfSlice *\n${p}_slice (${T}SliceId id)\n{\n"
                           "  return &${p}_slices[id];\n}\n\n"
                           "static inline const ${T}ImageInfo *\n${p}_image (${T}SliceId id)\n{\n"
                           "  return &${p}_images[${p}_slice_info[id].image];\n}\n\n");
  if (header->export->preset->embed)
    nf_c_header_put (header,
                     "/* Draws a slice from the embedded pixels. `options` may be NULL. */\n"
                     "static inline NfStatus\n"
                     "${p}_draw (const NfBitmap *screen, NfRect target, ${T}SliceId id, "
                     "const NfDrawOptions *options)\n{\n"
                     "  const ${T}ImageInfo *image = ${p}_image (id);\n"
                     "  const NfBitmap sheet = { (void *) (uintptr_t) image->pixels, image->width, "
                     "image->height, 0 };\n\n"
                     "  return nf_draw (screen, target, &sheet, ${p}_slice (id), options);\n}\n\n");
  nf_c_header_put_widgets (header);
  nf_c_header_put (header, "#endif\n");
}

static gboolean
check_embeddable (const NfExport *export, GError **error)
{
  gint64 pixels = 0;

  for (guint i = 0; i < export->images->len; i++)
    pixels += (gint64) nf_export_image (export, i)->image->width *
              nf_export_image (export, i)->image->height;
  return pixels <= MAX_EMBEDDED_MEGAPIXELS << 20 ||
         nf_fail (error, NF_ERROR_LIMIT,
                  _ ("the images are past the limit of %d megapixels for embedding"),
                  MAX_EMBEDDED_MEGAPIXELS);
}

#define USAGE_INCLUDE "#define NINEFOLD_IMPLEMENTATION /* in one file only */\n#include \"%s.h\"\n"

static char *
describe_usage (const NfCHeader *header, const char *stem)
{
  const char *first = header->constants->pdata[0];

  if (header->widget_constants->len > 0)
    return g_strdup_printf (USAGE_INCLUDE
                            "%s_draw_widget (&screen, target, %s, %s_WIDGET_%s, state, NULL);",
                            stem, header->lower, header->export->preset->embed ? "NULL" : "sheets",
                            header->upper, (const char *) header->widget_constants->pdata[0]);
  if (header->export->preset->embed)
    return g_strdup_printf (USAGE_INCLUDE "%s_draw (&screen, target, %s_SLICE_%s, NULL);", stem,
                            header->lower, header->upper, first);
  return g_strdup_printf (USAGE_INCLUDE
                          "nf_draw (&screen, target, &sheet, &%s_slices[%s_SLICE_%s], NULL);",
                          stem, header->lower, header->upper, first);
}

static gboolean
write_header (NfExport *export, GError **error)
{
  /* The core lies beside the header, and needs that name. */
  const char *stem =
    g_ascii_strcasecmp (export->stem, "ninefold") == 0 ? "ninefold-slices" : export->stem;
  g_autofree char *lower = nf_sanitize_c_prefix (stem);
  g_autofree char *upper = g_ascii_strup (lower, -1);
  g_autofree char *camel = to_camel_case (lower);
  g_autoptr (GPtrArray) constants = nf_export_map_names (export, &constant_names);
  g_autoptr (GPtrArray) widget_constants = nf_export_map_widget_names (export, &constant_names);
  g_autoptr (GBytes) core =
    g_resource_lookup_data (nf_formats_get_resource (), "/ninefold/formats/ninefold.h", 0, NULL);
  g_autofree char *core_path = nf_export_path (export, "ninefold", ".h");
  NfCHeader header = { export, NULL, lower, upper, camel, constants, widget_constants };

  if (export->preset->embed && !check_embeddable (export, error))
    return FALSE;

  header.out = g_string_new (NULL);
  put_header (&header);
  nf_export_add_text (export, stem, ".h", header.out);
  nf_file_set_add_bytes (export->output, core_path, core)->source = g_strdup ("core");
  nf_export_add_images (export);
  nf_export_add_font (export);
  export->usage = describe_usage (&header, stem);
  return TRUE;
}

const NfFormat nf_format_c = {
  .id = "c",
  .write = write_header,
  .abilities = NF_ALL_ABILITIES (NF_ALL_PROPERTIES),
  .widgets = &(const NfWidgetAbilities){ .lacks_font = FALSE },
  .can_embed = TRUE,
  .title = N_ ("C header"),
};
