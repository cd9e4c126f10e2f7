#include "doc/formats/godot/godot-image.h"

#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/formats/godot/tres.h"

enum
{
  ZERO = 4,
  FULL,
};

typedef struct
{
  const char *name;
  gsize size;
  int channels[4]; /* the byte of a pixel that gives red, green, blue and alpha, or a constant */
} Layout;

static const Layout layouts[] = {
  { "Lum8", 1, { 0, 0, 0, FULL } },       { "LumAlpha8", 2, { 0, 0, 0, 1 } },
  { "Red8", 1, { 0, ZERO, ZERO, FULL } }, { "RedGreen", 2, { 0, 1, ZERO, FULL } },
  { "RGB8", 3, { 0, 1, 2, FULL } },       { "RGBA8", 4, { 0, 1, 2, 3 } },
};

static const Layout *
find_layout (const NfSpanNode *data, GError **error)
{
  g_autofree char *name = nf_span_unquote (nf_tres_entry (data, "format"));

  for (gsize i = 0; i < G_N_ELEMENTS (layouts); i++)
    if (g_str_equal (name, layouts[i].name))
      return &layouts[i];
  nf_fail (error, NF_ERROR_UNSUPPORTED, _ ("pixels in the format “%s” do not open"), name);
  return NULL;
}

/* Godot 4.3 and later may write base64 in place of a list of numbers. */
static GByteArray *
read_bytes (const NfSpanNode *data, GError **error)
{
  const NfSpanNode array = { .value = nf_tres_entry (data, "data") };
  const NfSpan packed = nf_tres_arguments (&array, "PackedByteArray");
  NfSpan rest = packed.start != NULL ? packed : nf_tres_arguments (&array, "PoolByteArray");
  g_autoptr (GByteArray) bytes = g_byte_array_new ();

  if (rest.start != NULL && *rest.start == '"')
    {
      g_autofree char *text = nf_span_unquote (rest);
      gsize size = 0;
      guint8 *decoded = g_base64_decode (text, &size);

      return g_byte_array_new_take (decoded, size);
    }
  while (rest.start != rest.end)
    {
      int value = 0;

      if (!nf_span_to_int (nf_span_split (&rest, ','), &value, error))
        return NULL;
      g_byte_array_append (bytes, &(guint8){ (guint8) value }, 1);
    }
  return g_steal_pointer (&bytes);
}

static void
fill_pixels (NfImage *image, const Layout *layout, const guint8 *bytes)
{
  const int *from = layout->channels;
  guint8 pixel[FULL + 1] = { [FULL] = 255 };

  for (gsize i = 0; i < (gsize) image->width * image->height; i++)
    {
      memcpy (pixel, bytes + i * layout->size, layout->size);
      image->pixels[i] =
        (NfColor){ pixel[from[0]], pixel[from[1]], pixel[from[2]], pixel[from[3]] };
    }
}

NfImage *
nf_godot_image_decode (const NfSpanNode *section, GError **error)
{
  const NfSpanNode *data = nf_span_node_find (section, "data");
  const Layout *layout = find_layout (data, error);
  g_autoptr (GByteArray) bytes = layout != NULL ? read_bytes (data, error) : NULL;
  int width = 0, height = 0;
  NfImage *image;

  if (bytes == NULL || !nf_span_to_int (nf_tres_entry (data, "width"), &width, error) ||
      !nf_span_to_int (nf_tres_entry (data, "height"), &height, error))
    return NULL;
  /* There are more bytes where mipmaps follow. */
  if ((gint64) width * height > (gint64) (bytes->len / layout->size))
    {
      nf_fail (error, NF_ERROR_INVALID, _ ("this image has too few pixels for its size"));
      return NULL;
    }
  image = nf_image_new (width, height, error);
  if (image != NULL)
    fill_pixels (image, layout, bytes->data);
  return image;
}
