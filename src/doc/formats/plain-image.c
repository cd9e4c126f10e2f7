/* A plain image: one slice, named after the file, with borders to be detected. Its formats
 * differ only in the names that file choosers show. */

#include <glib/gi18n.h>

#include "doc/codecs/codecs.h"
#include "doc/codecs/pixbuf.h"
#include "doc/codecs/psd.h"
#include "doc/formats/interface/format.h"

static gboolean
recognize (const NfInput *input)
{
  return nf_codec_find (input->bytes) != NULL;
}

static gboolean
read_image (NfImport *import, GError **error)
{
  GBytes *bytes = import->input->bytes;
  const NfCodec *codec = nf_codec_find (bytes);
  g_autoptr (NfImageSource) source = nf_image_source_new (import->input->path, 0);
  g_autoptr (NfImage) image = codec->decode (bytes, error);

  if (image == NULL)
    return FALSE;
  if (codec->is_animated != NULL && codec->is_animated (bytes))
    nf_import_lose (import, NULL, _ ("the later frames of the animation were left out"));
  nf_image_cache_put (import->project->cache, source, image);
  return nf_import_add (import, source->name, source, &(NfSlice){ 0 }, NF_BORDERS_UNKNOWN, error);
}

const NfFormat nf_format_png = {
  .id = "png",
  .title = N_ ("PNG image"),
  .suffixes = { ".png" },
  .recognize = recognize,
  .read = read_image,
  .is_no_origin = TRUE,
};

const NfFormat nf_format_psd = {
  .id = "psd",
  .title = N_ ("Photoshop image"),
  .suffixes = { NF_PSD_SUFFIX },
  .recognize = recognize,
  .read = read_image,
  .is_no_origin = TRUE,
};

const NfFormat nf_format_pixbuf = {
  .id = "pixbuf",
  .title = N_ ("JPEG, GIF, BMP, TGA, WebP or SVG image"),
  .suffixes = { NF_PIXBUF_SUFFIXES },
  .recognize = recognize,
  .read = read_image,
  .is_no_origin = TRUE,
};
