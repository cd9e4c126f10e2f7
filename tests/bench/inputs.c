#include "bench/inputs.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <math.h>
#include <zlib.h>

#include "bench/art.h"
#include "doc/codecs/png/png-codec.h"

#define GAP 2

typedef struct
{
  const char *folder;
  int count, columns, side, border;
  NfImage *sheet;
} Kit;

/* In each text, a word in braces stands for a number, and ' for ". */
static const struct
{
  const char *name, *head, *slice, *between, *tail;
} texts[] = {
  { "kit.nine.json", "{'ninefold': 1, 'slices': [",
    "{'name': 'p{i}', 'image': 'kit.png', 'border': {border},"
    " 'rect': {'x': {x}, 'y': {y}, 'w': {side}, 'h': {side}}}",
    ",\n", "]}" },
  { "kit.xml", "<TextureAtlas imagePath='kit.png'>",
    "<SubTexture name='p{i}' x='{x}' y='{y}' width='{side}' height='{side}'/>", "\n",
    "</TextureAtlas>" },
  { "states.xml", "<TextureAtlas imagePath='kit.png'>",
    "<SubTexture name='b{i}' x='{x}' y='{y}' width='{side}' height='{side}'/>"
    "<SubTexture name='b{i}_hover' x='{x}' y='{y}' width='{side}' height='{side}'/>",
    "\n", "</TextureAtlas>" },
  { "kit.tres",
    "[gd_resource type='Theme' format=3]\n[ext_resource type='Texture2D' path='kit.png' id='1']\n",
    "[sub_resource type='StyleBoxTexture' id='p{i}']\nresource_name = 'p{i}'\n"
    "texture = ExtResource('1')\nregion_rect = Rect2({x}, {y}, {side}, {side})\n"
    "texture_margin_left = {border}\ntexture_margin_top = {border}\n"
    "texture_margin_right = {border}\ntexture_margin_bottom = {border}\n",
    "\n", "[resource]\n" },
  { "kit.json",
    "{'frames': [{'frame': {'x': 0, 'y': 0, 'w': {width}, 'h': {height}}}],"
    " 'meta': {'image': 'kit.png', 'slices': [",
    "{'name': 'p{i}', 'keys': [{'bounds': {'x': {x}, 'y': {y}, 'w': {side}, 'h': {side}},"
    " 'center': {'x': {border}, 'y': {border}, 'w': {middle}, 'h': {middle}}}]}",
    ",\n", "]}}" },
};

static NfRect
get_rect (const Kit *kit, int index)
{
  const int step = kit->side + GAP;

  return (NfRect){ GAP + index % kit->columns * step, GAP + index / kit->columns * step, kit->side,
                   kit->side };
}

static void
write_file (const Kit *kit, const char *name, gconstpointer data, gsize size)
{
  g_autofree char *path = g_build_filename (kit->folder, name, NULL);
  g_autoptr (GError) error = NULL;

  if (!g_file_set_contents (path, data, size, &error))
    g_error ("%s", error->message);
}

static void
append_filled (GString *text, const char *pattern, const Kit *kit, int index)
{
  const NfRect rect = get_rect (kit, index);
  const struct
  {
    const char *word;
    int value;
  } numbers[] = {
    { "{i}", index },
    { "{x}", rect.x },
    { "{y}", rect.y },
    { "{side}", kit->side },
    { "{border}", kit->border },
    { "{middle}", kit->side - 2 * kit->border },
    { "{width}", kit->sheet->width },
    { "{height}", kit->sheet->height },
  };
  g_autoptr (GString) filled = g_string_new (pattern);

  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    {
      g_autofree char *digits = g_strdup_printf ("%d", numbers[i].value);

      g_string_replace (filled, numbers[i].word, digits, 0);
    }
  g_string_append (text, g_strdelimit (filled->str, "'", '"'));
}

static void
write_texts (const Kit *kit)
{
  for (gsize t = 0; t < G_N_ELEMENTS (texts); t++)
    {
      g_autoptr (GString) text = g_string_new (NULL);

      append_filled (text, texts[t].head, kit, 0);
      for (int i = 0; i < kit->count; i++)
        {
          append_filled (text, texts[t].slice, kit, i);
          g_string_append (text, i + 1 < kit->count ? texts[t].between : texts[t].tail);
        }
      write_file (kit, texts[t].name, text->str, text->len);
    }
}

/* In `layout`, a digit is the next number in that many bytes, and a dot is a zero byte. */
#define put(bytes, layout, ...) put_fields ((bytes), (layout), (const guint32[]){ __VA_ARGS__ })

static void
put_fields (GString *bytes, const char *layout, const guint32 *numbers)
{
  for (; *layout != '\0'; layout++)
    if (*layout == '.')
      g_string_append_c (bytes, 0);
    else
      g_string_append_len (bytes, (const char *) &(guint32){ GUINT32_TO_LE (*numbers++) },
                           *layout - '0');
}

static void
put_layer_and_cel (GString *chunks, const NfImage *image)
{
  const gsize size = sizeof (NfColor) * image->width * image->height;
  uLongf packed_size = compressBound (size);
  g_autofree Bytef *packed = g_malloc (packed_size);

  compress (packed, &packed_size, (const Bytef *) image->pixels, size);
  put (chunks, "422..........1.....", 24, 0x2004, 1, 255);
  put (chunks, "42......12.......22", 26 + packed_size, 0x2005, 255, 2, image->width,
       image->height);
  g_string_append_len (chunks, (const char *) packed, packed_size);
}

static void
put_slice (GString *chunks, const Kit *kit, int index)
{
  g_autofree char *name = g_strdup_printf ("p%d", index);
  const NfRect rect = get_rect (kit, index);
  const int middle = kit->side - 2 * kit->border;

  put (chunks, "4244....2", 56 + strlen (name), 0x2022, 1, 1, strlen (name));
  g_string_append (chunks, name);
  put (chunks, "....44444444", rect.x, rect.y, rect.w, rect.h, kit->border, kit->border, middle,
       middle);
}

static void
write_aseprite (const Kit *kit)
{
  g_autoptr (GString) file = g_string_new (NULL);
  g_autoptr (GString) chunks = g_string_new (NULL);

  put_layer_and_cel (chunks, kit->sheet);
  for (int i = 0; i < kit->count; i++)
    put_slice (chunks, kit, i);
  put (file, "422222", 144 + chunks->len, 0xa5e0, 1, kit->sheet->width, kit->sheet->height, 32);
  while (file->len < 128)
    g_string_append_c (file, 0);
  put (file, "422....4", 16 + chunks->len, 0xf1fa, kit->count + 2, kit->count + 2);
  g_string_append_len (file, chunks->str, chunks->len);
  write_file (kit, "kit.aseprite", file->str, file->len);
}

static void
write_other_types (const Kit *kit)
{
  static const char *const types[] = { "bmp", "jpeg", "webp" };
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new_from_data (
    (const guchar *) kit->sheet->pixels, GDK_COLORSPACE_RGB, TRUE, 8, kit->sheet->width,
    kit->sheet->height, kit->sheet->width * 4, NULL, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (types); i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/art.%s", kit->folder, types[i]);
      g_autoptr (GError) error = NULL;

      if (!gdk_pixbuf_save (pixbuf, path, types[i], &error, NULL))
        g_error ("%s", error->message);
    }
}

void
inputs_write_kit (const char *folder, int count, int side)
{
  const int columns = (int) ceil (sqrt (count)), rows = (count + columns - 1) / columns;
  g_autoptr (NfImage) sheet =
    nf_image_new (columns * (side + GAP) + GAP, rows * (side + GAP) + GAP, NULL);
  const Kit kit = { folder, count, columns, side, side / 4, sheet };
  g_autoptr (GBytes) png = NULL;

  for (int i = 0; i < count; i++)
    art_paint (sheet, get_rect (&kit, i), kit.border, ART_OPAQUE + i % 3, i);
  png = nf_png_encode (sheet);
  g_mkdir_with_parents (folder, 0777);
  write_file (&kit, "kit.png", g_bytes_get_data (png, NULL), g_bytes_get_size (png));
  write_texts (&kit);
  write_aseprite (&kit);
  if (count == 1)
    write_other_types (&kit);
}
