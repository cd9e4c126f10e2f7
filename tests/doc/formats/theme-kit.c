#include "doc/formats/theme-kit.h"

#include "doc/base/path.h"
#include "doc/formats/opening.h"
#include "doc/formats/samples.h"

#define CELL 20
#define SCALE 2

static const struct
{
  const char *name;
  int w, h, border;
  const char *keys;
  gboolean is_ring;
} slices[] = {
  { "panel", 15, 14, 4, "'padding': 6," },
  { "button", 14, 13, 3, "'padding': { 'left': 5, 'top': 4, 'right': 4, 'bottom': 5 }," },
  { "button-over", 14, 13, 3, "" },
  { "button-down", 14, 11, 3, "'outset': { 'left': 0, 'top': -2, 'right': 0, 'bottom': 0 }," },
  { "button-grey", 12, 12, 2, "" },
  { "ring", 13, 13, 4, "'outset': 1,", TRUE },
  { "red", 12, 13, 4, "" },
  { "red-over", 12, 13, 4, "" },
  { "well", 11, 11, 2, "'padding': 3," },
  { "well-grey", 11, 11, 2, "" },
  { "flap", 13, 10, 3, "" },
  { "flap-over", 13, 10, 3, "" },
  { "flap-open", 13, 10, 4, "" },
  { "gauge", 12, 12, 2, "'padding': { 'left': 3, 'top': 2, 'right': 2, 'bottom': 3 }," },
  { "juice", 6, 6, 1, "" },
  { "slider", 7, 7, 2, "'padding': 2," },
  { "grip", 10, 12, 2, "" },
  { "grip-over", 10, 12, 2, "" },
  { "gutter", 8, 8, 2, "'padding': { 'left': 1, 'top': 3, 'right': 3, 'bottom': 1 }," },
  { "thumb", 7, 7, 2, "" },
  { "thumb-over", 7, 7, 2, "" },
  { "thumb-down", 7, 7, 2, "" },
  { "empty", 9, 9, 3, "" },
  { "ticked", 11, 11, 3, "" },
};

static const char widgets[] =
  "{ 'name': 'panel', 'kind': 'panel', 'parts': { 'normal': 'panel' }, 'text': '102030' },"
  "{ 'name': 'button', 'kind': 'button', 'text': { 'normal': 'fff1e8', 'disabled': '80808080' },"
  "  'parts': { 'normal': 'button', 'hover': 'button-over', 'pressed': 'button-down',"
  "             'disabled': 'button-grey', 'focus': 'ring' } },"
  "{ 'name': 'danger', 'kind': 'button', 'parts': { 'normal': 'red', 'hover': 'red-over' } },"
  "{ 'name': 'field', 'kind': 'field',"
  "  'parts': { 'normal': 'well', 'disabled': 'well-grey', 'focus': 'ring' } },"
  "{ 'name': 'tab', 'kind': 'tab', 'text': { 'selected': 'ff0044' },"
  "  'parts': { 'normal': 'flap', 'hover': 'flap-over', 'selected': 'flap-open' } },"
  "{ 'name': 'health', 'kind': 'bar', 'text': 'ffee00',"
  "  'parts': { 'track': 'gauge', 'fill': 'juice' } },"
  "{ 'name': 'mana', 'kind': 'bar', 'vertical': true, 'parts': { 'track': 'gauge', 'fill': 'juice' } },"
  "{ 'name': 'slider', 'kind': 'slider',"
  "  'parts': { 'track': 'slider', 'knob': 'grip', 'hover': 'grip-over', 'fill': 'juice' } },"
  "{ 'name': 'fader', 'kind': 'slider', 'vertical': true,"
  "  'parts': { 'track': 'slider', 'knob': 'grip', 'fill': 'juice' } },"
  "{ 'name': 'scroll', 'kind': 'scrollbar', 'vertical': true,"
  "  'parts': { 'track': 'gutter', 'knob': 'thumb', 'hover': 'thumb-over', 'pressed': 'thumb-down' } },"
  "{ 'name': 'pan', 'kind': 'scrollbar', 'parts': { 'track': 'gutter', 'knob': 'thumb-over' } },"
  "{ 'name': 'check', 'kind': 'checkbox', 'text': '00ff88', 'parts': { 'off': 'empty', 'on': 'ticked' } }";

static int
skip_middle (int at, int length, int border)
{
  return at < length - border ? MIN (at, border) : at;
}

/* A corner is clear, so that a background behind it would show. */
static void
paint (NfImage *sheet, int index)
{
  const int w = slices[index].w, h = slices[index].h, border = slices[index].border;
  g_autoptr (NfImage) noise = test_noise (w, h, index + 1);

  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++)
      {
        const gboolean is_rim = x == 0 || y == 0 || x == w - 1 || y == h - 1;

        if (slices[index].is_ring ? is_rim : x + y > 0)
          *nf_image_at (sheet, index * CELL + x, y) =
            *nf_image_at (noise, skip_middle (x, w, border), skip_middle (y, h, border));
      }
}

const NfProject *
theme_kit_write (void)
{
  g_autoptr (NfImage) sheet = nf_image_new (CELL * G_N_ELEMENTS (slices), CELL, NULL);
  g_autoptr (GString) text = g_string_new ("{ 'ninefold': 1, 'slices': [");
  g_autoptr (GBytes) font = nf_path_read (test_source_path ("data/sample/sample.ttf"), 1, NULL);

  for (int i = 0; i < (int) G_N_ELEMENTS (slices); i++)
    {
      paint (sheet, i);
      g_string_append_printf (
        text,
        "%s{ 'name': '%s', 'image': 'sheet.png', 'border': %d, %s 'scale': %d,"
        "'rect': { 'x': %d, 'y': 0, 'w': %d, 'h': %d } }",
        i > 0 ? "," : "", slices[i].name, slices[i].border, slices[i].keys, SCALE, i * CELL,
        slices[i].w, slices[i].h);
    }
  g_string_append_printf (text, "], 'widgets': [%s], 'font': { 'file': 'pixel.ttf', 'size': 8 } }",
                          widgets);
  test_write_art ("sheet.png", sheet);
  test_write_bytes ("pixel.ttf", font);
  return open_file (write_quoted ("kit.nine.json", text->str));
}

NfProject *
theme_kit_new_odd (void)
{
  NfProject *project = sample_project ("odd", g_strv_length ((char **) sample_odd_names));

  for (guint i = 0; i < project->state->slices->len; i++)
    {
      const NfSliceEntry *slice = project->state->slices->pdata[i];
      NfWidgetEntry *widget = nf_widget_entry_new (slice->name, NF_WIDGET_BUTTON);

      widget->parts[NF_PART_NORMAL] = slice->id;
      g_ptr_array_add (project->state->widgets, widget);
    }
  return project;
}
