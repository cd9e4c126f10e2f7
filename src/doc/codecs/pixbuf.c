#include "doc/codecs/pixbuf.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>

#include "doc/base/cursor.h"
#include "doc/base/error.h"
#include "doc/codecs/kinds.h"
#include "doc/codecs/png/color-space.h"

typedef struct Type Type;

struct Type
{
  const char *name, *loader;
  const char *pattern; /* for nf_starts_like */

  /* Refuses what the loader would take in silence, or with a warning. May be NULL. */
  gboolean (*check) (const Type *type, NfCursor file, GError **error);
  int (*count_frames) (NfCursor file); /* NULL for a type with no animation */
};

/* Without a `cause` from the loader, the file was cut short. */
static gboolean
fail_damaged (const Type *type, GError *cause, GError **error)
{
  return nf_fail (error, NF_ERROR_INVALID, _ ("the %s is damaged: %s"), type->name,
                  cause != NULL ? g_strchomp (cause->message) : _ ("the file ends too soon"));
}

/* Looks for the end marker. Segments are skipped whole, since a thumbnail has one of its own. */
static gboolean
check_jpeg (const Type *type, NfCursor file, GError **error)
{
  while (!file.overran)
    {
      guint8 marker = nf_cursor_u8 (&file);

      if (marker != 0xff)
        continue;
      while (marker == 0xff)
        marker = nf_cursor_u8 (&file);
      if (marker == 0xd9)
        return TRUE;
      /* Only the restart markers and the start marker have no length. */
      if (marker >= 0xc0 && (marker < 0xd0 || marker > 0xd8))
        nf_cursor_take (&file, (gsize) nf_cursor_big_endian (&file, 2) - 2);
    }
  return fail_damaged (type, NULL, error);
}

static gboolean
check_bmp (const Type *type, NfCursor file, GError **error)
{
  nf_cursor_take (&file, 2);
  return nf_cursor_u32 (&file) <= file.end || fail_damaged (type, NULL, error);
}

static gboolean
check_webp (const Type *type, NfCursor file, GError **error)
{
  nf_cursor_take (&file, 4);
  nf_cursor_take (&file, nf_cursor_u32 (&file));
  return !file.overran || fail_damaged (type, NULL, error);
}

static gboolean
check_tga (const Type *type, NfCursor file, GError **error)
{
  guint16 width;

  nf_cursor_take (&file, 12);
  width = nf_cursor_u16 (&file);
  return nf_image_check_size (width, nf_cursor_u16 (&file), error);
}

/* The flags say whether a palette follows, and give its size. */
static void
skip_gif_palette (NfCursor *file, guint8 flags)
{
  nf_cursor_take (file, flags & 0x80 ? 6 << (flags & 7) : 0);
}

/* After the header come extensions (“!”) and frames (“,”), each ending in blocks of data. */
static int
count_gif_frames (NfCursor file)
{
  int count = 0;
  guint8 flags;

  nf_cursor_take (&file, 10); /* signature and size */
  flags = nf_cursor_u8 (&file);
  nf_cursor_take (&file, 2); /* background and aspect ratio */
  skip_gif_palette (&file, flags);
  for (guint8 kind = nf_cursor_u8 (&file); kind == '!' || kind == ','; kind = nf_cursor_u8 (&file))
    {
      if (kind == ',')
        {
          nf_cursor_take (&file, 8); /* rectangle */
          skip_gif_palette (&file, nf_cursor_u8 (&file));
          count++;
        }
      nf_cursor_take (&file, 1); /* an extension's label, or a frame's code size */
      for (guint8 size = nf_cursor_u8 (&file); size > 0; size = nf_cursor_u8 (&file))
        nf_cursor_take (&file, size);
    }
  return count;
}

/* Chunks are padded to an even size. A still picture has none for a frame. */
static int
count_webp_frames (NfCursor file)
{
  int count = 0;

  nf_cursor_take (&file, 12);
  while (nf_cursor_left (&file) >= 8)
    {
      count += memcmp (file.file + nf_cursor_take (&file, 4).at, "ANMF", 4) == 0;
      nf_cursor_take (&file, ((gsize) nf_cursor_u32 (&file) + 1) / 2 * 2);
    }
  return count;
}

/* We choose the loader, so that no file reaches one of the others that are installed. */
static const Type types[] = {
  { "JPEG", "jpeg", "\\xff\\xd8\\xff", check_jpeg },
  { "GIF", "gif", "GIF8[79]a", NULL, count_gif_frames },
  { "BMP", "bmp", "BM.{13}\\x00{3}", check_bmp },
  { "WebP", "webp", "RIFF.{4}WEBP", check_webp, count_webp_frames },
  /* The root may come after a byte-order mark, a declaration, comments and a document type. */
  { "SVG", "svg",
    "(\\xef\\xbb\\xbf)?(?>\\s+|<\\?.*?\\?>|<!--.*?-->|<!DOCTYPE[^[>]*(\\[.*?\\]\\s*)?>)*+"
    "<(\\w+:)?svg[\\s/>]" },
  /* A header that makes sense: a palette or none, a known encoding, and a known depth. */
  { "TGA", "tga",
    ".(\\x01[\\x01\\x02\\x09\\x0a].{4}|\\x00[\\x02\\x03\\x0a\\x0b]..\\x00\\x00).{9}"
    "[\\x08\\x0f\\x10\\x18\\x20]",
    check_tga },
};

static const Type *
find_type (GBytes *bytes)
{
  for (gsize i = 0; i < G_N_ELEMENTS (types); i++)
    if (nf_starts_like (bytes, types[i].pattern))
      return &types[i];
  return NULL;
}

gboolean
nf_pixbuf_sniff (GBytes *bytes)
{
  return find_type (bytes) != NULL;
}

gboolean
nf_pixbuf_is_animated (GBytes *bytes)
{
  const Type *type = find_type (bytes);

  return type->count_frames != NULL && type->count_frames (nf_cursor_over (bytes)) > 1;
}

/* A size of zero tells the loader to stop before it allocates the pixels. */
static void
on_size_prepared (GdkPixbufLoader *loader, int width, int height, GError **refusal)
{
  if (*refusal != NULL || !nf_image_check_size (width, height, refusal))
    gdk_pixbuf_loader_set_size (loader, 0, 0);
}

/* The loader gets bytes and no file name, so an SVG has no way to reach another file. */
static GdkPixbuf *
load (const Type *type, GdkPixbufLoader *loader, GBytes *bytes, GError **error)
{
  g_autoptr (GError) damage = NULL;
  GError *refusal = NULL;
  GdkPixbuf *pixbuf = NULL;

  g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size_prepared), &refusal);
  if (gdk_pixbuf_loader_write_bytes (loader, bytes, &damage) &&
      gdk_pixbuf_loader_close (loader, &damage))
    pixbuf = gdk_pixbuf_loader_get_pixbuf (loader);
  g_signal_handlers_disconnect_by_data (loader, &refusal);

  if (refusal != NULL)
    g_propagate_error (error, refusal);
  else if (pixbuf == NULL)
    fail_damaged (type, damage, error);
  else
    return pixbuf;
  return NULL;
}

static NfImage *
copy_pixels (GdkPixbuf *pixbuf, GError **error)
{
  NfImage *image =
    nf_image_new (gdk_pixbuf_get_width (pixbuf), gdk_pixbuf_get_height (pixbuf), error);
  const int channels = gdk_pixbuf_get_n_channels (pixbuf);

  for (int y = 0; image != NULL && y < image->height; y++)
    {
      const guint8 *from =
        gdk_pixbuf_read_pixels (pixbuf) + (gsize) y * gdk_pixbuf_get_rowstride (pixbuf);

      for (int x = 0; x < image->width; x++, from += channels)
        *nf_image_at (image, x, y) =
          (NfColor){ from[0], from[1], from[2], channels == 4 ? from[3] : 255 };
    }
  return image;
}

/* A camera stores a photograph as it was held, and says which way is up. */
static NfImage *
convert (GdkPixbuf *pixbuf, GError **error)
{
  g_autoptr (GdkPixbuf) upright = gdk_pixbuf_apply_embedded_orientation (pixbuf);
  const char *base64 = gdk_pixbuf_get_option (pixbuf, "icc-profile");
  gsize length = 0;
  g_autofree guint8 *profile = base64 != NULL ? g_base64_decode (base64, &length) : NULL;
  NfImage *image = copy_pixels (upright != NULL ? upright : pixbuf, error);

  if (image != NULL)
    nf_color_space_set_profile (&image->color_space, profile, length);
  return image;
}

NfImage *
nf_pixbuf_decode (GBytes *bytes, GError **error)
{
  const Type *type = find_type (bytes);
  g_autoptr (GError) absence = NULL;
  g_autoptr (GdkPixbufLoader) loader = NULL;
  GdkPixbuf *pixbuf = NULL;

  if (type->check != NULL && !type->check (type, nf_cursor_over (bytes), error))
    return NULL;
  loader = gdk_pixbuf_loader_new_with_type (type->loader, &absence);
  if (loader != NULL)
    pixbuf = load (type, loader, bytes, error);
  else
    nf_fail (error, NF_ERROR_UNSUPPORTED,
             _ ("this system has no gdk-pixbuf loader for %s images; install one, or save the "
                "image as a PNG"),
             type->name);
  return pixbuf != NULL ? convert (pixbuf, error) : NULL;
}
