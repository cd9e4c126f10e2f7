/* libpng reports errors by a long jump, which skips cleanups: this file uses no g_auto*. */

#include "doc/codecs/png/png-codec.h"

#include <glib/gi18n.h>
#include <png.h>
#include <zlib.h>

#include "doc/base/error.h"
#include "doc/codecs/png/color-space.h"

#define SIGNATURE_LENGTH 8
#define CHUNK_HEAD 8 /* length and type */
#define CHUNK_TAIL 4 /* checksum */
#define COMPRESSION_LEVEL 4
#define SIGNATURE "Software\0Ninefold"

typedef struct
{
  GBytes *bytes;
  const guint8 *data;
  gsize length, offset;
  NfImage *image;
  GError **error;
} Decoder;

gboolean
nf_png_sniff (GBytes *bytes)
{
  gsize length;
  const guint8 *data = g_bytes_get_data (bytes, &length);

  return length >= SIGNATURE_LENGTH && png_sig_cmp (data, 0, SIGNATURE_LENGTH) == 0;
}

const guint8 *
nf_png_find_chunk (GBytes *bytes, const char *type, gsize *length)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  for (gsize at = SIGNATURE_LENGTH; at + CHUNK_HEAD <= size;
       at += CHUNK_HEAD + *length + CHUNK_TAIL)
    {
      *length = png_get_uint_32 (data + at);
      if (*length > size - at - CHUNK_HEAD)
        return NULL;
      if (memcmp (data + at + 4, type, 4) == 0)
        return data + at + CHUNK_HEAD;
    }
  return NULL;
}

gboolean
nf_png_is_animated (GBytes *bytes)
{
  gsize length;
  const guint8 *control = nf_png_find_chunk (bytes, "acTL", &length);

  return control != NULL && length >= 4 && png_get_uint_32 (control) > 1;
}

static void
on_decode_error (png_structp png, png_const_charp message)
{
  const Decoder *decoder = png_get_error_ptr (png);

  nf_fail (decoder->error, NF_ERROR_INVALID, _ ("the PNG is damaged near byte %lu: %s"),
           (unsigned long) decoder->offset, message);
  png_longjmp (png, 1);
}

/* Warnings concern profiles and text, which are not read. */
static void
ignore_warning (png_structp png, png_const_charp message)
{
}

static void
read_bytes (png_structp png, png_bytep buffer, size_t count)
{
  Decoder *decoder = png_get_io_ptr (png);

  if (count > decoder->length - decoder->offset)
    png_error (png, _ ("the file ends too soon"));
  memcpy (buffer, decoder->data + decoder->offset, count);
  decoder->offset += count;
}

guint32
nf_png_crc (GBytes *bytes)
{
  return crc32_z (0, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static gboolean
decode (png_structp png, png_infop info, Decoder *decoder)
{
  int passes;

  if (setjmp (png_jmpbuf (png)))
    return FALSE;

  png_set_read_fn (png, decoder, read_bytes);
  png_set_user_limits (png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
  png_set_keep_unknown_chunks (png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
  png_read_info (png, info);
  decoder->image = nf_image_new (png_get_image_width (png, info), png_get_image_height (png, info),
                                 decoder->error);
  if (decoder->image == NULL)
    return FALSE;

  decoder->image->file_crc = nf_png_crc (decoder->bytes);
  nf_color_space_read (&decoder->image->color_space, decoder->bytes,
                       !(png_get_color_type (png, info) & PNG_COLOR_MASK_COLOR));
  png_set_expand (png);
  png_set_strip_16 (png);
  png_set_gray_to_rgb (png);
  png_set_add_alpha (png, 0xff, PNG_FILLER_AFTER);
  passes = png_set_interlace_handling (png);
  png_read_update_info (png, info);
  for (int pass = 0; pass < passes; pass++)
    for (int y = 0; y < decoder->image->height; y++)
      png_read_row (png, (png_bytep) nf_image_at (decoder->image, 0, y), NULL);
  return TRUE;
}

NfImage *
nf_png_decode (GBytes *bytes, GError **error)
{
  Decoder decoder = { bytes, .error = error };
  png_structp png =
    png_create_read_struct (PNG_LIBPNG_VER_STRING, &decoder, on_decode_error, ignore_warning);
  png_infop info = png_create_info_struct (png);

  decoder.data = g_bytes_get_data (bytes, &decoder.length);
  if (!decode (png, info, &decoder))
    g_clear_pointer (&decoder.image, nf_image_unref);
  png_destroy_read_struct (&png, &info, NULL);
  return decoder.image;
}

static void
write_bytes (png_structp png, png_bytep data, size_t count)
{
  g_byte_array_append (png_get_io_ptr (png), data, count);
}

/* Encoding a valid image into memory can fail only for want of memory, which GLib makes fatal. */
static void
on_encode_error (png_structp png, png_const_charp message)
{
  g_error ("libpng: %s", message);
}

static GBytes *
encode (const NfImage *image, gboolean is_marked)
{
  GBytes *colors = image->color_space.chunks;
  GByteArray *bytes = g_byte_array_new ();
  png_structp png =
    png_create_write_struct (PNG_LIBPNG_VER_STRING, NULL, on_encode_error, ignore_warning);
  png_infop info = png_create_info_struct (png);

  png_set_write_fn (png, bytes, write_bytes, NULL);
  png_set_IHDR (png, info, image->width, image->height, 8, PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE,
                PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  /* Nine-slice art repeats its rows, so trying the other filters costs time and saves little. */
  png_set_filter (png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
  png_set_compression_level (png, COMPRESSION_LEVEL);
  png_write_info (png, info);
  if (colors != NULL)
    g_byte_array_append (bytes, g_bytes_get_data (colors, NULL), g_bytes_get_size (colors));
  if (is_marked)
    png_write_chunk (png, (png_const_bytep) "tEXt", (png_const_bytep) SIGNATURE,
                     sizeof SIGNATURE - 1);
  for (int y = 0; y < image->height; y++)
    png_write_row (png, (png_const_bytep) nf_image_at (image, 0, y));
  png_write_end (png, NULL);
  png_destroy_write_struct (&png, &info);
  return g_byte_array_free_to_bytes (bytes);
}

GBytes *
nf_png_encode (const NfImage *image)
{
  return encode (image, TRUE);
}

GBytes *
nf_png_encode_art (const NfImage *image)
{
  return encode (image, FALSE);
}

gboolean
nf_png_is_ours (GBytes *bytes)
{
  gsize length;
  const guint8 *text = nf_png_sniff (bytes) ? nf_png_find_chunk (bytes, "tEXt", &length) : NULL;

  return text != NULL && length == sizeof SIGNATURE - 1 && memcmp (text, SIGNATURE, length) == 0;
}
