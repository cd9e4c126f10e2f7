/* A plain image: one slice, named after the file, with borders to be detected. */

#include <glib/gi18n.h>

#include "doc/codecs/pixbuf.h"
#include "doc/codecs/png/png-codec.h"
#include "doc/codecs/psd.h"
#include "doc/formats/interface/format.h"

static gboolean
read_whole (NfImport *import, NfImage *(*decode) (GBytes *bytes, GError **error), GError **error)
{
  g_autoptr (NfImageSource) source = nf_image_source_new (import->input->path, 0);
  g_autoptr (NfImage) image = decode (import->input->bytes, error);

  if (image == NULL)
    return FALSE;
  nf_image_cache_put (import->project->cache, source, image);
  return nf_import_add (import, source->name, source, &(NfSlice){ 0 }, NF_BORDERS_UNKNOWN, error);
}

static gboolean
recognize_png (const NfInput *input)
{
  return nf_png_sniff (input->bytes);
}

static gboolean
read_png (NfImport *import, GError **error)
{
  return read_whole (import, nf_png_decode, error);
}

const NfFormat nf_format_png = {
  .id = "png",
  .title = N_ ("PNG image"),
  .suffixes = { ".png" },
  .recognize = recognize_png,
  .read = read_png,
  .is_no_origin = TRUE,
};

static gboolean
recognize_psd (const NfInput *input)
{
  return nf_psd_sniff (input->bytes);
}

static gboolean
read_psd (NfImport *import, GError **error)
{
  return read_whole (import, nf_psd_decode, error);
}

const NfFormat nf_format_psd = {
  .id = "psd",
  .title = N_ ("Photoshop image"),
  .suffixes = { NF_PSD_SUFFIX },
  .recognize = recognize_psd,
  .read = read_psd,
  .is_no_origin = TRUE,
};

static gboolean
recognize_pixbuf (const NfInput *input)
{
  return nf_pixbuf_sniff (input->bytes);
}

static gboolean
read_pixbuf (NfImport *import, GError **error)
{
  return read_whole (import, nf_pixbuf_decode, error);
}

const NfFormat nf_format_pixbuf = {
  .id = "pixbuf",
  .title = N_ ("JPEG, GIF, BMP, TGA, WebP or SVG image"),
  .suffixes = { NF_PIXBUF_SUFFIXES },
  .recognize = recognize_pixbuf,
  .read = read_pixbuf,
  .is_no_origin = TRUE,
};
