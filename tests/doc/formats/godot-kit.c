#include "doc/formats/godot-kit.h"

#define CELL 16
#define PADDED(l, t, r, b) \
  ", 'padding': { 'left': " #l ", 'top': " #t ", 'right': " #r ", 'bottom': " #b " }"
#define OUTSET(l, t, r, b) \
  ", 'outset': { 'left': " #l ", 'top': " #t ", 'right': " #r ", 'bottom': " #b " }"

static const struct
{
  const char *name;
  int w, h, border;
  const char *keys;
} slices[] = {
  { "panel", 12, 12, 4, OUTSET (1, 0, 2, 2) },
  { "paper", 10, 10, 3, "" },
  { "up", 12, 12, 3, PADDED (4, 2, 5, 4) },
  { "over", 12, 12, 3, PADDED (4, 2, 5, 4) },
  { "down", 12, 10, 3, PADDED (4, 2, 5, 2) OUTSET (0, -2, 0, 0) },
  { "grey", 12, 12, 3, PADDED (4, 2, 5, 4) },
  { "ring", 8, 8, 1, ", 'hide': ['center']" OUTSET (1, 1, 1, 1) },
  { "red", 10, 10, 2, "" },
  { "flat", 6, 6, 0, ", 'plain': true" },
  { "well", 10, 10, 3, "" },
  { "locked", 10, 10, 3, "" },
  { "tab", 7, 8, 3, "" },
  { "open", 7, 8, 3, "" },
  { "shut", 7, 8, 3, "" },
  { "trough", 12, 10, 3, PADDED (3, 2, 5, 3) OUTSET (1, 0, 1, 1) },
  { "juice", 4, 4, 1, "" },
  { "rail", 10, 8, 2, PADDED (2, 1, 2, 3) OUTSET (0, 0, 0, 2) },
  { "pole", 6, 10, 2, PADDED (1, 2, 1, 2) },
  { "knob", 12, 12, 0, ", 'plain': true" },
  { "lit", 14, 14, 2, OUTSET (1, 1, 1, 1) },
  { "lane", 10, 8, 2, PADDED (3, 2, 1, 2) },
  { "shaft", 8, 10, 2, PADDED (2, 3, 2, 1) },
  { "thumb", 6, 6, 2, "" },
  { "thumb-over", 6, 6, 2, "" },
  { "thumb-down", 6, 6, 2, "" },
  { "off", 8, 8, 0, ", 'plain': true" },
  { "on", 10, 12, 0, ", 'plain': true" },
};

static const struct
{
  const char *name, *kind, *parts, *keys;
} widgets[] = {
  { "dialog", "panel", "'normal': 'panel'", ", 'text': '102030'" },
  { "Label", "panel", "'normal': 'paper'", "" },
  { "button", "button",
    "'normal': 'up', 'hover': 'over', 'pressed': 'down', 'disabled': 'grey', 'focus': 'ring'",
    ", 'text': { 'normal': 'fff1e8', 'hover': 'ffec27', 'pressed': '29adff', 'disabled': '5f574f' }" },
  { "danger", "button", "'normal': 'red'", "" },
  { "bare", "button", "'normal': 'flat'", "" },
  { "field", "field", "'normal': 'well', 'disabled': 'locked', 'focus': 'ring'", "" },
  { "tab", "tab", "'normal': 'tab', 'selected': 'open', 'disabled': 'shut'", "" },
  { "health", "bar", "'track': 'trough', 'fill': 'juice'", "" },
  { "volume", "slider", "'track': 'rail', 'knob': 'knob', 'fill': 'juice', 'hover': 'lit'", "" },
  { "pitch", "slider", "'track': 'pole', 'knob': 'knob'", ", 'vertical': true" },
  { "across", "scrollbar", "'track': 'lane', 'knob': 'thumb'", "" },
  { "upright", "scrollbar",
    "'track': 'shaft', 'knob': 'thumb', 'hover': 'thumb-over', 'pressed': 'thumb-down'",
    ", 'vertical': true" },
  { "check", "checkbox", "'off': 'off', 'on': 'on'", "" },
};

static int
shade (int position, int length, int border)
{
  return border > 0 && position >= border && position < length - border ? 255 : 10 + position * 15;
}

static void
write_art (void)
{
  NfImage *sheet = new_image (CELL * G_N_ELEMENTS (slices), CELL);

  for (int i = 0; i < (int) G_N_ELEMENTS (slices); i++)
    for (int y = 0; y < slices[i].h; y++)
      for (int x = 0; x < slices[i].w; x++)
        *nf_image_at (sheet, i * CELL + x, y) =
          (NfColor){ 20 + i * 8, shade (x, slices[i].w, slices[i].border),
                     shade (y, slices[i].h, slices[i].border), 255 };
  test_write_art ("sheet.png", sheet);
}

const char *
write_godot_kit (int scale, const char *without)
{
  g_autoptr (GString) text =
    g_string_new ("{ 'ninefold': 1, 'font': { 'file': 'fonts/font.ttf', 'size': 9 }, 'slices': [");

  write_art ();
  test_succeeds (
    test_run ("cp", test_source_path ("data/sample/sample.ttf"), test_path ("fonts/font.ttf")));
  for (int i = 0; i < (int) G_N_ELEMENTS (slices); i++)
    g_string_append_printf (text,
                            "{ 'name': '%s', 'image': 'sheet.png', 'scale': %d, 'border': %d, "
                            "'rect': { 'x': %d, 'y': 0, 'w': %d, 'h': %d }%s },",
                            slices[i].name, scale, slices[i].border, i * CELL, slices[i].w,
                            slices[i].h, slices[i].keys);
  g_string_append (g_string_truncate (text, text->len - 1), "], 'widgets': [");
  for (gsize i = 0; i < G_N_ELEMENTS (widgets); i++)
    if (g_strcmp0 (widgets[i].name, without) != 0)
      g_string_append_printf (text, "{ 'name': '%s', 'kind': '%s', 'parts': { %s }%s },",
                              widgets[i].name, widgets[i].kind, widgets[i].parts, widgets[i].keys);
  g_string_append (g_string_truncate (text, text->len - 1), "] }");
  return write_quoted ("ui.nine.json", text->str);
}
