/* The widgets and the font of a C header. The functions that draw them are in c-widgets.h.in. */

#include <gio/gio.h>

#include "doc/formats/c-header.h"
#include "doc/resources.h"

static void
put_ids (const NfCHeader *header)
{
  const NfExport *export = header->export;

  nf_c_header_put (header, "typedef enum ${T}WidgetId\n{\n");
  for (guint i = 0; i < export->widgets->len; i++)
    g_string_append_printf (header->out, "  %s_WIDGET_%s,\n", header->upper,
                            (const char *) header->widget_constants->pdata[i]);
  nf_c_header_put (header, "  ${P}_WIDGET_COUNT\n} ${T}WidgetId;\n\n"
                           "static const char *const ${p}_widget_names[${P}_WIDGET_COUNT] = {\n");
  for (guint i = 0; i < export->widgets->len; i++)
    {
      g_string_append (header->out, "  ");
      nf_c_header_put_string (header, nf_export_widget (export, i)->art->entry->name);
      g_string_append (header->out, ",\n");
    }
  g_string_append (header->out, "};\n\n");
}

/* C++ has no designators for arrays, so the parts that a widget lacks are written too. */
static void
put_parts (const NfCHeader *header, const NfExportWidget *widget)
{
  g_string_append (header->out, "    {");
  for (NfWidgetPart part = 0; part < NF_PART_COUNT; part++)
    if (widget->slices[part] >= 0)
      g_string_append_printf (header->out, "\n      /* %-8s */ &%s_slices[%s_SLICE_%s],",
                              nf_widget_part_keywords[part], header->lower, header->upper,
                              (const char *) header->constants->pdata[widget->slices[part]]);
    else
      g_string_append (header->out, " NULL,");
  g_string_append (header->out, " },\n");
}

static void
put_text_colors (GString *out, const NfWidget *widget)
{
  g_string_append (out, "    {");
  for (NfWidgetPart part = 0; part < NF_PART_COUNT; part++)
    g_string_append_printf (out, "%s{ %d, %d, %d, %d },",
                            part > 0 && part % 4 == 0 ? "\n      " : " ", widget->text[part].r,
                            widget->text[part].g, widget->text[part].b, widget->text[part].a);
  g_string_append (out, " },\n");
}

static void
put_table (const NfCHeader *header)
{
  nf_c_header_put (header, "/* Each widget's slices and label colours, by NfWidgetPart. */\n"
                           "static const NfWidget ${p}_widgets[${P}_WIDGET_COUNT] = {\n");
  for (guint i = 0; i < header->export->widgets->len; i++)
    {
      const NfExportWidget *widget = nf_export_widget (header->export, i);
      g_autofree char *kind = g_ascii_strup (nf_widget_kind_keywords[widget->widget.kind], -1);

      g_string_append_printf (header->out, "  { /* %s_WIDGET_%s */\n    NF_WIDGET_%s, %s,\n",
                              header->upper, (const char *) header->widget_constants->pdata[i],
                              kind, widget->widget.vertical ? "true" : "false");
      put_parts (header, widget);
      put_text_colors (header->out, &widget->widget);
      g_string_append (header->out, "  },\n");
    }
  g_string_append (header->out, "};\n\n");
}

static void
put_font (const NfCHeader *header)
{
  const NfExportFont *font = &header->export->font;

  if (font->file == NULL)
    return;
  nf_c_header_put (
    header, "/* The font, beside this header, and its size in pixels at the art's own scale. */\n"
            "#define ${P}_FONT_PATH ");
  nf_c_header_put_string (header, font->file);
  g_string_append_printf (header->out, "\n#define %s_FONT_SIZE %d\n\n", header->upper,
                          font->shown_size);
}

void
nf_c_header_put_widgets (const NfCHeader *self)
{
  g_autoptr (GBytes) functions = g_resource_lookup_data (
    nf_formats_get_resource (), "/ninefold/formats/c-widgets.h.in", 0, NULL);

  if (self->export->widgets->len == 0)
    return;
  nf_c_header_put (self, "/* Define this if your game already uses the names below. */\n"
                         "#ifndef ${P}_NO_WIDGETS\n\n");
  put_ids (self);
  put_table (self);
  put_font (self);
  nf_c_header_put (self, g_bytes_get_data (functions, NULL));
  nf_c_header_put (self, "#endif /* ${P}_NO_WIDGETS */\n\n");
}
