#include "doc/codecs/codecs.h"

#include <glib/gi18n.h>

#include "doc/base/path.h"
#include "doc/codecs/aseprite/flatten.h"
#include "doc/codecs/kinds.h"
#include "doc/codecs/nine-patch.h"
#include "doc/codecs/pixbuf.h"
#include "doc/codecs/png/png-codec.h"
#include "doc/codecs/psd.h"

struct NfImageFile
{
  char *path;
  GBytes *bytes;
  const NfCodec *codec;
  NfAseFile *sprite; /* in place of a codec, for the one type whose frames a slice can choose */
};

/* A file goes to the first that knows its contents. */
static const NfCodec codecs[] = {
  { nf_png_sniff, nf_png_decode, nf_png_is_animated },
  { nf_psd_sniff, nf_psd_decode },
  { nf_pixbuf_sniff, nf_pixbuf_decode, nf_pixbuf_is_animated },
};

static const char *const image_suffixes[] = { ".png",        ".aseprite",        ".ase",
                                              NF_PSD_SUFFIX, NF_PIXBUF_SUFFIXES, NULL };

const NfCodec *
nf_codec_find (GBytes *bytes)
{
  /* An Aseprite file starts with its size, which can spell another type's signature. */
  if (nf_ase_sniff (bytes))
    return NULL;
  for (gsize i = 0; i < G_N_ELEMENTS (codecs); i++)
    if (codecs[i].sniff (bytes))
      return &codecs[i];
  return NULL;
}

gboolean
nf_is_image_name (const char *path)
{
  return nf_path_has_any_suffix (path, image_suffixes);
}

gboolean
nf_fail_file_type (GError **error, const char *path, GBytes *bytes, const char *suffixes)
{
  if (bytes != NULL && g_bytes_get_size (bytes) == 0)
    return nf_fail (error, NF_ERROR_INVALID, _ ("the file is empty"));
  if (bytes != NULL && !nf_check_kind (path, bytes, suffixes, error))
    return FALSE;
  if (nf_is_image_name (path))
    return nf_fail (
      error, NF_ERROR_UNSUPPORTED,
      _ ("the name is that of an image, but the contents are not; the file may be damaged"));
  return nf_fail (error, NF_ERROR_UNSUPPORTED,
                  _ ("this type of file does not open; the types that do are: %s"), suffixes);
}

static gboolean
parse (NfImageFile *self, GError **error)
{
  g_autofree char *suffixes = NULL;

  if (nf_ase_sniff (self->bytes))
    {
      self->sprite = nf_ase_file_parse (self->bytes, error);
      return self->sprite != NULL;
    }
  self->codec = nf_codec_find (self->bytes);
  if (self->codec != NULL)
    return TRUE;
  suffixes = g_strjoinv (", ", (char **) image_suffixes);
  return nf_fail_file_type (error, self->path, self->bytes, suffixes);
}

NfImageFile *
nf_image_file_open (const char *path, GError **error)
{
  g_autoptr (NfImageFile) self = g_atomic_rc_box_new (NfImageFile);
  const int limit = nf_is_image_name (path) ? NF_MAX_BINARY_MIB : NF_MAX_TEXT_MIB;

  *self = (NfImageFile){ g_strdup (path), nf_path_read (path, limit, error) };
  if (self->bytes != NULL && (parse (self, error) || nf_fail_in (error, path)))
    return g_steal_pointer (&self);
  return NULL;
}

static NfImage *
decode_nine_patch (GBytes *bytes, GError **error)
{
  g_autoptr (NfImage) whole = nf_png_decode (bytes, error);

  return whole != NULL ? nf_nine_patch_get_art (bytes, whole, error) : NULL;
}

NfImage *
nf_image_file_decode (const NfImageFile *self, int frame, GError **error)
{
  NfImage *image = NULL;

  if (self->sprite != NULL)
    image = nf_ase_flatten (self->sprite, frame, &(gint64){ 0 }, error);
  else if (frame > 0)
    nf_fail (error, NF_ERROR_INVALID, _ ("there is no frame %d in a still image"), frame);
  else if (nf_nine_patch_sniff (self->path, self->bytes))
    image = decode_nine_patch (self->bytes, error);
  else
    image = self->codec->decode (self->bytes, error);
  if (image == NULL)
    nf_fail_in (error, self->path);
  return image;
}

int
nf_image_file_count_frames (const NfImageFile *self)
{
  return self->sprite != NULL ? (int) self->sprite->frames->len : 1;
}

NfImageFile *
nf_image_file_ref (NfImageFile *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_file (gpointer data)
{
  NfImageFile *self = data;

  g_clear_pointer (&self->sprite, nf_ase_file_free);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_free (self->path);
}

void
nf_image_file_unref (NfImageFile *self)
{
  g_atomic_rc_box_release_full (self, clear_file);
}
