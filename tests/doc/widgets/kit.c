#include "doc/widgets/kit.h"

NfImage *
draw_box (int width, int height, int rim, guint32 rgb)
{
  NfImage *image = new_image (width, height);

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      *nf_image_at (image, x, y) = MIN (MIN (x, y), MIN (width - 1 - x, height - 1 - y)) < rim
                                     ? (NfColor){ 20, 20, 30, 255 }
                                     : (NfColor){ rgb >> 16, rgb >> 8, rgb, 255 };
  return image;
}

void
write_box (const char *name, int width, int height, int rim, guint32 rgb)
{
  test_write_art (name, draw_box (width, height, rim, rgb));
}

const char *
describe_widgets (const NfState *state)
{
  g_autoptr (GHashTable) indices = nf_slices_index (state->slices);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < state->widgets->len; i++)
    {
      const NfWidgetEntry *widget = state->widgets->pdata[i];

      g_string_append_printf (text, "%s%s%s %s:", i > 0 ? "; " : "",
                              nf_widget_kind_keywords[widget->kind], widget->vertical ? "|" : "",
                              widget->name);
      NF_FOR_PARTS (part, nf_widget_entry_get_parts (widget))
        g_string_append_printf (text, " %s=%s", nf_widget_part_keywords[part],
                                ((const NfSliceEntry *) state->slices
                                   ->pdata[nf_slices_look_up (indices, widget->parts[part])])
                                  ->name);
    }
  return format_text ("%s", text->str);
}

NfWidgetLayout
draw_widget_art (
  const NfWidgetArt *self, const NfBitmap *screen, NfRect target, float scale, NfWidgetState state)
{
  const NfWidgetLayout layout = nf_widget_layout (&self->widget, target, scale, state);

  for (const NfLayer *layer = layout.layers; layer < layout.layers + layout.count; layer++)
    {
      const NfBitmap sheet = nf_image_bitmap (self->images[layer->part]);

      nf_draw (screen, layer->target, &sheet, &self->settings[layer->part],
               &(NfDrawOptions){ .scale = scale });
    }
  return layout;
}
