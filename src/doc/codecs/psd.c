#include "doc/codecs/psd.h"

#include <glib/gi18n.h>

#include "doc/base/cursor.h"
#include "doc/base/error.h"
#include "doc/codecs/kinds.h"
#include "doc/codecs/png/color-space.h"

#define PALETTE_SIZE 256
#define MATTE_TOLERANCE 8
#define TAG(a, b, c, d) ((guint32) (a) << 24 | (b) << 16 | (c) << 8 | (d))

enum
{
  MODE_GREY = 1,
  MODE_INDEXED = 2,
  MODE_RGB = 3,
};

enum
{
  RESOURCE_CHANNEL_NAMES = 1006,
  RESOURCE_PROFILE = 1039,
  RESOURCE_CLEAR_INDEX = 1047,
  RESOURCE_VERSION = 1057,
};

typedef struct
{
  guint32 channels, height, width, depth, mode, compression;
  NfCursor palette, resources, layers;
  NfCursor row_lengths; /* only where the rows are packed */
  NfCursor rows;
} Psd;

gboolean
nf_psd_sniff (GBytes *bytes)
{
  return nf_starts_like (bytes, "8BPS\\x00\\x01");
}

static gboolean
fail_damaged (GError **error, const NfCursor *place, const char *cause)
{
  return nf_fail (error, NF_ERROR_INVALID, _ ("the Photoshop file is damaged near byte %lu: %s"),
                  (unsigned long) place->at, cause);
}

static NfCursor
take_section (NfCursor *cursor)
{
  return nf_cursor_take (cursor, nf_cursor_big_endian (cursor, 4));
}

static guint32
count_colors (const Psd *self)
{
  return self->mode == MODE_RGB ? 3 : 1;
}

/* The body of a resource. It is empty where the file has none. */
static NfCursor
find_resource (const Psd *self, guint32 id)
{
  for (NfCursor rest = self->resources; nf_cursor_left (&rest) > 0;)
    {
      guint32 found;
      NfCursor body;

      nf_cursor_take (&rest, 4);
      found = nf_cursor_big_endian (&rest, 2);
      /* The name with its length byte, and then the body, are padded to an even size. */
      nf_cursor_take (&rest, nf_cursor_u8 (&rest) | 1);
      body = take_section (&rest);
      if (found == id)
        return body;
      nf_cursor_take (&rest, nf_cursor_left (&body) % 2);
    }
  return (NfCursor){ self->resources.file };
}

/* A negative count of layers says that the first extra channel is transparency. A 16-bit file keeps
 * its layers in a tagged block. With no layers, a channel that has a name is a saved mask. */
static gboolean
has_transparency (const Psd *self)
{
  const NfCursor names = find_resource (self, RESOURCE_CHANNEL_NAMES);
  NfCursor rest = self->layers;
  NfCursor layers = take_section (&rest);
  gint16 count;

  if (self->mode == MODE_INDEXED || self->channels == count_colors (self))
    return FALSE;
  take_section (&rest);
  while (nf_cursor_left (&rest) > 0)
    {
      guint32 key;
      NfCursor body;

      nf_cursor_take (&rest, 4);
      key = nf_cursor_big_endian (&rest, 4);
      body = take_section (&rest);
      nf_cursor_take (&rest, -nf_cursor_left (&body) % 4);
      if (key == TAG ('M', 't', 'r', 'n') || key == TAG ('M', 't', '1', '6'))
        return TRUE;
      if (key == TAG ('L', 'r', '1', '6'))
        layers = body;
    }
  count = (gint16) nf_cursor_big_endian (&layers, 2);
  return count < 0 || (count == 0 && nf_cursor_left (&names) == 0);
}

static gboolean
check_supported (const Psd *self, GError **error)
{
  static const char *const other_modes[] = {
    [0] = "Bitmap", [4] = "CMYK", [7] = "Multichannel", [8] = "Duotone", [9] = "Lab",
  };
  NfCursor version = find_resource (self, RESOURCE_VERSION);

  if (self->mode < G_N_ELEMENTS (other_modes) && other_modes[self->mode] != NULL)
    return nf_fail (error, NF_ERROR_UNSUPPORTED,
                    _ ("Photoshop’s %s mode does not open; use RGB, Grayscale or Indexed"),
                    other_modes[self->mode]);
  if (self->depth != 8 && self->depth != 16)
    return nf_fail (error, NF_ERROR_UNSUPPORTED,
                    _ ("Photoshop’s %u-bit channels do not open; use 8 or 16 bits"), self->depth);
  if (self->compression == 2 || self->compression == 3)
    return nf_fail (error, NF_ERROR_UNSUPPORTED,
                    _ ("Photoshop’s ZIP compression does not open; use RLE or none"));
  /* Photoshop then stores a blank picture, and clears this flag. */
  nf_cursor_take (&version, 4);
  if (nf_cursor_u8 (&version) == 0 && !version.overran)
    return nf_fail (error, NF_ERROR_UNSUPPORTED,
                    _ ("this Photoshop file has no flattened picture; save it with “Maximize "
                       "Compatibility”"));
  if (self->mode > MODE_RGB || self->compression > 1 || self->channels < count_colors (self) ||
      (self->mode == MODE_INDEXED && nf_cursor_left (&self->palette) < 3 * PALETTE_SIZE))
    return fail_damaged (error, &self->rows, _ ("its header makes no sense"));
  return TRUE;
}

static gboolean
parse (Psd *self, GBytes *bytes, GError **error)
{
  NfCursor rest = nf_cursor_over (bytes);

  nf_cursor_take (&rest, 12);
  self->channels = nf_cursor_big_endian (&rest, 2);
  self->height = nf_cursor_big_endian (&rest, 4);
  self->width = nf_cursor_big_endian (&rest, 4);
  self->depth = nf_cursor_big_endian (&rest, 2);
  self->mode = nf_cursor_big_endian (&rest, 2);
  self->palette = take_section (&rest);
  self->resources = take_section (&rest);
  self->layers = take_section (&rest);
  self->compression = nf_cursor_big_endian (&rest, 2);
  self->rows = rest;
  if (rest.overran)
    return fail_damaged (error, &rest, _ ("the file ends too soon"));
  return check_supported (self, error);
}

/* PackBits: a code of n copies n + 1 bytes, -n repeats one byte n + 1 times, and -128 is padding.
 */
static gboolean
unpack (NfCursor packed, guint8 *row, gsize size)
{
  for (gsize done = 0; done < size;)
    {
      const gint8 code = (gint8) nf_cursor_u8 (&packed);
      const gsize count = code == G_MININT8 ? 0 : ABS (code) + 1;
      const NfCursor run = nf_cursor_take (&packed, code >= 0 ? count : MIN (count, 1));

      if (packed.overran || count > size - done)
        return FALSE;
      for (gsize i = 0; i < count; i++)
        row[done++] = run.file[run.at + (code >= 0 ? i : 0)];
    }
  return TRUE;
}

/* Reads the next channel into the member of each pixel that is at `offset`. */
static gboolean
read_channel (Psd *self, NfImage *image, gsize offset, GError **error)
{
  const gboolean is_packed = self->compression == 1;
  const gsize step = self->depth / 8;
  const gsize size = image->width * step;
  g_autofree guint8 *unpacked = g_malloc0 (size);

  for (int y = 0; y < image->height; y++)
    {
      const NfCursor stored = nf_cursor_take (
        &self->rows, is_packed ? nf_cursor_big_endian (&self->row_lengths, 2) : size);
      const guint8 *row = is_packed ? unpacked : stored.file + stored.at;

      if (stored.overran)
        return fail_damaged (error, &stored, _ ("the file ends too soon"));
      if (is_packed && !unpack (stored, unpacked, size))
        return fail_damaged (error, &stored, _ ("a row has the wrong length"));
      for (int x = 0; x < image->width; x++)
        ((guint8 *) nf_image_at (image, x, y))[offset] = row[x * step];
    }
  return TRUE;
}

/* Photoshop lays the picture over white, but not every tool does. A pixel that is darker than the
 * white that would show through it, allowing for rounding, proves that this one did not. */
static gboolean
has_matte (const NfImage *image)
{
  for (int i = 0; i < image->width * image->height; i++)
    {
      const NfColor c = image->pixels[i];

      if (c.a > 0 && MIN (c.r, MIN (c.g, c.b)) + c.a < 255 - MATTE_TOLERANCE)
        return FALSE;
    }
  return TRUE;
}

/* The negative of a picture over white is premultiplied. */
static void
remove_matte (NfImage *image)
{
  for (NfColor *c = image->pixels, *end = nf_image_at (image, 0, image->height); c < end; c++)
    *c = (NfColor){ 255 - nf_unpremultiply (255 - c->r, c->a),
                    255 - nf_unpremultiply (255 - c->g, c->a),
                    255 - nf_unpremultiply (255 - c->b, c->a), c->a };
}

/* Until now, a grey level or an index has been in the red channel. */
static void
make_colors (const Psd *self, NfImage *image, gboolean has_alpha)
{
  const guint8 *palette = self->palette.file + self->palette.at;
  NfCursor clear = find_resource (self, RESOURCE_CLEAR_INDEX);
  const int clear_index =
    nf_cursor_left (&clear) >= 2 ? (int) nf_cursor_big_endian (&clear, 2) : -1;

  for (int i = 0; i < image->width * image->height; i++)
    {
      NfColor c = image->pixels[i];

      if (self->mode == MODE_GREY)
        c.g = c.b = c.r;
      if (self->mode == MODE_INDEXED)
        c = (NfColor){ palette[c.r], palette[PALETTE_SIZE + c.r], palette[2 * PALETTE_SIZE + c.r],
                       c.r == clear_index ? 0 : 255 };
      else if (!has_alpha)
        c.a = 255;
      image->pixels[i] = c;
    }
}

static gboolean
read_picture (Psd *self, NfImage *image, GError **error)
{
  const gboolean has_alpha = has_transparency (self);
  const NfCursor profile = find_resource (self, RESOURCE_PROFILE);

  if (self->compression == 1)
    self->row_lengths = nf_cursor_take (&self->rows, (gsize) 2 * self->channels * self->height);
  for (guint32 channel = 0; channel < count_colors (self); channel++)
    if (!read_channel (self, image, channel, error))
      return FALSE;
  if (has_alpha && !read_channel (self, image, offsetof (NfColor, a), error))
    return FALSE;
  make_colors (self, image, has_alpha);
  if (has_alpha && has_matte (image))
    remove_matte (image);
  nf_color_space_set_profile (&image->color_space, profile.file + profile.at,
                              nf_cursor_left (&profile));
  return TRUE;
}

NfImage *
nf_psd_decode (GBytes *bytes, GError **error)
{
  Psd psd = { 0 };
  g_autoptr (NfImage) image =
    parse (&psd, bytes, error) ? nf_image_new (psd.width, psd.height, error) : NULL;

  return image != NULL && read_picture (&psd, image, error) ? g_steal_pointer (&image) : NULL;
}
