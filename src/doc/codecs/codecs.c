#include "doc/codecs/codecs.h"

#include <glib/gi18n.h>

#include "doc/base/path.h"
#include "doc/codecs/aseprite/flatten.h"
#include "doc/codecs/kinds.h"
#include "doc/codecs/nine-patch.h"
#include "doc/codecs/pixbuf.h"
#include "doc/codecs/png/png-codec.h"
#include "doc/codecs/psd.h"

typedef struct
{
  gboolean (*sniff) (const char *path, GBytes *bytes);
  NfImage *(*decode) (const NfImageFile *file, int frame, GError **error);

  /* Only for a type that has frames. It sets `parsed` and `n_frames`. */
  gboolean (*parse) (NfImageFile *file, GError **error);
  GDestroyNotify free_parsed;
} Codec;

struct NfImageFile
{
  const Codec *codec;
  char *path;
  GBytes *bytes;
  gpointer parsed;
  int n_frames;
};

static gboolean
sniff_png (const char *path, GBytes *bytes)
{
  return nf_png_sniff (bytes);
}

static NfImage *
decode_png (const NfImageFile *file, int frame, GError **error)
{
  return nf_png_decode (file->bytes, error);
}

static NfImage *
decode_nine_patch (const NfImageFile *file, int frame, GError **error)
{
  g_autoptr (NfImage) whole = nf_png_decode (file->bytes, error);

  return whole != NULL ? nf_nine_patch_get_art (file->bytes, whole, error) : NULL;
}

static gboolean
sniff_aseprite (const char *path, GBytes *bytes)
{
  return nf_ase_sniff (bytes);
}

static gboolean
parse_aseprite (NfImageFile *file, GError **error)
{
  NfAseFile *parsed = nf_ase_file_parse (file->bytes, error);

  file->parsed = parsed;
  file->n_frames = parsed != NULL ? (int) parsed->frames->len : 0;
  return parsed != NULL;
}

static NfImage *
decode_aseprite (const NfImageFile *file, int frame, GError **error)
{
  return nf_ase_flatten (file->parsed, frame, &(gint64){ 0 }, error);
}

static gboolean
sniff_psd (const char *path, GBytes *bytes)
{
  return nf_psd_sniff (bytes);
}

static NfImage *
decode_psd (const NfImageFile *file, int frame, GError **error)
{
  return nf_psd_decode (file->bytes, error);
}

static gboolean
sniff_pixbuf (const char *path, GBytes *bytes)
{
  return nf_pixbuf_sniff (bytes);
}

static NfImage *
decode_pixbuf (const NfImageFile *file, int frame, GError **error)
{
  return nf_pixbuf_decode (file->bytes, error);
}

/* A file goes to the first that knows its contents. */
static const Codec codecs[] = {
  { nf_nine_patch_sniff, decode_nine_patch },
  { sniff_png, decode_png },
  { sniff_aseprite, decode_aseprite, parse_aseprite, (GDestroyNotify) nf_ase_file_free },
  { sniff_psd, decode_psd },
  { sniff_pixbuf, decode_pixbuf },
};

static const char *const image_suffixes[] = { ".png",        ".aseprite",        ".ase",
                                              NF_PSD_SUFFIX, NF_PIXBUF_SUFFIXES, NULL };

gboolean
nf_is_image_name (const char *path)
{
  return nf_path_has_any_suffix (path, image_suffixes);
}

gboolean
nf_fail_file_type (
  GError **error, const char *path, GBytes *bytes, gboolean has_known_name, const char *suffixes)
{
  if (bytes != NULL && g_bytes_get_size (bytes) == 0)
    return nf_fail (error, NF_ERROR_INVALID, _ ("the file is empty"));
  if (bytes != NULL && !nf_check_kind (path, bytes, suffixes, error))
    return FALSE;
  return nf_fail (error, NF_ERROR_UNSUPPORTED,
                  has_known_name
                    ? _ ("the contents are not what the name promises; the types that open are: %s")
                    : _ ("this type of file does not open; the types that do are: %s"),
                  suffixes);
}

static gboolean
parse (NfImageFile *self, GError **error)
{
  g_autofree char *suffixes = NULL;

  for (self->codec = codecs; self->codec < codecs + G_N_ELEMENTS (codecs); self->codec++)
    if (self->codec->sniff (self->path, self->bytes))
      return self->codec->parse == NULL || self->codec->parse (self, error);
  suffixes = g_strjoinv (", ", (char **) image_suffixes);
  return nf_fail_file_type (error, self->path, self->bytes, nf_is_image_name (self->path),
                            suffixes);
}

NfImageFile *
nf_image_file_open (const char *path, GError **error)
{
  g_autoptr (NfImageFile) self = g_atomic_rc_box_new (NfImageFile);
  const int limit = nf_is_image_name (path) ? NF_MAX_BINARY_MIB : NF_MAX_TEXT_MIB;

  *self = (NfImageFile){ NULL, g_strdup (path), nf_path_read (path, limit, error), NULL, 1 };
  if (self->bytes != NULL && (parse (self, error) || nf_fail_in (error, path)))
    return g_steal_pointer (&self);
  return NULL;
}

NfImage *
nf_image_file_decode (const NfImageFile *self, int frame, GError **error)
{
  NfImage *image = NULL;

  if (frame > 0 && self->parsed == NULL)
    nf_fail (error, NF_ERROR_INVALID, _ ("there is no frame %d in a still image"), frame);
  else
    image = self->codec->decode (self, frame, error);
  if (image == NULL)
    nf_fail_in (error, self->path);
  return image;
}

int
nf_image_file_count_frames (const NfImageFile *self)
{
  return self->n_frames;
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

  if (self->parsed != NULL)
    self->codec->free_parsed (self->parsed);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_free (self->path);
}

void
nf_image_file_unref (NfImageFile *self)
{
  g_atomic_rc_box_release_full (self, clear_file);
}
